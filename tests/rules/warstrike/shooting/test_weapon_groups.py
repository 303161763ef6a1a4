from dataclasses import replace

import pytest

from rules.refusal import Refusal
from rules.warstrike.ruleset.terms import Action, Firing, Visibility

# A Guard (Aw 12, BS 3) fires AP 4, FP 4 at Ev 3: shot, inches across, inches up, then the
# distance, the number to hit, and what is left of AP and FP.
MEASURED = [
    ("Slug", 12, 0, 12, 4, 4),
    ("Slug", 12.1, 0, 12.1, 5, 3),
    ("Slug", 7.2, 9.6, 12, 5, 4),
    ("Slug", 12, 5, 13, 6, 3),
    ("Slug", 24, -7, 24, 3, 4),
    ("Slug", 30, -16, 30, 4, 3),
    ("Laser", 12, 0, 12, 4, 4),
    ("Laser", 13, 0, 13, 4, 3),
    ("Laser", 12, 5, 12, 5, 4),
    ("Laser", 15, 8, 15, 5, 3),
    ("Laser", 24, -7, 24, 3, 4),
    ("Laser", 30, -16, 30, 3, 3),
    ("Plasma", 12, 0, 12, 4, 4),
    ("Plasma", 13, 0, 13, 5, 2),
    ("Plasma", 8, 6, 10, 5, 4),
    ("Plasma", 12, 5, 13, 6, 2),
    ("Plasma", 12, -5, 13, 3, 4),
    ("Plasma", 24, -7, 25, 4, 2),
    ("Plasma", 12, 0.9, 12, 4, 4),
    ("Grenade", 3.9, 0, 3.9, 4, 4),
    ("Grenade", 4, 0, 4, 5, 4),
    ("Grenade", 16, 0, 16, 8, 4),
    ("Grenade", 3, 4, 5, 6, 4),
    ("Grenade", 12, 5, 13, 8, 4),
    ("Grenade", 3, -4, 3, 3, 4),
    ("Grenade", 28, -4, 28, 10, 4),
]


@pytest.mark.parametrize(("shot", "across", "up", "distance", "hit", "punch"), MEASURED)
def test_every_shot_type_at_every_height_and_range(field, shot, across, up, distance, hit, punch):
    weapon = "Grenade" if shot == "Grenade" else f"Rifle {shot} 36"
    group = field.group(f"{weapon} RoF2 AP4 FP4", squad="1 Guard Th30", distance=across, height=up)
    assert group.measured.distance == distance
    assert group.pool.hit.needed == hit
    assert (group.pool.save.opposing.value, group.pool.firepower.value) == (punch, punch)


@pytest.mark.parametrize(
    ("weapon", "reaches", "falls_short"),
    [
        ("Slug rifle", (24, -7), (24, 7)),
        ("Laser rifle", (24, 7), (24.1, 0)),
        ("Plasma rifle", (24, 0), (24, -7)),
        ("Frag grenade", (8, -6), (8, 6)),
    ],
)
def test_reach(field, weapon, reaches, falls_short):
    assert field.group(weapon, distance=reaches[0], height=reaches[1]).pool.size == 2
    with pytest.raises(Refusal, match="move closer"):
        field.group(weapon, distance=falls_short[0], height=falls_short[1])


@pytest.mark.parametrize(
    ("weapon", "distance", "needed"),
    [("Slug rifle", 12, 4), ("Slug rifle", 13, 6), ("Laser rifle", 13, 5)],
)
def test_rapid_fire_is_less_accurate_only_at_long_range(field, weapon, distance, needed):
    assert field.group(weapon, distance=distance, rapid_fire=True).pool.hit.needed == needed


def test_an_overload_offsets_long_range(field):
    pool = field.group("Plasma rifle", distance=13, overload=True).pool
    assert (pool.save.opposing.value, pool.firepower.value) == (5, 3)


def test_stats_stop_at_zero_once_they_are_totaled(field):
    weapon = "Rifle Plasma 24 RoF2 AP0 FP2 Overloadable"
    pool = field.group(weapon, distance=13, overload=True).pool
    assert (pool.save.opposing.value, pool.firepower.value) == (0, 1)
    assert field.group("Pistol", target="5 Ev0", height=-2).pool.hit.needed == 1


def test_close_combat_is_always_at_short_range(field):
    group = field.group("Pistol", squad="1 Aw2", distance=5, firing=Firing.CLOSE_COMBAT)
    assert not group.measured.long


@pytest.mark.parametrize(("level", "needed"), list(zip(Visibility, [3, 4, 5, 6, 7], strict=True)))
def test_visibility(field, level, needed):
    assert field.group("Pistol", visibility=level).pool.hit.needed == needed


def test_a_running_target_is_exposed_unless_it_is_higher_or_in_concealment(field):
    field.add("Runners", action=Action.AT_THE_DOUBLE)
    cases = [{}, {"height": 2}, {"visibility": Visibility.CONCEALED}]
    assert [field.group("Pistol", target="Runners", **c).pool.hit.needed for c in cases] == [
        3,
        5,
        6,
    ]


def test_a_concealed_target_must_be_spotted(field):
    far = {"distance": 20, "visibility": Visibility.CONCEALED}
    with pytest.raises(Refusal, match="careful-look"):
        field.group("Slug rifle", **far)
    careful = field.group("Slug rifle", careful_look=True, **far)
    assert (careful.pool.size, careful.measured.long) == (1, True)
    assert not field.group("Slug rifle", height=-2, **far).measured.long
    with pytest.raises(Refusal, match=r'24" here.*move closer\.'):
        field.group("Machine gun", **far | {"distance": 25}, height=-2, careful_look=True)


def test_what_is_stored_on_the_target_counts_until_the_order_says_otherwise(field):
    field.add("Line", visibility=Visibility.OBSCURED, cover=True, gone_to_ground=True)
    stored = field.group("Pistol", target="Line").pool
    assert (stored.hit.needed, stored.toughness.value) == (6, 2)
    told = {"visibility": Visibility.CLEAR, "cover": False, "gone_to_ground": False}
    overruled = field.group("Pistol", target="Line", **told).pool
    assert (overruled.hit.needed, overruled.toughness.value) == (4, 1)


def test_the_table_has_the_last_word(field):
    assert field.group("Pistol", modifier=-1).pool.hit.needed == 3
    assert field.group("Pistol", to_hit=2, modifier=1, height=3).pool.hit.needed == 3


@pytest.mark.parametrize(
    ("punch", "twin_linked", "most"),
    [("AP3 FP3", False, 6), ("AP3 FP6", False, 3), ("AP5 FP3", False, 7), ("AP3 FP3", True, 8)],
)
def test_the_most_dice_that_a_shot_can_take(field, punch, twin_linked, most):
    pool = field.group(f"Rifle Slug 24 RoF1 {punch}", target="9 Guard To3").pool
    assert replace(pool, twin_linked=twin_linked).most_dice == most

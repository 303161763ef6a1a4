import pytest

from rules.refusal import Refusal
from rules.warstrike.ruleset.terms import Firing, Hostage

OCCASIONS = [
    {"firing": Firing.OPEN_FIRE},
    {"firing": Firing.OPEN_FIRE, "careful_look": True},
    {"firing": Firing.ADVANCE},
    {"firing": Firing.ADVANCE, "stabilized": True},
    {"firing": Firing.AT_THE_DOUBLE},
    {"firing": Firing.AT_THE_DOUBLE, "stabilized": True},
    {"firing": Firing.DEFENSIVE},
    {"firing": Firing.CLOSE_COMBAT},
]
NO = None
# Shots at RoF 5 on each of the occasions above.
SHOTS = {
    "Rifle Slug 24": [5, 2, 2, 5, NO, NO, 2, 1],
    "Pistol Slug 24": [5, 2, 5, 5, 2, 2, 2, 1],
    "Heavy Slug 24": [5, 2, NO, 5, NO, NO, 2, NO],
    "Thrown": [5, 2, 5, 5, NO, NO, NO, NO],
    "Rifle Slug 24 Assault": [5, 2, 2, 5, NO, NO, 2, 5],
    "Pistol Slug 24 Assault": [5, 2, 5, 5, 2, 2, 2, 5],
    "Heavy Slug 24 Assault": [5, 2, NO, 5, NO, NO, 2, 5],
    "Thrown Assault": [5, 2, 5, 5, NO, NO, NO, 5],
}


@pytest.mark.parametrize(
    ("kind", "occasion", "shots"),
    [(kind, *pair) for kind, row in SHOTS.items() for pair in zip(OCCASIONS, row, strict=True)],
)
def test_every_type_on_every_occasion(field, kind, occasion, shots):
    weapon = f"{kind} RoF5 AP3 FP3"
    if shots is NO:
        with pytest.raises(Refusal, match=f"cannot fire {occasion['firing'].phrase}"):
            field.group(weapon, distance=3, **occasion)
        return
    pool = field.group(weapon, distance=3, **occasion).pool
    pays = occasion.get("stabilized") and kind.startswith(("Rifle", "Heavy"))
    assert (pool.size, pool.hit.needed) == (shots, 5 if pays else 4)


def test_a_rifle_with_one_shot_gains_nothing_by_stabilizing_and_so_does_not_pay(field):
    pool = field.group("Rifle Slug 24 RoF1 AP3 FP3", firing=Firing.ADVANCE, stabilized=True).pool
    assert (pool.size, pool.hit.needed) == (1, 4)


@pytest.mark.parametrize(
    ("rof", "standing", "moving"), [(1, 2, 2), (2, 4, 2), (3, 6, 2), (4, 8, 4)]
)
def test_rapid_fire_doubles_what_the_action_leaves(field, rof, standing, moving):
    weapon = f"Rifle Slug 24 RoF{rof} AP3 FP3 Rapid Fire"
    assert field.group(weapon, rapid_fire=True).pool.size == standing
    assert field.group(weapon, rapid_fire=True, firing=Firing.ADVANCE).pool.size == moving


@pytest.mark.parametrize(
    ("rof", "firing", "shots", "bonus"),
    [
        (1, Firing.OPEN_FIRE, 1, 0),
        (2, Firing.OPEN_FIRE, 1, 1),
        (3, Firing.OPEN_FIRE, 1, 1),
        (5, Firing.OPEN_FIRE, 2, 1),
        (3, Firing.ADVANCE, 1, 0),
        (4, Firing.ADVANCE, 1, 1),
        (4, Firing.CLOSE_COMBAT, 1, 0),
    ],
)
def test_an_overload_needs_two_shots(field, rof, firing, shots, bonus):
    group = field.group(
        f"Rifle Slug 24 RoF{rof} AP3 FP3 Overloadable", overload=True, firing=firing
    )
    pool = group.pool
    assert (pool.size, pool.save.opposing.value, pool.firepower.value) == (
        shots,
        3 + bonus,
        3 + bonus,
    )
    assert bool(group.rate.why_not_overloaded) == (not bonus)


def test_rapid_fire_takes_precedence_over_an_overload(field):
    weapon = "Rifle Slug 24 RoF2 AP3 FP3 Overloadable Rapid Fire"
    pool = field.group(weapon, overload=True, rapid_fire=True).pool
    assert (pool.size, pool.firepower.value) == (4, 3)


def test_sustained_fire_is_added_after_halving(field):
    assert field.group("Machine gun", template=3).pool.size == 7
    assert field.group("Machine gun", template=3, firing=Firing.DEFENSIVE).pool.size == 5


@pytest.mark.parametrize(("hostage", "needed"), [(Hostage.HELD, 4), (Hostage.CLOSE, 5)])
def test_a_human_shield_allows_only_snap_fire(field, hostage, needed):
    pool = field.group("Machine gun", hostage=hostage).pool
    assert (pool.size, pool.hit.needed) == (2, needed)

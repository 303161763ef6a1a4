"""What troops deal, what each class of weapon does to them, and what hides them."""

import pytest

from rules.battletech.gunnery.odds import volley_odds
from rules.battletech.gunnery.planning import plan
from rules.battletech.melee.orders import MeleeKind
from rules.refusal import Refusal
from tests.support.attacks import armed, duel, fight, fire, fire_order, lost, modifiers, shots
from tests.support.battle import rolls
from tests.support.troops import MECH, platoon, suits

since_total_warfare = pytest.mark.editions(since="total-warfare")

FOOT, MECHANIZED, ARMORED = platoon(), platoon(motion_type="Tracked"), platoon("ClanKit")


def losses(target, weapons, attacker=None, rolled=""):
    """To one hit, on a platoon that is dug in."""
    battle, unit, troops = duel(attacker or MECH, target, 1, f"to-hit=12 {rolled}")
    troops.dug_in = True
    fire(battle, attacker and unit, troops, weapons)
    return 28 - troops.troopers


@since_total_warfare
@pytest.mark.parametrize(
    ("weapon", "foot", "mechanized", "armored"),
    [
        ("Medium Laser", 1, 2, 1),
        ("Gauss Rifle", 2, 4, 1),
        ("LB 10-X AC", 1, 2, 1),
        ("LB 10-X AC (cluster)", 2, 4, 1),
        ("Ultra AC/10 (2 shots)", 3, 6, 2),
        ("Clan HAG/30", 4, 8, 2),
        ("Medium Pulse Laser", 3, 6, 2),
        ("LRM 20", 4, 8, 2),
        ("SRM 6", 3, 6, 2),
        ("Light Machine Gun", 3, 2, 2),
        ("Small X-Pulse Laser", 6, 3, 3),
        ("Clan AP Gauss Rifle", 6, 3, 3),
        ("Heavy Flamer", 18, 9, 9),
        ("Infantry Rifle", 9, 9, 5),
    ],
)
def test_each_class_of_weapon_against_each_kind_of_platoon(weapon, foot, mechanized, armored):
    found = [losses(target, weapon) for target in (FOOT, MECHANIZED, ARMORED)]
    assert found == [foot, mechanized, armored]


def test_the_master_rules_deal_full_damage_which_a_kit_divides():
    assert [losses(each, "Medium Laser") for each in (FOOT, MECHANIZED, ARMORED)] == [5, 5, 3]


@since_total_warfare
@pytest.mark.parametrize(
    ("weapon", "troopers"),
    [
        ("CLBAMG", 12),
        ("CLBALightMG", 6),
        ("CLBAHeavyMG", 24),
        ("ISBASmallLaser", 4),
        ("CLBALBX", 3),
    ],
)
def test_suits_have_dice_of_their_own(weapon, troopers):
    assert losses(FOOT, "all", suits(weapon), "cluster=12") == troopers


@since_total_warfare
@pytest.mark.parametrize(("target", "mean"), [(FOOT, 7), (MECHANIZED, 4), (ARMORED, 3.5)])
def test_the_odds_know_of_armor_and_wheels(target, mean):
    battle, _, troops = duel(MECH, target, 1)
    order = fire_order(battle, None, troops, "Light Machine Gun", to_hit=2)
    assert volley_odds(battle, plan(battle, order)).mean == mean


@pytest.mark.editions
@pytest.mark.parametrize(
    ("target", "old", "new"), [(FOOT, 20, 2), (MECHANIZED, 20, 4), (ARMORED, 10, 1)]
)
def test_a_kick_among_troopers(edition, target, old, new):
    battle, atlas, troops = duel(target=target, hexes=1, rolled="to-hit=12")
    troops.dug_in = True
    fight(battle, atlas, troops, MeleeKind.KICK)
    assert 28 - troops.troopers == (old if edition == "master-rules" else new)


@since_total_warfare
def test_a_platoon_rolls_for_who_hits_and_deals_groups_of_two():
    battle, troops, mech = duel(FOOT, MECH, 1, "to-hit=12 cluster=7")
    fire(battle, troops, mech, "all")
    assert (sum(lost(mech).values()), len(rolls(battle, "location"))) == (9, 5)  # 17 times 0.52


@since_total_warfare
@pytest.mark.parametrize(
    ("support", "by_distance"),
    [
        ("Auto-Rifle", [-2, 0, 2, 4]),
        ("Flamer (Man-Pack)", [-1, 0, 2, 4]),
        ("Laser Rifle", [-2, 0, 0, 2, 2, 4, 4]),
        ("InfantryLRM", [-1, 0, 0, 0, 2, 2, 2, 4, 4, 4]),
    ],
)
def test_small_arms_by_distance(support, by_distance):
    design = platoon(Secondary=support, secondn=1)
    scenes = [duel(design, MECH, hexes) for hexes in range(len(by_distance) + 1)]
    assert [sum(modifiers(*scene, "all").values()) for scene in scenes[:-1]] == by_distance
    with pytest.raises(Refusal, match="out of range"):
        shots(*scenes[-1], "all")


@pytest.mark.editions
@pytest.mark.parametrize(
    ("weapon", "points"), [("Flamer", 0), ("Plasma Rifle", 5), ("Small Laser", 3)]
)
def test_fire_resistant_suits(weapon, points):
    battle, _, squad = duel(MECH, suits(armor_type=35), 1, "to-hit=12")
    fire(battle, None, squad, weapon)
    assert sum(lost(squad).values()) == points


@pytest.mark.editions
@pytest.mark.parametrize(
    ("target", "by_band"),
    [
        (suits(armor_type=31), [0, 1, 2]),
        (suits(armor_type=32), [1, 1, 2]),
        (suits(armor_type=33), [1, 2, 3]),
        (platoon("Sneak Suit (Camo/IR)", sneakir="true"), [1, 1, 2]),
    ],
)
def test_stealth_goes_by_range_and_fools_no_platoon(target, by_band):
    found = [modifiers(*duel(armed("Medium Laser"), target, n), "Medium Laser") for n in (3, 6, 9)]
    assert [each.get("stealth", 0) for each in found] == by_band
    assert "stealth" not in modifiers(*duel(FOOT, target, 2), "all")


@pytest.mark.editions
@pytest.mark.parametrize(
    ("target", "by_hexes"),
    [
        (suits(armor_type=36), [3, 2, 1, 0]),
        (suits("Camo System"), [2, 1, 0, 0]),
        (platoon(sneakcamo="true"), [3, 2, 1, 0]),
    ],
)
def test_camouflage_goes_by_movement(target, by_hexes):
    battle, troops, hidden = duel(FOOT, target, 1)
    for hidden.turn.hexes, wanted in enumerate(by_hexes):
        assert modifiers(battle, troops, hidden, "all").get("camouflage", 0) == wanted


@pytest.mark.editions
def test_field_guns_need_their_crews_and_a_halt():
    battle, troops, mech = duel(platoon("Autocannon/10", "Autocannon/10"), MECH, 1)

    def firing():
        return [shot.weapon.name for shot in shots(battle, troops, mech, "all")]

    assert firing() == ["AC/10", "AC/10"]
    troops.troopers = 23
    assert firing() == ["AC/10"]
    troops.turn.mp = 1
    assert firing() == ["Infantry Rifle"]

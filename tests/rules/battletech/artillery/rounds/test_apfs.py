"""APFS: every row of its table with every gun, and the founding example."""

import pytest

from rules.battletech.artillery.steps import Arrived
from rules.battletech.grid.distances import Offboard
from rules.refusal import Refusal
from tests.support.artillery import LONG_TOM, THUMPER, arrival, eject, fire, land
from tests.support.attacks import lost
from tests.support.battle import deploy, hit, rolls, steps
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    PLATOON,
    SUITS,
    TANK,
    VTOL,
    by_edition,
    end_turn,
    labels_rolled,
    set_terrain,
)

pytestmark = pytest.mark.editions

CHART = [("Long Tom", 10), ("Sniper", 5), ("Thumper", 2)]


@pytest.fixture
def atlas(battle):
    return deploy(battle, ATLAS, "0808")


def dart(battle, gun, target, roll, location=7, rolled=""):
    dice = f"to-hit=9 location={location} apfs={roll} {rolled}"
    return fire(battle, gun, "apfs", target=target, rolled=dice)


def test_the_founding_example_to_its_last_sentence(battle, atlas):
    dice = "critical=12 slot=4,5,1 fall=1 fall-location=6,8"
    shot = dart(battle, "Thumper", atlas, roll=8, location=7, rolled=dice)
    assert (atlas.armor["CT"], atlas.structure["CT"]) == (47 - 1, 31 - 2)
    assert (rolls(shot, "critical"), atlas.criticals) == ([12], ["Gyro", "Gyro", "Engine"])
    assert (atlas.prone, atlas.destroyed) == (True, False)

    fire(battle, deploy(battle, LONG_TOM, offboard=Offboard(10 * 17, "north")), target=atlas)
    warrior = eject(battle, atlas)
    for _ in range(by_edition(5, 2)):
        assert steps(end_turn(battle), Arrived) == []
    assert not warrior.destroyed
    stray = arrival(land(battle, f"to-hit={by_edition(10, 10, 7)} direction=4 distance=1"))
    assert (stray.scattered, stray.hex, warrior.destroyed) == (True, warrior.hex, True)


@pytest.mark.parametrize(("gun", "chart"), CHART)
@pytest.mark.parametrize(
    ("roll", "damage", "times"),
    [
        (2, 0, 0),
        *((roll, 2, 0) for roll in (3, 4, 5)),
        *((roll, 1, 1) for roll in range(6, 12)),
        (12, 1, 2),
    ],
)
def test_every_row_with_every_gun(battle, atlas, gun, chart, roll, damage, times):
    shot = dart(battle, gun, atlas, roll)
    assert (atlas.armor["CT"], atlas.structure["CT"]) == (47 - damage, 31 - chart * times)
    assert labels_rolled(shot) == ["to-hit", "location", "apfs", *["critical"] * times]


def test_both_critical_rolls_of_a_12_take_effect(battle, atlas):
    dart(battle, "Thumper", atlas, 12, rolled="critical=8,8 slot=1,4")
    assert atlas.criticals == ["Engine", "Gyro"]


def test_it_strikes_the_side_that_faces_the_gun_and_nobody_else(battle, atlas):
    platoon = deploy(battle, PLATOON, "0808")
    dart(battle, deploy(battle, THUMPER, "0816"), atlas, 7)
    assert (lost(atlas), atlas.structure["CT"], platoon.troopers) == ({"CTR": 1}, 29, 28)


def test_it_needs_the_plain_direct_number_and_a_miss_does_nothing(battle, atlas):
    set_terrain(battle, "heavy-woods", "0808")
    atlas.turn.hexes = 5
    shot = fire(battle, "Sniper", "apfs", target=atlas, rolled=f"to-hit={by_edition(8, 7)}")
    assert (arrival(shot).needed, arrival(shot).hex) == (by_edition(9, 8), None)
    assert (labels_rolled(shot), lost(atlas)) == (["to-hit"], {})


@pytest.mark.parametrize(
    ("roll", "structure", "checks"), [(2, 31, 0), (4, 29, 1), (7, 28, 1), (12, 26, 2)]
)
def test_with_no_armor_left(battle, atlas, roll, structure, checks):
    atlas.armor["CT"] = 0
    shot = dart(battle, "Thumper", atlas, roll)
    assert (atlas.structure["CT"], len(rolls(shot, "critical"))) == (structure, checks)


@pytest.mark.parametrize(
    ("location", "roll", "checks", "wounds"),
    [(2, 2, 0, 0), (2, 7, 2, 0), (12, 2, 0, 0), (12, 3, 0, 1)],
)
def test_what_the_location_adds_applies_unless_it_bounces(
    battle, atlas, location, roll, checks, wounds
):
    shot = dart(battle, "Thumper", atlas, roll, location)
    assert (len(rolls(shot, "critical")), atlas.wounds) == (checks, wounds)


def test_a_critical_12_blows_off_a_limb(battle, atlas):
    dart(battle, "Thumper", atlas, 7, location=3, rolled="critical=12")
    assert atlas.structure["RA"] == 0


def test_the_excess_moves_inward_armor_first_and_counts_toward_a_fall(battle, atlas):
    shot = dart(battle, "Long Tom", atlas, 12, location=10)
    assert (lost(atlas), rolls(shot, "critical")) == ({"LA": 34, "LT": 20 - 17}, [])
    assert len(rolls(end_turn(battle), "piloting")) == 1


def test_the_whole_hit_moves_inward_from_a_lost_location(battle, atlas):
    hit(battle, atlas, 34 + 17, "LA")
    dart(battle, "Sniper", atlas, 7, location=10)
    assert (atlas.armor["LT"], atlas.structure["LT"]) == (32 - 1, 21 - 5)


@pytest.mark.parametrize(("gun", "left"), [("Long Tom", 0), ("Sniper", 3), ("Thumper", 6)])
def test_a_vehicle_loses_structure(battle, gun, left):
    tank = deploy(battle, TANK)
    dart(battle, gun, tank, 7, rolled="critical=2")
    assert (tank.structure["front"], tank.destroyed) == (left, left == 0)


@pytest.mark.parametrize(
    ("location", "part", "left"), [(7, "front", (1, 1)), (10, "rotor", (1, 2))]
)
def test_a_vtol_too_but_total_warfares_rotor_takes_a_tenth(battle, location, part, left):
    vtol = deploy(battle, VTOL, elevation=2)
    dart(battle, "Thumper", vtol, 7, location, "critical=2")
    assert (lost(vtol), vtol.structure[part]) == ({part: 1}, by_edition(*left))


@pytest.mark.parametrize(("roll", "si", "checks"), [(7, 8, 1), (12, 6, 2)])
def test_a_fighter_loses_si_in_full(battle, roll, si, checks):
    fighter = deploy(battle, FIGHTER, elevation=3)
    shot = dart(battle, "Thumper", fighter, roll)
    assert (lost(fighter), fighter.si, len(rolls(shot, "critical"))) == ({"nose": 1}, si, checks)


@pytest.mark.parametrize(
    ("design", "order", "cause"),
    [
        (ATLAS, {"direct": False}, "direct fire only"),
        (ATLAS, {"range": 18}, "reaches 17"),
        (None, {"hex_": "0808"}, "not at a hex"),
        (PLATOON, {}, "infantry"),
        (SUITS, {}, "battle armor"),
    ],
)
def test_an_illegal_shot_costs_no_ammunition(battle, design, order, cause):
    gun, target = deploy(battle, THUMPER, "0816"), design and deploy(battle, design, "0808")
    with pytest.raises(Refusal, match=cause):
        fire(battle, gun, "apfs", target=target, **order)
    assert gun.spent == {}


@pytest.mark.parametrize(("to_hit", "checks"), [(11, 0), (12, 1)])
def test_a_natural_12_to_hit_a_fighter_earns_a_check(battle, to_hit, checks):
    fighter, dice = deploy(battle, FIGHTER, elevation=3), f"to-hit={to_hit} location=7 apfs=3"
    shot = fire(battle, "Thumper", "apfs", target=fighter, rolled=dice)
    assert len(rolls(shot, "critical")) == checks

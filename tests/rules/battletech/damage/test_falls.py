import pytest

from rules.battletech.damage.falls import fall_from_height
from rules.battletech.damage.steps import Fell, Located
from rules.battletech.units.fates import Fate, Loss
from tests.support.battle import battle_with, deploy, steps
from tests.support.ground import ATLAS, HOVERCRAFT, PLATOON, SUITS, TANK, set_ground


def dropped(design, levels, depth=0, rolled="", **particulars):
    battle = battle_with(rolled)
    set_ground(battle, "0808", depth=depth)
    unit = deploy(battle, design, "0808", **particulars)
    fall_from_height(battle, unit, levels)
    return battle, unit


@pytest.mark.parametrize(
    ("levels", "depth", "points", "hits"),
    [(1, 0, 20, 4), (3, 0, 40, 8), (2, 2, 15, 3), (3, 1, 15 + 10, 5), (1, 3, 10, 2)],
)
def test_a_mech_that_falls_into_water_from_above_falls_twice_at_half(levels, depth, points, hits):
    battle, atlas = dropped(ATLAS, levels, depth)
    assert [fell.points for fell in steps(battle, Fell)] == [points]
    assert (atlas.prone, len(steps(battle, Located))) == (True, hits)


@pytest.mark.parametrize(("levels", "points"), [(1, []), (2, [24])])
def test_a_vehicle_is_hurt_from_two_levels(levels, points):
    battle, tank = dropped(TANK, levels)
    assert [fell.points for fell in steps(battle, Fell)] == points
    assert sum(tank.design.armor.values()) - sum(tank.armor.values()) == sum(points)


@pytest.mark.parametrize(
    ("design", "levels", "lost"),
    [
        (PLATOON, 1, 0),
        (PLATOON, 2, 9),
        (PLATOON, 3, 18),
        ("Motorized Platoon (Rifle)", 2, 6),
        ("Jump Platoon (Rifle)", 4, 6),
    ],
)
def test_a_platoon_takes_dice_for_every_two_levels(design, levels, lost):
    _, platoon = dropped(design, levels)
    assert platoon.design.troopers - platoon.troopers == lost


def test_a_platoons_dice_can_be_entered():
    _, platoon = dropped(PLATOON, 2, rolled="fall-damage=1,2,1")
    assert platoon.troopers == 24


def test_every_suit_takes_a_point_for_every_two_levels():
    _, squad = dropped(SUITS, 3)
    assert set(squad.armor.values()) == {8}


@pytest.mark.parametrize(
    ("design", "particulars", "loss"),
    [
        (TANK, {}, Loss.SUNK),
        (PLATOON, {}, Loss.DROWNED),
        (SUITS, {}, Loss.DROWNED),
        (HOVERCRAFT, {}, None),
        (HOVERCRAFT, {"immobilized": True}, Loss.SUNK),
    ],
)
def test_only_a_working_hovercraft_floats(design, particulars, loss):
    _, unit = dropped(design, 1, depth=1, **particulars)
    assert unit.fate == (loss and Fate(loss))

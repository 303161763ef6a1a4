"""What a burning hex, and burning gel, do to units."""

import pytest

from rules.battletech.damage.steps import SystemRolled
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.this_turn import Mode
from tests.support.artillery import land_on, walk_into
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    JUMPER,
    MASTER_RULES,
    PLATOON,
    SUITS,
    TANK,
    TOTAL_WARFARE,
    VTOL,
    by_edition,
    end_turn,
    heat_gained,
    set_burning,
)

pytestmark = pytest.mark.editions


def trials(battle):
    return [(step.trial, step.check.needed.value) for step in steps(battle, CheckRolled)]


def coated(battle, design):
    """Hit by an inferno round, and out of its hex."""
    unit = deploy(battle, design, "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    unit.place(Hex(1, 1))
    return unit


def test_a_mech_gains_5_in_a_fire_from_an_earlier_turn(battle):
    atlas = deploy(battle, ATLAS, "0808")
    set_burning(battle, "0808")
    assert heat_gained(battle, atlas, 3) == [0, 5, 5]


@pytest.mark.parametrize(("mode", "heat"), [(Mode.WALK, 2 + 2), (Mode.JUMP, 2)])
def test_it_gains_2_for_each_fire_that_it_leaves_and_none_for_those_it_jumps(battle, mode, heat):
    mech = deploy(battle, JUMPER, "0808")
    set_burning(battle, "0808", "0807")
    assert trials(walk_into(battle, mech, "0807", "0806", mode=mode)) == []
    assert mech.turn.heat == {HeatSource.LEAVING_FIRE: heat}


def test_total_warfare_caps_heat_from_outside_at_15(battle):
    atlas = deploy(battle, ATLAS, "0808")
    set_burning(battle, "0807", "0806", "0805")
    land_on(battle, "Thumper", "inferno", "0808")
    end_turn(battle)
    walk_into(battle, atlas, "0807", "0806", "0805")
    assert heat_gained(battle, atlas, 1) == [1 + by_edition(6 + 3 * 2 + 5, 15)]


@pytest.mark.parametrize("design", [PLATOON, SUITS])
@pytest.mark.parametrize(("roll", "fate"), [(8, None), (7, Fate(Loss.BURNED))])
def test_troops_that_enter_a_fire_need_8(battle, design, roll, fate):
    troops = deploy(battle, design, "0809")
    set_burning(battle, "0808")
    walk_into(battle, troops, "0808", rolled=f"survive={roll}")
    assert troops.fate == fate


def test_a_vehicle_that_fails_is_destroyed_or_makes_a_critical_roll_at_minus_2(battle):
    tank = deploy(battle, TANK, "0809")
    set_burning(battle, "0808")
    move = walk_into(battle, tank, "0808", rolled="survive=7 location=7 critical=8")
    assert [step.modifier for step in steps(move, SystemRolled)] == by_edition([], [-2])
    assert (tank.fate, tank.criticals) == by_edition((Fate(Loss.BURNED), []), (None, ["Driver"]))


def test_one_roll_for_each_fire_entered_and_one_for_each_later_turn_in_it(battle):
    tank = deploy(battle, TANK, "0809")
    set_burning(battle, "0808", "0807")
    end_turn(battle)
    move = walk_into(battle, tank, "0808", "0807", rolled="survive=8,8")
    assert trials(move) == [(CheckKind.FIRE, 8)] * 2
    assert trials(end_turn(battle)) == []
    assert trials(end_turn(battle, "survive=8")) == [(CheckKind.FIRE, 8)]


@pytest.mark.parametrize(("elevation", "count"), [(1, 1), (2, 0)])
def test_a_vtol_is_safe_above_elevation_1(battle, elevation, count):
    vtol = deploy(battle, VTOL, "0809", elevation=elevation)
    set_burning(battle, "0808")
    assert len(trials(walk_into(battle, vtol, "0808", rolled="survive=8"))) == count


def test_a_coated_vehicle_that_stays_rolls_for_the_fire_from_the_next_turn(battle):
    deploy(battle, TANK, "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    gel = by_edition([(CheckKind.INFERNO, 8)], [])
    assert trials(end_turn(battle, "survive=8")) == gel
    assert trials(end_turn(battle, "survive=8,8")) == [(CheckKind.FIRE, 8), *gel]


@pytest.mark.editions(MASTER_RULES)
@pytest.mark.parametrize("design", [TANK, VTOL, PLATOON, SUITS, "Mechbuster"])
@pytest.mark.parametrize(("dice", "fate"), [((8, 8, 8, 7), None), ((8, 8, 7), Fate(Loss.BURNED))])
def test_gel_needs_8_in_each_of_three_turns(battle, design, dice, fate):
    unit = coated(battle, design)
    for roll in dice:
        end_turn(battle, f"survive={roll}")
    assert unit.fate == fate


@pytest.mark.editions(since=TOTAL_WARFARE)
class TestGelAsThreeMissilesATurn:
    @pytest.mark.parametrize(
        ("design", "left"),
        [(PLATOON, [19, 10, 1, 1]), (SUITS, [4, 3, 2, 2])],
    )
    def test_troops(self, battle, design, left):
        unit = coated(battle, design)
        assert [end_turn(battle).units[unit.id].troopers for _ in left] == left

    def test_a_conventional_fighter_loses_1_si(self, battle):
        fighter = coated(battle, "Mechbuster")
        before = fighter.si
        end_turn(battle)
        assert fighter.si == before - 1

    @pytest.mark.parametrize("design", [TANK, VTOL])
    def test_a_vehicle_makes_three_critical_rolls_at_minus_2(self, battle, design):
        coated(battle, design)
        modifiers = [
            [step.modifier for step in steps(end_turn(battle), SystemRolled)] for _ in range(4)
        ]
        assert modifiers == [[-2, -2, -2]] * 3 + [[]]

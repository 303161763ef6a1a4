"""TSEMPs and tasers."""

import pytest

from rules.battletech.damage.piloting_rolls import piloting_number
from rules.refusal import Refusal
from tests.support.arms import carrying
from tests.support.attacks import duel, fire, lost, modifiers, shots
from tests.support.ground import (
    ATLAS,
    SUITS,
    TANK,
    end_turn,
)

pytestmark = pytest.mark.editions

VICTIM = carrying("Medium Laser")


def shocked(weapon, roll, target=VICTIM):
    battle, mech, target = duel(
        carrying(weapon), target, hexes=1, rolled=f"shock={roll} piloting=12"
    )
    fire(battle, mech, target, "all")
    return battle, mech, target


def by_turn(battle, fact, turns):
    """From the next one on."""
    return [fact(battle := end_turn(battle)) for _ in range(turns)]


@pytest.mark.parametrize(("roll", "numbers"), [(6, [4, 4]), (7, [6, 4]), (8, [6, 4])])
def test_interference_hinders_the_next_turn(roll, numbers):
    battle, mech, target = shocked("TSEMP Cannon", roll)
    assert (lost(target), modifiers(battle, target, mech, "all")) == ({}, {})
    assert (
        by_turn(battle, lambda now: shots(now, target, mech, "all")[0].needed.value, 2) == numbers
    )


@pytest.mark.parametrize(("weapon", "roll", "turns"), [("TSEMP Cannon", 9, 1), ("Taser", 11, 3)])
def test_a_shutdown_lasts_its_turns(weapon, roll, turns):
    battle, _, target = shocked(weapon, roll)
    assert by_turn(battle, lambda _: target.shut_down, turns + 1) == [True] * turns + [False]


def test_a_taser_that_fails_to_shut_down_still_interferes():
    battle, _, target = shocked("Taser", 10)
    assert by_turn(battle, lambda now: piloting_number(now, target).value, 4) == [7, 7, 7, 5]


@pytest.mark.parametrize(("roll", "down"), [(10, False), (11, True)])
def test_a_hundred_tons_resist(roll, down):
    assert shocked("TSEMP Cannon", roll, ATLAS)[2].shut_down == down


def test_each_further_hit_adds_1():
    battle, mech, target = duel(
        carrying(*["TSEMP Cannon"] * 2), VICTIM, rolled="shock=2,8 piloting=12"
    )
    fire(battle, mech, target, "all")
    assert target.shut_down


def test_a_tsemp_rests_and_hinders_its_firer():
    battle, mech, target = shocked("TSEMP Cannon", 2)
    battle = end_turn(battle)
    assert piloting_number(battle, mech).value == 7
    with pytest.raises(Refusal, match="rest"):
        shots(battle, mech, target, "TSEMP Cannon")
    assert modifiers(end_turn(battle), mech, target, "all") == {}


def test_a_vehicle_stops_and_a_suit_is_lost():
    battle, _, tank = shocked("Taser", 8, TANK)
    assert by_turn(battle, lambda now: bool(tank.out_of_action(now.turn)), 5) == [True] * 4 + [
        False
    ]
    assert shocked("TSEMP Cannon", 8, SUITS)[2].troopers == 4

"""Fire in the End Phase: spreading, and going out."""

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.terrain.fire_spread import SpreadRolled
from tests.support.artillery import land_on
from tests.support.battle import rolls, steps
from tests.support.ground import (
    TOTAL_WARFARE,
    end_turn,
    fires,
    ground,
    labels_rolled,
    set_burning,
    set_terrain,
    with_setting,
)

pytestmark = pytest.mark.editions


def threatened(battle):
    return {str(step.hex): step.check.needed.value for step in steps(battle, SpreadRolled)}


@pytest.fixture
def forest(battle):
    """Lit in its middle a turn ago, with the wind toward the south."""
    set_terrain(battle, "light-woods", *map(str, Hex(8, 8).within(2)))
    land_on(battle, "Thumper", "inferno", "0808")
    return end_turn(battle, "wind=4")


def test_the_first_turn_rolls_the_wind_for_good_and_spreads_nothing(forest):
    assert (labels_rolled(forest), forest.board.layout.wind) == (["wind"], Direction.SOUTH)
    assert rolls(end_turn(forest), "wind") == []


def test_it_threatens_four_hexes_downwind(forest):
    assert threatened(end_turn(forest)) == {"0809": 9, "0909": 11, "0709": 11, "0810": 12}


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(
    ("wind", "downwind", "others"),
    [("light-gale", 7, 10), ("gale", 7, 10), ("strong-gale", 6, 9), ("storm", 6, 9)],
)
def test_a_gale_spreads_it_on_lower_rolls(forest, wind, downwind, others):
    numbers = threatened(end_turn(with_setting(forest, "wind-strength", wind)))
    assert numbers == {"0809": downwind} | dict.fromkeys(("0909", "0709", "0810"), others)


@pytest.mark.parametrize(
    ("dice", "caught"), [("8,10,10,11", set()), ("9,11,11,12", {"0809", "0909", "0709", "0810"})]
)
def test_a_hex_catches_on_its_number_and_spreads_no_farther_that_turn(forest, dice, caught):
    assert len(rolls(end_turn(forest, f"spread={dice}"), "spread")) == 4
    assert fires(forest) == {"0808", *caught}


def test_it_does_not_leap_a_burning_hex(forest):
    set_burning(forest, "0809")
    assert threatened(end_turn(forest)).keys() == {"0909", "0709"}


def test_only_woods_jungle_and_buildings_catch(forest):
    for terrain, at in {
        "rough": "0809",
        "building": "0909",
        "heavy-jungle": "0810",
        "water": "0709",
    }.items():
        set_terrain(forest, terrain, at)
    assert threatened(end_turn(forest)).keys() == {"0909", "0810"}


@pytest.mark.parametrize(
    ("terrain", "turns"), [("clear", 3), ("water", 3), ("light-woods", 6), ("building", 6)]
)
def test_an_inferno_lights_anything_but_without_fuel_ends_on_its_third_turn(battle, terrain, turns):
    set_terrain(battle, terrain, "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    burning = [bool(fires(battle)), *(bool(fires(end_turn(battle))) for _ in range(5))]
    assert burning == [turn < turns for turn in range(6)]


def test_a_fire_set_by_hand_lasts_until_it_is_put_out(battle):
    set_burning(battle, "0808")
    assert [fires(end_turn(battle)) for _ in range(5)] == [{"0808"}] * 5
    set_burning(battle, "0808", burning=False)
    assert fires(battle) == set()


def test_woods_may_be_set_to_burn_down_on_11(battle):
    set_terrain(battle, "heavy-woods", "0808")
    set_burning(battle, "0808")
    end_turn(with_setting(battle, "woods-burn-down", "on"))
    left = [
        ground(end_turn(battle, f"burn-down={roll}"), "0808").terrain[0] for roll in (10, 11, 11)
    ]
    assert (left, fires(battle)) == (["heavy-woods", "light-woods", "rough"], set())


def test_a_hex_that_catches_is_a_fire_of_that_turn(forest):
    end_turn(forest, "spread=9")
    assert forest.board.fire(Hex(8, 9)).lit_on == 2


def test_a_late_inferno_on_an_old_fire_has_its_three_turns(forest):
    for _ in range(4):
        end_turn(forest)
    land_on(forest, "Thumper", "inferno", "0808")
    assert forest.board.fire(Hex(8, 8)).until == forest.turn + 2

"""Who sets a field off, what it does, and how it wears."""

import pytest

from rules.battletech.damage.steps import MotiveRolled, TroopersLost
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import MinesTried
from rules.battletech.units.this_turn import Mode
from tests.support.artillery import blows, eject, fly_to, land_on, walk_into
from tests.support.attacks import lost
from tests.support.battle import deploy, rolls, steps
from tests.support.ground import (
    ATLAS,
    HOVERCRAFT,
    JUMPER,
    PLATOON,
    SUITS,
    TANK,
    VTOL,
    by_edition,
    end_turn,
    fields,
    labels_rolled,
    lay,
    set_terrain,
)

pytestmark = pytest.mark.editions


def enter_field(battle, design, strength, rolled=""):
    unit = deploy(battle, design, "0809")
    lay(battle, "0808", strength)
    return unit, walk_into(battle, unit, "0808", rolled=rolled)


@pytest.mark.parametrize(
    ("design", "strength", "by_strength"),
    [
        *((ATLAS, *row) for row in {5: 9, 10: 9, 15: 8, 20: 8, 25: 7, 30: 7}.items()),
        (TANK, 20, 8),
        (PLATOON, 20, 9),
        (SUITS, 20, 9),
        (HOVERCRAFT, 30, 12),
    ],
)
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_roll_that_sets_it_off(battle, design, strength, by_strength, short_by):
    number = by_edition(7, by_strength)
    unit, move = enter_field(battle, design, strength, f"mine={number - short_by}")
    assert [step.check.needed.value for step in steps(move, MinesTried)] == [number]
    assert bool(lost(unit) or steps(move, TroopersLost)) == (short_by == 0)


@pytest.mark.parametrize(("gun", "strength"), [("Long Tom", 20), ("Sniper", 10), ("Thumper", 5)])
def test_a_shells_field_strikes_its_own_side_too_at_full_strength(battle, gun, strength):
    atlas = deploy(battle, ATLAS, "0809", team="red")
    land_on(battle, gun, "mines", "0808", team="red")
    move = walk_into(battle, atlas, "0808", rolled="mine=9")
    assert blows(move, atlas) == by_edition([strength], [5] * (strength // 5))


@pytest.mark.parametrize(
    ("design", "dice", "master_rules", "total_warfare"),
    [
        (ATLAS, "location=3,4", {"RL": 10}, {"RL": 5, "LL": 5}),
        (ATLAS, "location=4,6", {"LL": 10}, {"LL": 10}),
        ("Scorpion SCP-1N", "location=1,6", {"RRL": 10}, {"FLL": 5, "FRL": 5}),
        (HOVERCRAFT, "location=7,7", {"front": 10}, {"front": 10}),
        (TANK, "location=7,7", {"front": 10}, {"front": 10}),
        (SUITS, "trooper=2,3", {"2": 10}, {"2": 5, "3": 5}),
    ],
)
def test_where_it_strikes(battle, design, dice, master_rules, total_warfare):
    unit, _ = enter_field(battle, design, 10, f"mine=12 {dice}")
    assert lost(unit) == by_edition(master_rules, total_warfare)


def test_total_warfare_adds_one_motive_roll_at_2(battle):
    _, move = enter_field(battle, TANK, 10, "mine=9 location=7,7")
    assert [step.modifier for step in steps(move, MotiveRolled)] == by_edition([], [2])


@pytest.mark.parametrize(("terrain", "left"), [("clear", 8), ("rough", 18)])
def test_infantry_take_double_if_the_mined_hex_is_open(battle, terrain, left):
    set_terrain(battle, terrain, "0808")
    platoon, _ = enter_field(battle, PLATOON, 10, "mine=10")
    assert platoon.troopers == left


@pytest.mark.parametrize(
    ("strength", "roll", "worn"), [(10, 9, 5), (10, 8, 10), (20, 8, 15), (20, 7, 20), (5, 12, 5)]
)
def test_only_total_warfare_wears_a_field_and_never_below_5(battle, strength, roll, worn):
    enter_field(battle, ATLAS, strength, f"mine=12 mine-wear={roll}")
    assert fields(battle) == {"0808": by_edition(strength, worn)}


def test_no_wear_is_rolled_for_a_field_of_5(battle):
    _, move = enter_field(battle, ATLAS, 5, "mine=12")
    assert labels_rolled(move) == ["mine", "location"]


def test_staying_and_leaving_are_free_and_each_entry_rolls(battle):
    atlas = deploy(battle, ATLAS, "0808")
    lay(battle, "0808", 10)
    assert rolls(end_turn(battle), "mine") == rolls(walk_into(battle, atlas, "0807"), "mine") == []
    assert len(rolls(walk_into(battle, atlas, "0808", "0809", "0808"), "mine")) == 2


def test_a_jump_meets_only_its_landing(battle):
    lay(battle, "0807", 10)
    lay(battle, "0805", 10)
    move = walk_into(battle, deploy(battle, JUMPER, "0808"), "0805", mode=Mode.JUMP)
    assert [step.hex for step in steps(move, MinesTried)] == [Hex(8, 5)]


def test_a_vtol_is_safe_until_it_lands(battle):
    vtol = deploy(battle, VTOL, "0809", elevation=1)
    lay(battle, "0808", 10)
    assert rolls(walk_into(battle, vtol, "0808"), "mine") == []
    assert rolls(fly_to(battle, vtol, 0), "mine") == [6]


def test_an_ejected_warrior_lands_on_mines(battle):
    lay(battle, "0809", 5)
    assert eject(battle, deploy(battle, ATLAS, "0808"), "mine=10").destroyed


def test_only_total_warfares_mines_work_in_water(battle):
    atlas = deploy(battle, ATLAS, "0809")
    lay(battle, "0808", 10)
    set_terrain(battle, "water", "0808")
    move = walk_into(battle, atlas, "0808", rolled="mine=9 piloting=12")
    assert blows(move, atlas) == by_edition([], [5, 5])

"""CBU: dice against infantry, and a flat figure against the rest, in seven hexes."""

import pytest

from rules.battletech.artillery.steps import CbuRolled
from rules.battletech.grid.hexes import Hex
from tests.support.artillery import blows, eject, fire, land_on
from tests.support.attacks import lost
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    PLATOON,
    SUITS,
    TANK,
    VTOL,
    by_edition,
    fields,
    fires,
    ground,
    lay,
    set_terrain,
)

pytestmark = pytest.mark.editions

SEVEN_HEXES = ("0808", "0807", "0908", "0909", "0809", "0709", "0708")


@pytest.mark.parametrize(("gun", "dice"), [("Long Tom", 8), ("Sniper", 4), ("Thumper", 2)])
def test_infantry_in_seven_hexes_lose_their_dice_undoubled(battle, gun, dice):
    platoons = [deploy(battle, PLATOON, at) for at in (*SEVEN_HEXES, "0806")]
    thrown = [step.roll for step in steps(land_on(battle, gun, "cbu", "0808"), CbuRolled)]
    assert [(len(roll.faces), roll.sides) for roll in thrown] == [(dice, 6)] * 7
    assert [platoon.troopers for platoon in platoons] == [28 - 3 * dice] * 7 + [28]


@pytest.mark.parametrize("design", [ATLAS, TANK, VTOL, FIGHTER])
@pytest.mark.parametrize(
    ("gun", "groups"), [("Long Tom", [5, 3]), ("Sniper", [4]), ("Thumper", [2])]
)
def test_others_in_seven_hexes_take_the_flat_figure(battle, design, gun, groups):
    units = [deploy(battle, design, at) for at in (*SEVEN_HEXES, "0806")]
    shot = land_on(battle, gun, "cbu", "0808")
    assert [blows(shot, unit) for unit in units] == [groups] * 7 + [[]]


def test_each_platoon_has_its_own_roll_and_woods_are_no_help(battle):
    platoons = [deploy(battle, PLATOON, at) for at in ("0808", "0807")]
    set_terrain(battle, "heavy-woods", "0807")
    land_on(battle, "Thumper", "cbu", "0808", "cbu=2,12")
    assert [platoon.troopers for platoon in platoons] == [26, 16]


def test_battle_armor_counts_as_other(battle):
    suits = deploy(battle, SUITS, "0808")
    land_on(battle, "Sniper", "cbu", "0808", "trooper=2")
    assert lost(suits) == by_edition({"2": 4}, dict.fromkeys("12345", 4))


def test_a_warrior_on_foot_counts_as_infantry(battle):
    warrior = eject(battle, deploy(battle, ATLAS, "0808"))
    shot = land_on(battle, "Thumper", "cbu", "0809")
    assert [step.unit for step in steps(shot, CbuRolled)] == [warrior.ref]
    assert warrior.destroyed


def test_flyers_and_mechs_under_water_are_safe(battle):
    set_terrain(battle, "deep-water", "0807")
    units = [deploy(battle, VTOL, "0808", elevation=1), deploy(battle, ATLAS, "0807")]
    land_on(battle, "Long Tom", "cbu", "0808")
    assert [lost(unit) for unit in units] == [{}, {}]


def test_a_building_takes_the_flat_figure_and_nothing_is_lit_or_cleared(battle):
    set_terrain(battle, "building", "0807", cf=40)
    set_terrain(battle, "light-woods", "0808")
    lay(battle, "0808", 10)
    land_on(battle, "Long Tom", "cbu", "0808", "mine-clear=12")
    assert ground(battle, "0807").cf == 32
    assert battle.board.tf(Hex(8, 8)) == battle.rules.terrain["light-woods"].tf
    assert (fires(battle), fields(battle)) == (set(), {"0808": 10})


def test_after_a_miss_it_opens_where_it_lands(battle):
    aimed_at, astray = deploy(battle, ATLAS, "0808"), deploy(battle, ATLAS, "0811")
    shot = fire(
        battle, "Sniper", "cbu", hex_="0808", to_hit=11, rolled="to-hit=9 direction=4 distance=2"
    )
    assert (blows(shot, aimed_at), blows(shot, astray)) == ([], [4])

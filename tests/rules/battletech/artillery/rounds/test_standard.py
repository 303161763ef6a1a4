"""The ordinary shell's blast."""

import pytest

from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.state.steps import Event, UnitEvent
from tests.support.artillery import THUMPER, arrival, blows, fire, land, land_on
from tests.support.attacks import lost
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    MASTER_RULES,
    PLATOON,
    SUITS,
    VTOL,
    by_edition,
    end_turn,
    ground,
    set_terrain,
)

pytestmark = pytest.mark.editions


@pytest.mark.parametrize(
    ("gun", "master_rules", "total_warfare"),
    [
        ("Long Tom", [20, 10, 0, 0], [25, 15, 5, 0]),
        ("Sniper", [10, 5, 0, 0], [20, 10, 0, 0]),
        ("Thumper", [5, 2, 0, 0], [15, 5, 0, 0]),
        ("Arrow IV", [20, 10, 0, 0], [20, 10, 0, 0]),
        ("Clan Arrow IV", [20, 10, 0, 0], [20, 10, 0, 0]),
    ],
)
def test_damage_by_distance(battle, gun, master_rules, total_warfare):
    mechs = [deploy(battle, ATLAS, f"080{row}") for row in (5, 6, 7, 8)]
    land_on(battle, gun, "standard", "0805")
    assert [sum(lost(mech).values()) for mech in mechs] == by_edition(master_rules, total_warfare)


def test_friend_and_foe_each_take_the_whole_figure_in_groups_of_5(battle):
    mechs = [deploy(battle, ATLAS, "0808", team=team) for team in ("red", "blue")]
    shot = land_on(battle, "Arrow IV", "standard", "0808", "location=7,7,8,3", team="red")
    assert [blows(shot, mech) for mech in mechs] == [[5, 5, 5, 5]] * 2
    assert lost(mechs[0]) == {"CT": 10, "LT": 5, "RA": 5}


def test_it_comes_from_the_gun_in_the_hex_struck_and_from_that_hex_elsewhere(battle):
    under, ahead = deploy(battle, ATLAS, "0808"), deploy(battle, ATLAS, "0807")
    land_on(battle, deploy(battle, THUMPER, "1110"), "standard", "0808", "location=7,7,7,7")
    assert (set(lost(under)), set(lost(ahead))) == ({"RT"}, {"CTR"})


def test_from_off_the_board_it_comes_by_its_bearing_or_from_the_middle_of_that_edge(battle):
    battle.board.lay_out(size=Hex(16, 17))
    atlas = deploy(battle, ATLAS, "0102", facing=Direction.NORTHWEST)
    fire(battle, deploy(battle, THUMPER, offboard=Offboard(34, "north")), hex_="0102")
    end_turn(battle)
    land(battle, "to-hit=11 location=7,7,7")
    assert lost(atlas) == by_edition({"CT": 5}, {"RT": 15})


@pytest.mark.parametrize(
    ("terrain", "factor"),
    [
        *((name, 2) for name in ("clear", "pavement", "water")),
        *((name, 1) for name in ("light-woods", "heavy-woods", "light-jungle", "heavy-jungle")),
        *((name, 1) for name in ("rough", "rubble", "swamp", "fortified")),
    ],
)
def test_infantry_take_double_in_the_open(battle, terrain, factor):
    platoon = deploy(battle, PLATOON, "0808")
    set_terrain(battle, terrain, "0808")
    land_on(battle, "Thumper", "standard", "0807")
    assert platoon.troopers == 28 - by_edition(2, 5 * 2) * factor


def test_digging_in_is_cover(battle):
    platoon = deploy(battle, PLATOON, "0808")
    platoon.dug_in = True
    land_on(battle, "Thumper", "standard", "0807")
    assert platoon.troopers == 28 - by_edition(2, 5 * 2)


def test_battle_armor_takes_groups_on_random_suits_or_the_figure_on_each(battle):
    suits = deploy(battle, SUITS, "0808")
    land_on(battle, "Arrow IV", "standard", "0807", "trooper=1,5")
    assert lost(suits) == by_edition({"1": 5, "5": 5}, dict.fromkeys("12345", 10))


def test_a_ground_burst_rises_only_in_total_warfare_and_only_over_its_hex(battle):
    places = [(VTOL, "0808", 1), (VTOL, "0808", 2), (VTOL, "0807", 1), (FIGHTER, "0808", 1)]
    flyers = [deploy(battle, design, at, elevation=height) for design, at, height in places]
    shot = land_on(battle, "Thumper", "standard", "0808")
    assert [blows(shot, flyer) for flyer in flyers] == [by_edition([], [5]), [], [], []]


def test_flak_hurts_only_what_flies_at_its_height(battle):
    units = [deploy(battle, VTOL, "0808", elevation=height) for height in (0, 1, 2)]
    set_terrain(battle, "building", "0808", cf=40)
    shot = fire(battle, "Sniper", target=units[1], direct=True, rolled="to-hit=12")
    assert [sum(blows(shot, unit)) for unit in units] == [0, by_edition(10, 20), 0]
    assert ground(battle, "0808").cf == 40


def test_a_shell_that_scatters_off_the_map_still_reaches_its_edge(battle):
    atlas = deploy(battle, ATLAS, "0801")
    shot = fire(battle, "Sniper", hex_="0802", to_hit=11, rolled="to-hit=9 direction=1 distance=2")
    assert (arrival(shot).hex, sum(blows(shot, atlas))) == (None, by_edition(5, 10))


@pytest.mark.editions(MASTER_RULES)
def test_a_blast_that_destroys_the_center_torso_kills_the_warrior(battle):
    atlas = deploy(battle, ATLAS, "0808")
    atlas.armor["CT"], atlas.structure["CT"] = 0, 5
    shot = land_on(battle, "Thumper", "standard", "0808", "location=7")
    assert Event.WARRIOR_KILLED in [step.event for step in steps(shot, UnitEvent)]

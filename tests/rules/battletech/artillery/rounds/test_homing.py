"""Homing shells, which are used as homing Arrow IV missiles are."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.artillery.ranging import register
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.artillery import (
    RAVEN,
    THUMPER,
    TUBE_GUNS,
    arrival,
    blows,
    fire,
    guide,
    in_the_air,
    land,
    needed,
    tag,
    walk_into,
)
from tests.support.attacks import lost
from tests.support.battle import deploy
from tests.support.ground import (
    ATLAS,
    PLATOON,
    TOTAL_WARFARE,
    VTOL,
    by_edition,
    end_turn,
    ground,
    labels_rolled,
    set_terrain,
)

pytestmark = pytest.mark.editions


@pytest.fixture
def atlas(battle):
    return deploy(battle, ATLAS, "0808")


@pytest.mark.parametrize(
    ("gun", "points"), [("Long Tom", 20), ("Sniper", 10), ("Thumper", 5), ("Arrow IV", 20)]
)
def test_a_4_is_one_hit_on_one_location_and_a_splash_in_that_hex(battle, atlas, gun, points):
    under, beside = deploy(battle, ATLAS, "0808"), deploy(battle, ATLAS, "0809")
    tag(battle, atlas)
    shot = fire(battle, gun, "homing", hex_="0809", rolled="homing=4 location=7,8")
    assert [lost(unit) for unit in (atlas, under, beside)] == [{"CT": points}, {"LT": 5}, {}]
    assert labels_rolled(shot) == ["homing", "location", "location"]


@pytest.mark.parametrize("gun", TUBE_GUNS)
def test_a_3_splashes_the_target_too_and_does_not_scatter(battle, atlas, gun):
    platoon = deploy(battle, PLATOON, "0808")
    tag(battle, atlas)
    shot = fire(battle, gun, "homing", target=atlas, rolled="homing=3")
    assert (arrival(shot).hit, arrival(shot).hex) == (False, atlas.hex)
    assert (blows(shot, atlas), platoon.troopers) == ([5], 28 - 5 * by_edition(2, 4))


def test_nothing_modifies_the_4(battle, atlas):
    gun = deploy(battle, THUMPER, "0801", gunnery=8)
    walk_into(battle, gun, "0802", mode=Mode.RUN)
    register(battle, atlas.hex, None, EVERYONE)
    tag(battle, atlas)
    assert needed(battle, gun, "homing", target=atlas) == 4


def test_it_strikes_the_side_that_tag_saw(battle, atlas):
    tag(battle, atlas, deploy(battle, RAVEN, "0811"))
    fire(
        battle,
        deploy(battle, THUMPER, "0801", facing=Direction.SOUTH),
        "homing",
        target=atlas,
        rolled="location=7",
    )
    assert lost(atlas) == {"CTR": 5}


def test_one_mark_guides_any_number_of_shells(battle, atlas):
    tag(battle, atlas)
    assert blows(fire(battle, list(TUBE_GUNS), "homing", target=atlas), atlas) == [20, 10, 5]


@pytest.mark.parametrize("mark", [{"rolled": "tag=3"}, {"team": "blue"}])
def test_a_missed_mark_or_an_enemys_is_no_use(battle, atlas, mark):
    tag(battle, atlas, **mark)
    shot = fire(battle, "Long Tom", "homing", target=atlas, team="red")
    assert (arrival(shot).lost, labels_rolled(shot), lost(atlas)) == (True, [], {})


def test_the_mark_must_be_from_the_turn_of_arrival(battle, atlas):
    tag(battle, atlas)
    fire(battle, "Long Tom", "homing", target=atlas, range=18)
    end_turn(battle)
    assert (arrival(land(battle)).lost, in_the_air(battle)) == (True, [])


def test_direct_fire_needs_the_mark_first(battle, atlas):
    with pytest.raises(Refusal, match="marked"):
        fire(battle, "Sniper", "homing", target=atlas, direct=True, range=2)
    tag(battle, atlas)
    assert blows(fire(battle, "Sniper", "homing", target=atlas, direct=True, range=2), atlas) == [
        10
    ]


@pytest.mark.parametrize(("aim", "finds"), [("0816", True), ("0817", False)])
def test_on_a_map_without_sheets_it_searches_8_hexes(battle, atlas, aim, finds):
    tag(battle, atlas)
    assert arrival(fire(battle, "Sniper", "homing", hex_=aim)).hit == finds


@pytest.mark.parametrize(("aim", "finds"), [("0101", (True, False)), ("1708", (False, True))])
def test_on_one_with_sheets_it_searches_the_sheet_or_8_hexes(battle, aim, finds):
    battle.board.lay_out(size=Hex(32, 17))
    tag(battle, deploy(battle, ATLAS, "1608"))
    assert arrival(fire(battle, "Sniper", "homing", hex_=aim)).hit == by_edition(*finds)


@pytest.mark.parametrize(("guided", "points"), [(False, [[], [10]]), (True, [[10], []])])
def test_it_takes_the_chosen_mark_or_else_the_nearest(battle, atlas, guided, points):
    near = deploy(battle, ATLAS, "0811")
    fire(battle, "Sniper", "homing", hex_="0812", range=18)
    if guided:
        guide(battle, atlas)
    end_turn(battle)
    tag(battle, near)
    tag(battle, atlas)
    landed = land(battle)
    assert [blows(landed, unit) for unit in (atlas, near)] == points


def test_a_hit_on_a_vtol_in_flight_spares_the_ground(battle, atlas):
    vtol = deploy(battle, VTOL, "0808", elevation=1)
    set_terrain(battle, "building", "0808", cf=40)
    tag(battle, vtol)
    fire(battle, "Thumper", "homing", target=vtol)
    assert (lost(vtol), lost(atlas), ground(battle, "0808").cf) == ({"front": 5}, {}, 40)


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(("roll", "cf"), [(4, 20), (3, 35)])
def test_in_a_marked_hex_the_building_takes_the_hit(battle, roll, cf):
    set_terrain(battle, "building", "0808", cf=40)
    tag(battle, "0808")
    fire(battle, "Long Tom", "homing", hex_="0816", rolled=f"homing={roll}")
    assert ground(battle, "0808").cf == cf


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize("roll", [3, 4])
def test_in_a_marked_hex_units_take_the_splash(battle, atlas, roll):
    tag(battle, "0808")
    shot = fire(battle, "Long Tom", "homing", hex_="0808", direct=True, rolled=f"homing={roll}")
    assert blows(shot, atlas) == [5]


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_unguided_it_scatters_and_splashes_one_hex(battle, atlas):
    beside = deploy(battle, ATLAS, "0809")
    shot = fire(
        battle, "Long Tom", "unguided", hex_="0809", to_hit=11, rolled="to-hit=10 direction=1"
    )
    assert (blows(shot, atlas), blows(shot, beside)) == ([5], [])


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_marked_unit_comes_before_its_marked_hex(battle, atlas):
    tag(battle, atlas)
    tag(battle, "0808")
    assert blows(fire(battle, "Sniper", "homing", hex_="0809"), atlas) == [10]

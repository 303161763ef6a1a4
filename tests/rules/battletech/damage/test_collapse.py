"""Buildings and bridges that fall, and what is in and on them."""

import pytest

from rules.battletech.damage.collapse import bear_weight, damage_buildings
from rules.battletech.damage.steps import Fell, Located
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Bridge, Building
from tests.support.artillery import blows
from tests.support.battle import deploy, steps
from tests.support.ground import ATLAS, PLATOON, SUITS, TANK, by_edition, ground, set_ground

pytestmark = pytest.mark.editions

HERE = Hex(8, 8)
ROW = ("0806", "0807", "0808", "0809")


def build(battle, *labels, cf=40, height=3):
    exits = (Direction.NORTH, Direction.SOUTH)
    set_ground(battle, *labels or [HERE], building=Building(cf=cf, height=height, exits=exits))


def on_story(battle, design, story):
    unit = deploy(battle, design, str(HERE))
    unit.story = story
    return unit


def cfs(battle):
    return [ground(battle, label).cf for label in ROW]


def test_a_building_has_one_cf_or_one_for_each_hex(battle):
    build(battle, *ROW)
    damage_buildings(battle, {HERE: 15})
    assert cfs(battle) == by_edition([25] * 4, [40, 40, 25, 40])


def test_it_falls_as_a_whole_or_once_more_than_half_is_gone(battle):
    build(battle, *ROW)
    left = []
    for label in ("0808", "0806", "0807"):
        damage_buildings(battle, {Hex.parse(label): 40})
        left.append(sum(map(bool, cfs(battle))))
    assert left == by_edition([0, 0, 0], [3, 2, 0])
    assert ground(battle, "0809").terrain == ("rubble",)


def test_those_inside_are_buried_by_its_cf_as_the_phase_began(battle):
    build(battle)
    atlas = on_story(battle, ATLAS, 0)
    damage_buildings(battle, {HERE: 35})
    damage_buildings(battle, {HERE: 5})
    assert (blows(battle, atlas), steps(battle, Fell)) == ([5, 5, 2], [])
    assert {len(step.rolls[0].faces) for step in steps(battle, Located)} == {1}


def test_a_unit_on_the_roof_counts_one_story_and_falls(battle):
    build(battle, cf=100)
    atlas = on_story(battle, ATLAS, 3)
    damage_buildings(battle, {HERE: 100})
    assert (blows(battle, atlas), atlas.story) == ([5, 5], 0)
    assert [fell.points for fell in steps(battle, Fell)] == [40]
    assert len(steps(battle, Located)[0].rolls[0].faces) == 2


def test_troops_suffer_it_several_times_over(battle):
    build(battle, cf=10, height=2)
    platoon, suits = on_story(battle, PLATOON, 0), on_story(battle, SUITS, 0)
    damage_buildings(battle, {HERE: 10})
    assert (platoon.troopers, sum(blows(battle, suits))) == (28 - 6, by_edition(6, 4))


@pytest.mark.parametrize(("cf", "story", "stands"), [(100, 3, True), (99, 3, False), (15, 0, True)])
def test_a_roof_bears_as_many_tons_as_its_cf(battle, cf, story, stands):
    build(battle, cf=cf)
    on_story(battle, ATLAS, story)
    bear_weight(battle, HERE)
    assert bool(ground(battle, "0808").building) is stands


def test_damage_that_leaves_too_little_for_the_load_brings_it_down(battle):
    build(battle, cf=104)
    on_story(battle, ATLAS, 3)
    damage_buildings(battle, {HERE: 5})
    assert ground(battle, "0808").terrain == ("rubble",)


@pytest.mark.parametrize(("under", "sunk"), [(False, True), (True, False)])
def test_a_bridge_drops_what_is_too_heavy_for_its_deck(battle, under, sunk):
    set_ground(battle, HERE, depth=1, bridge=Bridge(deck=1, cf=79))
    tank = deploy(battle, TANK, str(HERE))
    tank.under_bridge = under
    bear_weight(battle, HERE)
    assert (tank.destroyed, ground(battle, "0808").bridge is None) == (sunk, sunk)


def test_a_bridge_is_worn_down_by_damage(battle):
    set_ground(battle, HERE, bridge=Bridge(cf=40))
    damage_buildings(battle, {HERE: 30})
    assert ground(battle, "0808").bridge.cf == 10
    damage_buildings(battle, {HERE: 10})
    assert ground(battle, "0808").terrain == ("clear",)


def test_a_bridge_at_the_level_of_the_water_sinks_what_is_on_it(battle):
    set_ground(battle, HERE, depth=2, bridge=Bridge(cf=100))
    tank = deploy(battle, TANK, str(HERE))
    damage_buildings(battle, {HERE: 100})
    assert tank.destroyed


def test_damage_to_several_hexes_of_one_building_adds_up(battle):
    build(battle, *ROW)
    damage_buildings(battle, {HERE: 10, Hex(8, 6): 5})
    assert cfs(battle) == by_edition([25] * 4, [35, 40, 30, 40])


@pytest.mark.parametrize("rows", [36, 37])
def test_a_vast_building_falls_hex_by_hex_in_any_edition(battle, rows):
    column = [Hex(8, row) for row in range(1, rows + 1)]
    build(battle, *column)
    damage_buildings(battle, {HERE: 40})
    left = sum(bool(battle.board.ground(hex_).building) for hex_ in column)
    assert left == (36 if rows == 37 else by_edition(0, 35))

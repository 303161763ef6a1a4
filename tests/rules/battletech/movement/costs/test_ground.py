import pytest

from rules.battletech.grid.hexes import Direction
from rules.battletech.movement.costs.places import Illegal
from rules.battletech.movement.mobility import mobility_of
from rules.battletech.movement.step_costs import Position, Stairs, Walk, closed_terrain, step
from rules.battletech.units.this_turn import Mode
from tests.support.ground import SUITS, by_edition
from tests.support.movement import (
    AHEAD,
    ATLAS,
    EAST_WEST,
    HOVER,
    NORTH_SOUTH,
    PLATOON,
    TANK,
    WHEELED,
    bridge,
    house,
    land,
    on_a_strip,
)

CLEAR, CLOSED = land(), Illegal.CLOSED


def taken(design, here, there, action=None, **particulars):
    battle, unit = on_a_strip(design, here, there, **particulars)
    mobility = mobility_of(battle.rules, unit, Mode.WALK)
    return step(battle.board, mobility, Position.of(unit), action or Walk(AHEAD))


def cost(*arguments, **particulars):
    outcome = taken(*arguments, **particulars)
    return outcome if isinstance(outcome, Illegal) else outcome.mp


@pytest.mark.editions
@pytest.mark.parametrize(
    ("there", "master_rules", "total_warfare"),
    [
        (land("rough"), [2, 2, CLOSED, 2, 2], None),
        (land("light-woods"), [2, 2, CLOSED, CLOSED, 2], [2, 2, CLOSED, CLOSED, 1]),
        (land("heavy-woods"), [3, CLOSED, CLOSED, CLOSED, 3], [3, CLOSED, CLOSED, CLOSED, 2]),
        (land("ultra-heavy-woods"), [*[CLOSED] * 4, 4], [*[CLOSED] * 4, 3]),
        (land("light-woods", "rough"), [3, 3, CLOSED, CLOSED, 3], [3, 3, CLOSED, CLOSED, 2]),
        (land("swamp"), [2, 2, 2, 1, 2], [2, 3, 3, 1, 3]),
        (land("deep-snow"), [2, 2, CLOSED, 1, 2], None),
        (land("sand"), [1, 1, 2, 1, 2], None),
        (land("impassable"), [CLOSED] * 5, None),
        (land(depth=1), [3, CLOSED, CLOSED, 1, CLOSED], None),
        (land(depth=3), [Illegal.TOO_STEEP, CLOSED, CLOSED, 1, CLOSED], None),
        (land(level=1), [2, 3, 3, 3, 3], None),
        (land(level=-2), [3, *[Illegal.TOO_STEEP] * 4], None),
        (house(2, type="light"), [2, 2, 2, 2, 1], None),
        (house(2, type="hardened"), [5, 5, 5, 5, 1], None),
    ],
)
def test_the_table_of_costs(there, master_rules, total_warfare):
    costs = [cost(design, CLEAR, there) for design in (ATLAS, TANK, WHEELED, HOVER, PLATOON)]
    assert costs == by_edition(master_rules, total_warfare or master_rules)


@pytest.mark.editions
def test_the_cost_of_deep_water():
    costs = [cost(design, CLEAR, land(depth=2)) for design in (ATLAS, TANK, HOVER, PLATOON)]
    assert costs == [by_edition(6, 6, 5), CLOSED, 1, CLOSED]


@pytest.mark.parametrize(
    ("design", "motion", "there", "mp"),
    [
        (PLATOON, "motorized", land("heavy-woods"), 3),
        (PLATOON, "tracked", land("heavy-woods"), CLOSED),
        (PLATOON, "wheeled", land("rough"), CLOSED),
        (PLATOON, "hover", land(depth=2), 1),
        (PLATOON, "tracked", house(2, type="heavy"), 2),
        (SUITS, None, house(2, type="heavy"), 1),
        (SUITS, None, land(depth=1), CLOSED),
        (TANK, "naval", land(depth=3), 1),
        (TANK, "naval", CLEAR, CLOSED),
        (TANK, "naval", land("pavement"), CLOSED),
        (TANK, "naval", bridge(deck=1), 1),
        (TANK, "naval", bridge(deck=0), Illegal.BRIDGE_TOO_LOW),
    ],
)
def test_other_ways_of_moving(design, motion, there, mp):
    assert cost(design, land("pavement"), there, motion=motion) == mp


def test_what_closes_a_hex():
    battle, tank = on_a_strip(TANK, CLEAR, land("heavy-woods", "rough", road=NORTH_SOUTH))
    mobility = mobility_of(battle.rules, tank, Mode.WALK)
    closed = [closed_terrain(battle.board, mobility, hex_) for hex_ in (tank.hex, AHEAD)]
    assert closed == [None, "heavy-woods"]


@pytest.mark.parametrize(
    ("there", "mp"),
    [
        (land("light-woods"), 2),
        (land(level=1), Illegal.BACKING_ON_A_SLOPE),
        (land(depth=1), Illegal.BACKING_ON_A_SLOPE),
        (land(level=1, depth=1), 2),
    ],
)
def test_backing_keeps_to_one_level(there, mp):
    assert cost(ATLAS, CLEAR, there, Walk(AHEAD, backward=True), facing=Direction.SOUTH) == mp


@pytest.mark.parametrize(
    ("here", "there", "mp"),
    [
        (land(road=NORTH_SOUTH), land("heavy-woods", road=NORTH_SOUTH), 1),
        (land("pavement"), land("heavy-woods", road=NORTH_SOUTH), 1),
        (land("pavement"), land("heavy-woods", road=NORTH_SOUTH, level=1), 3),
        (land("pavement"), land(road=NORTH_SOUTH, level=2), Illegal.TOO_STEEP),
        (land("pavement"), land("impassable", road=NORTH_SOUTH), CLOSED),
        (CLEAR, land("heavy-woods", road=NORTH_SOUTH), CLOSED),
        (land(road=NORTH_SOUTH), land("light-woods", road=EAST_WEST), 2),
        (land("heavy-woods", road=EAST_WEST), CLEAR, Illegal.OFF_THE_ROAD),
        (land("light-woods", road=EAST_WEST), CLEAR, 1),
    ],
)
def test_a_tank_on_roads(here, there, mp):
    assert cost(TANK, here, there) == mp


@pytest.mark.parametrize(
    ("design", "here", "there", "on_top", "outcome"),
    [
        (TANK, land(road=NORTH_SOUTH), bridge(), None, (1, False, True)),
        (TANK, CLEAR, bridge(deck=1), None, (3, False, False)),
        (TANK, CLEAR, bridge(deck=2, depth=0), None, (1, True, False)),
        (TANK, CLEAR, bridge(deck=2, depth=0), True, Illegal.TOO_STEEP),
        (TANK, CLEAR, bridge(deck=1, exits=EAST_WEST), None, CLOSED),
        (TANK, CLEAR, bridge(depth=0, exits=EAST_WEST), None, (1, False, False)),
        (TANK, bridge(exits=EAST_WEST), CLEAR, None, Illegal.OFF_THE_BRIDGE),
        (HOVER, CLEAR, bridge(deck=1, exits=EAST_WEST), None, (1, True, False)),
        (HOVER, CLEAR, bridge(exits=EAST_WEST), None, Illegal.BRIDGE_TOO_LOW),
        (HOVER, CLEAR, bridge(deck=1, exits=EAST_WEST), True, Illegal.NO_WAY_ONTO_BRIDGE),
        (ATLAS, CLEAR, bridge(deck=1), False, (3, True, False)),
        (ATLAS, CLEAR, bridge(deck=0), False, Illegal.BRIDGE_TOO_LOW),
    ],
)
def test_bridges(design, here, there, on_top, outcome):
    made = taken(design, here, there, Walk(AHEAD, on_top=on_top))
    found = made if isinstance(made, Illegal) else (made.mp, made.end.under_bridge, made.paved)
    assert found == outcome


def test_a_unit_under_a_bridge_stays_under_it():
    assert taken(ATLAS, bridge(deck=1), bridge(deck=1), under_bridge=True).end.under_bridge


@pytest.mark.parametrize(
    ("design", "here", "story", "there", "on_top", "outcome"),
    [
        (ATLAS, CLEAR, 0, house(2), True, (3, 2)),
        (ATLAS, CLEAR, 0, house(3), True, Illegal.TOO_STEEP),
        (ATLAS, land(level=1), 0, house(3), None, (4, 0)),
        (ATLAS, land(level=2), 0, house(2, level=2), None, (3, 0)),
        (ATLAS, house(2), 2, house(3), None, (2, 3)),
        (ATLAS, house(2), 2, CLEAR, None, (3, 0)),
        (ATLAS, house(1, exits=NORTH_SOUTH), 0, house(1), True, Illegal.CANNOT_CHANGE_STORY),
        (TANK, CLEAR, 0, house(1), True, Illegal.NO_WAY_ONTO_ROOF),
        (PLATOON, land(level=1), 0, house(3), None, (1, 1)),
        (PLATOON, house(3), 2, house(3), None, (1, 2)),
        (PLATOON, house(3), 2, CLEAR, None, Illegal.TOO_STEEP),
    ],
)
def test_roofs_and_stories(design, here, story, there, on_top, outcome):
    made = taken(design, here, there, Walk(AHEAD, on_top=on_top), story=story)
    assert (made if isinstance(made, Illegal) else (made.mp, made.end.story)) == outcome


@pytest.mark.parametrize(
    ("design", "story", "mp"),
    [(PLATOON, 3, 3), (PLATOON, 4, Illegal.NO_SUCH_STORY), (ATLAS, 1, Illegal.CANNOT_CHANGE_STORY)],
)
def test_only_troops_take_the_stairs(design, story, mp):
    assert cost(design, house(3), CLEAR, Stairs(story)) == mp

"""Going off the map by an edge."""

import pytest

from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import plan_move
from rules.battletech.movement.ways.off import way_off
from rules.battletech.state.passengers import seat
from rules.battletech.units.fates import Fate, Loss, read_fate
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.battle import battle_with, deploy


@pytest.fixture
def field():
    battle = battle_with()
    battle.board.lay_out(size=Hex(16, 17))
    return battle


@pytest.mark.parametrize(
    ("at", "facing", "edge", "mode", "mp"),
    [
        ("0801", Direction.NORTH, Edge.NORTH, Mode.WALK, 1),
        ("0801", Direction.SOUTH, Edge.NORTH, Mode.WALK, 1),
        ("0801", Direction.NORTHEAST, Edge.NORTH, Mode.WALK, 2),
        ("0701", Direction.NORTHEAST, Edge.NORTH, Mode.WALK, 1),
        ("0803", Direction.NORTH, Edge.NORTH, Mode.WALK, 3),
        ("0805", Direction.NORTH, Edge.NORTH, Mode.RUN, 5),
        ("1609", Direction.NORTH, Edge.EAST, Mode.WALK, 2),
    ],
)
def test_it_costs_a_step_beyond_the_edge(field, at, facing, edge, mode, mp):
    atlas = deploy(field, "Atlas AS7-D", at, facing=facing)
    plan = way_off(Mover(field, atlas), edge)
    assert (plan.order.mode, plan.mp) == (mode, mp)
    assert move(field, plan).left_by is edge
    assert (atlas.fate, atlas.hex) == (Fate(Loss.WITHDREW, edge), None)
    assert atlas.withdrew_by(edge)


def test_reaching_the_edge_is_not_enough(field):
    assert way_off(Mover(field, deploy(field, "Atlas AS7-D", "0806")), Edge.NORTH) is None


@pytest.mark.parametrize(("at", "can"), [("0805", True), ("0806", False)])
def test_a_jump_needs_a_point_to_spare(field, at, can):
    jenner = deploy(field, "Jenner JR7-D", at, facing=Direction.SOUTH)
    assert bool(way_off(Mover(field, jenner), Edge.NORTH, Mode.JUMP)) is can


@pytest.mark.parametrize(
    ("at", "ending", "words"),
    [("0802", {}, "does not take"), ("0801", {"prone": True}, "prone")],
)
def test_what_cannot_leave_is_refused(field, at, ending, words):
    atlas = deploy(field, "Atlas AS7-D", at)
    with pytest.raises(Refusal, match=words):
        plan_move(field, Move(atlas.id, leave=Edge.NORTH, **ending))


def test_a_unit_that_is_shut_down_stays(field):
    atlas = deploy(field, "Atlas AS7-D", "0801", shut_down=True)
    assert way_off(Mover(field, atlas), Edge.NORTH) is None


def test_passengers_go_with_it(field):
    tank, troops = (
        deploy(field, "Manticore Heavy Tank", "0801"),
        deploy(field, "Foot Platoon (Rifle)"),
    )
    seat(field, troops, tank)
    move(field, plan_move(field, Move(tank.id, leave=Edge.NORTH)))
    assert (troops.withdrew_by(Edge.NORTH), troops.hex, troops.troopers) == (True, None, 28)


def test_the_fate_is_read_back_from_its_words():
    fate = Fate(Loss.WITHDREW, Edge.WEST)
    assert read_fate(str(fate), []) == fate

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.costs.places import Illegal
from rules.battletech.movement.mobility import mobility_of
from rules.battletech.movement.step_costs import (
    Climb,
    Drop,
    Jump,
    Position,
    Stand,
    Turn,
    Walk,
    step,
)
from rules.battletech.units.this_turn import Mode
from tests.support.movement import AHEAD, ATLAS, GRIFFIN, HOVER, PLATOON, START, TANK, VTOL, placed

NORTH, SOUTH = Direction.NORTH, Direction.SOUTH


def stepped(design, action, ahead="clear", mode=Mode.WALK, **position):
    battle, unit = placed(design, ahead=ahead)
    mobility = mobility_of(battle.rules, unit, mode)
    return step(battle.board, mobility, Position(START, NORTH, **position), action)


@pytest.mark.editions
@pytest.mark.parametrize(
    ("terrain", "mp"),
    [
        *[(name, 1) for name in ("clear", "pavement", "fortified")],
        *[(name, 2) for name in ("light-woods", "rough", "swamp", "rubble")],
        *[(name, 3) for name in ("heavy-woods", "light-jungle", "building", "water")],
        ("heavy-jungle", 4),
    ],
)
def test_what_terrain_costs_a_mech(terrain, mp):
    assert stepped(ATLAS, Walk(AHEAD), terrain).mp == mp


@pytest.mark.parametrize(
    ("design", "terrain", "elevation", "mp"),
    [(HOVER, "deep-water", 0, 1), (TANK, "rubble", 0, 2), (VTOL, "heavy-woods", 3, 1)],
)
def test_others_skim_water_or_fly(design, terrain, elevation, mp):
    taken = stepped(design, Walk(AHEAD), terrain, elevation=elevation)
    assert (taken.mp, taken.exposed) == (mp, True)


@pytest.mark.parametrize(
    ("design", "mode", "mp"),
    [(ATLAS, Mode.WALK, 3), (TANK, Mode.RUN, 3), (ATLAS, Mode.JUMP, 0), (PLATOON, Mode.WALK, 0)],
)
def test_turning_about(design, mode, mp):
    assert stepped(design, Turn(SOUTH), mode=mode).mp == mp


def test_a_jump_costs_its_distance_whatever_the_terrain():
    assert stepped(GRIFFIN, Jump(Hex(12, 10), SOUTH)).mp == 4
    assert stepped(GRIFFIN, Jump(AHEAD, SOUTH), "heavy-woods").mp == 1


@pytest.mark.parametrize(("to", "mp", "exposed"), [(5, 3, False), (2, 0, False), (0, 2, True)])
def test_only_coming_down_meets_the_ground(to, mp, exposed):
    taken = stepped(VTOL, Climb(to), elevation=2)
    assert (taken.end.elevation, taken.mp, taken.exposed) == (to, mp, exposed)


@pytest.mark.parametrize(
    ("design", "action", "why"),
    [
        (ATLAS, Walk(AHEAD, backward=True), Illegal.NOT_IN_LINE),
        (GRIFFIN, Jump(Hex(8, 0), NORTH), Illegal.OFF_THE_MAP),
        (ATLAS, Climb(1), Illegal.CANNOT_FLY),
        (ATLAS, Jump(AHEAD, NORTH), Illegal.CANNOT_JUMP),
        (PLATOON, Jump(AHEAD, NORTH), Illegal.CANNOT_JUMP),
        (TANK, Jump(AHEAD, NORTH), Illegal.CANNOT_JUMP),
        (TANK, Stand(NORTH), Illegal.NOT_A_MECH),
        (PLATOON, Drop(), Illegal.NOT_A_MECH),
    ],
)
def test_illegal_steps(design, action, why):
    assert stepped(design, action) is why


def test_a_prone_mech_does_not_crawl():
    assert stepped(ATLAS, Walk(AHEAD), prone=True) is Illegal.PRONE

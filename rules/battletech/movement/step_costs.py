"""One step of a move: where it leads and what it costs or why it is illegal.

Nothing here changes a unit or rolls a die, and nothing reads a secret such as a minefield.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.mobility import Mobility
from rules.battletech.ruleset.movement import Motive
from rules.battletech.state.board import Board

DROPPING_MP = 1


class Position(NamedTuple):
    """Where a unit is, part of the way through a move."""

    hex: Hex | None  # None off the map
    facing: Direction
    elevation: int = 0
    prone: bool = False
    hexes: int = 0  # since the last change between forward and backward
    backing: bool = False
    heading: Direction | None = None  # the way in which it entered its hex, if in this move
    story: int = 0
    under_bridge: bool = False


@dataclass(frozen=True)
class Turn:
    facing: Direction


@dataclass(frozen=True)
class Walk:
    """Into the hex ahead or the hex behind, or from off the map into any."""

    hex: Hex
    backward: bool = False


@dataclass(frozen=True)
class Jump:
    hex: Hex | None  # None to stay where it is
    facing: Direction


@dataclass(frozen=True)
class Climb:
    """Up or down, within one hex."""

    elevation: int


@dataclass(frozen=True)
class Stand:
    facing: Direction  # a 'Mech gets up facing where it likes


@dataclass(frozen=True)
class Drop:
    pass


Action = Turn | Walk | Jump | Climb | Stand | Drop


class MoveStep(NamedTuple):
    """An action worked out."""

    action: Action
    start: Position
    end: Position
    mp: int
    enters: Hex | None = None
    exposed: bool = False  # to any mines and fire where it ends
    paved: bool = False  # along a road, a bridge or pavement


class Illegal(Enum):
    OFF_THE_MAP = auto()
    NOT_IN_LINE = auto()
    CANNOT_FLY = auto()
    CANNOT_JUMP = auto()
    CANNOT_STAND = auto()
    NOT_A_MECH = auto()


def step(board: Board, mobility: Mobility, start: Position, action: Action) -> MoveStep | Illegal:
    """Work out one action, for a unit that moves so and stands there."""
    match action:
        case Turn():
            mp = 0 if mobility.turns_free else start.facing.turns_to(action.facing)
            return MoveStep(action, start, start._replace(facing=action.facing), mp)
        case Walk():
            return _walk(board, mobility, start, action)
        case Jump():
            return _jump(board, mobility, start, action)
        case Climb():
            return _climb(mobility, start, action)
        case Stand():
            return _stand(mobility, start, action)
        case Drop():
            return _drop(mobility, start, action)


def _walk(board: Board, mobility: Mobility, start: Position, walk: Walk) -> MoveStep | Illegal:
    if start.hex and start.hex.step(start.facing, -1 if walk.backward else 1) != walk.hex:
        return Illegal.NOT_IN_LINE
    if illegal := _bars_entry(board, mobility, start, walk.hex):
        return illegal
    ground, rules = board.ground(walk.hex), board.rules
    mp = 1 + sum(rules.movement.costs[each].get(Motive.MECH, 0) for each in ground.terrain)
    mp += rules.buildings.types[ground.building.type].mp if ground.building else 0
    skims = start.elevation or (board.ground(walk.hex).depth and not mobility.mech)
    hexes = start.hexes + 1 if walk.backward == start.backing else 1
    heading = start.facing.turned(3) if walk.backward else start.facing
    end = start._replace(hex=walk.hex, hexes=hexes, backing=walk.backward, heading=heading)
    return MoveStep(walk, start, end, 1 if skims else mp, walk.hex, exposed=True)


def _jump(board: Board, mobility: Mobility, start: Position, jump: Jump) -> MoveStep | Illegal:
    if not mobility.jumps:
        return Illegal.CANNOT_JUMP
    if jump.hex is None:
        return MoveStep(jump, start, start._replace(facing=jump.facing), 0)
    if illegal := _bars_entry(board, mobility, start, jump.hex):
        return illegal
    hexes = start.hex.distance(jump.hex) if start.hex else 1
    end = start._replace(hex=jump.hex, facing=jump.facing, hexes=start.hexes + hexes)
    return MoveStep(jump, start, end, hexes, jump.hex, exposed=True)


def _bars_entry(board: Board, mobility: Mobility, start: Position, hex_: Hex) -> Illegal | None:
    if start.prone and mobility.mech and mobility.mech.lacks_to_stand:
        return Illegal.CANNOT_STAND
    return None if hex_ in board else Illegal.OFF_THE_MAP


def _climb(mobility: Mobility, start: Position, climb: Climb) -> MoveStep | Illegal:
    if climb.elevation and not mobility.flies:
        return Illegal.CANNOT_FLY
    levels = climb.elevation - start.elevation
    end = start._replace(elevation=climb.elevation)
    return MoveStep(climb, start, end, abs(levels), exposed=levels < 0)


def _stand(mobility: Mobility, start: Position, stand: Stand) -> MoveStep | Illegal:
    if not (mech := mobility.mech):
        return Illegal.NOT_A_MECH
    if mech.lacks_to_stand:
        return Illegal.CANNOT_STAND
    end = start._replace(facing=stand.facing, prone=False)
    return MoveStep(stand, start, end, mech.standing_mp)


def _drop(mobility: Mobility, start: Position, drop: Drop) -> MoveStep | Illegal:
    if not mobility.mech:
        return Illegal.NOT_A_MECH
    return MoveStep(drop, start, start._replace(prone=True), DROPPING_MP)

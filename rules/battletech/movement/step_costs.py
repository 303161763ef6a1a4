"""One step of a move: where it leads and what it costs or why it is illegal.

Nothing here changes a unit or rolls a die, and nothing reads a secret such as a minefield.
"""

from typing import NamedTuple, Self

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Terrain
from rules.battletech.movement.costs import flight, ground, jumps
from rules.battletech.movement.costs.places import Crossing, Illegal, Place
from rules.battletech.movement.mobility import Mobility
from rules.battletech.state.board import Board
from rules.battletech.units import Unit
from rules.frozen import immutable

DROPPING_MP = 1
LEAVING_MP = 1


class Position(NamedTuple):
    """Where a unit is, part of the way through a move."""

    hex: Hex | None  # None off the map
    facing: Direction
    elevation: int = 0
    prone: bool = False
    hexes: int = 0  # since the last change between forward and backward
    backing: bool = False
    heading: Direction | None = None  # the way that it entered its hex, or faced before it turned
    story: int = 0
    under_bridge: bool = False

    @classmethod
    def of(cls, unit: Unit) -> Self:
        return cls(
            unit.hex,
            unit.facing,
            unit.elevation,
            unit.prone,
            unit.turn.hexes,
            heading=unit.turn.heading or unit.facing,
            story=unit.story,
            under_bridge=unit.under_bridge,
        )

    @property
    def place(self) -> Place | None:
        return self.hex and Place(self.hex, self.elevation, self.story, self.under_bridge)

    def at(self, place: Place) -> Self:
        return self._replace(**place._asdict())


@immutable
class Turn:
    facing: Direction


@immutable
class Walk:
    """Into the hex ahead or the hex behind, or from off the map into any."""

    hex: Hex
    backward: bool = False
    on_top: bool | None = None  # of a building or a bridge; None for whichever comes naturally


@immutable
class Jump:
    hex: Hex | None  # None if the order names none
    facing: Direction


@immutable
class Climb:
    """Fly up or down, within one hex."""

    elevation: int  # 0 lands, on any roof or deck that is there


@immutable
class Stairs:
    story: int


@immutable
class Stand:
    facing: Direction  # a 'Mech gets up facing where it likes


@immutable
class Drop:
    pass


@immutable
class Leave:
    """Off the map, from a hex on its edge."""


Action = Turn | Walk | Jump | Climb | Stairs | Stand | Drop | Leave


class MoveStep(NamedTuple):
    """An action worked out."""

    action: Action
    start: Position
    end: Position
    mp: int
    enters: Hex | None = None
    exposed: bool = False  # to any mines and fire where it ends
    paved: bool = False  # along a road, a bridge or pavement
    wades: bool = False  # into water of depth 1 or more


def step(board: Board, mobility: Mobility, start: Position, action: Action) -> MoveStep | Illegal:
    """Work out one action, for a unit that moves so and stands there."""
    match action:
        case Turn():
            mp = turning_mp(mobility, start.facing, action.facing)
            return MoveStep(action, start, start._replace(facing=action.facing), mp)
        case Walk():
            return _walk(board, mobility, start, action)
        case Jump():
            return _jump(board, mobility, start, action)
        case Climb() | Stairs():
            return _rise(board, mobility, start, action)
        case Stand():
            return _stand(mobility, start, action)
        case Drop():
            return _drop(mobility, start, action)
        case Leave():
            return MoveStep(action, start, start, LEAVING_MP)


def closed_terrain(board: Board, mobility: Mobility, hex_: Hex) -> Terrain | None:
    """What closes a hex to a unit on the ground that does not come by road or bridge."""
    cost = ground.terrain_mp(board.rules, mobility, board.ground(hex_))
    return cost if isinstance(cost, Terrain) else None


def turning_mp(mobility: Mobility, start: Direction, end: Direction) -> int:
    return 0 if mobility.turns_free else start.turns_to(end)


def _walk(board: Board, mobility: Mobility, start: Position, walk: Walk) -> MoveStep | Illegal:
    heading = start.facing.turned(3) if walk.backward else start.facing
    if start.hex and start.hex.step(heading) != walk.hex:
        return Illegal.NOT_IN_LINE
    if illegal := _bars_entry(board, mobility, start, walk.hex):
        return illegal
    crossing = _cross(board, mobility, start, walk, heading)
    if isinstance(crossing, Illegal):
        return crossing
    if walk.backward and crossing.levels and not mobility.backs_on_slopes:
        return Illegal.BACKING_ON_A_SLOPE
    hexes = start.hexes + 1 if walk.backward == start.backing else 1
    end = start.at(crossing.place)._replace(hexes=hexes, backing=walk.backward, heading=heading)
    paved, wades = crossing.paved, crossing.wades
    return MoveStep(walk, start, end, crossing.mp, walk.hex, exposed=True, paved=paved, wades=wades)


def _cross(
    board: Board, mobility: Mobility, start: Position, walk: Walk, heading: Direction
) -> Crossing | Illegal:
    """From off the map, a unit comes in over clear ground as high as the hex that it enters."""
    there = board.ground(walk.hex)
    here = board.ground(start.hex) if start.hex else CLEAR_GROUND.but(level=there.level)
    place = start.place or Place(walk.hex, start.elevation)
    if start.elevation or mobility.moves_only_aloft:
        return flight.cross(board.rules, mobility, place, here, heading, walk.hex, there)
    return ground.cross(board.rules, mobility, place, here, heading, walk.hex, there, walk.on_top)


def _jump(board: Board, mobility: Mobility, start: Position, jump: Jump) -> MoveStep | Illegal:
    if illegal := jumps.bars_takeoff(board, mobility, start.place, prone=start.prone):
        return illegal
    if jump.hex is None or jump.hex == start.hex:
        return Illegal.JUMP_ON_THE_SPOT
    if jump.hex not in board:
        return Illegal.OFF_THE_MAP
    crossing = jumps.Leap(board, mobility, start.place).to(jump.hex)
    if isinstance(crossing, Illegal):
        return crossing
    end = start.at(crossing.place)._replace(facing=jump.facing, hexes=start.hexes + crossing.mp)
    return MoveStep(jump, start, end, crossing.mp, jump.hex, exposed=True, wades=crossing.wades)


def _bars_entry(board: Board, mobility: Mobility, start: Position, hex_: Hex) -> Illegal | None:
    if start.prone and mobility.mech:
        return Illegal.CANNOT_STAND if mobility.mech.lacks_to_stand else Illegal.PRONE
    return None if hex_ in board else Illegal.OFF_THE_MAP


def _rise(
    board: Board, mobility: Mobility, start: Position, action: Climb | Stairs
) -> MoveStep | Illegal:
    place, here = start.place or Place(Hex(0, 0), start.elevation), board.ground(start.hex)
    if isinstance(action, Climb):
        crossing = flight.climb(board.rules, mobility, place, here, action.elevation)
    else:
        crossing = ground.take_stairs(mobility, place, here, action.story)
    if isinstance(crossing, Illegal):
        return crossing
    end = start.at(crossing.place)._replace(hex=start.hex)
    exposed = end.elevation < start.elevation or (end.story != start.story and not end.elevation)
    return MoveStep(action, start, end, crossing.mp, exposed=exposed)


def _stand(mobility: Mobility, start: Position, stand: Stand) -> MoveStep | Illegal:
    if not (mech := mobility.mech):
        return Illegal.NOT_A_MECH
    if mech.lacks_to_stand:
        return Illegal.CANNOT_STAND
    end = start._replace(facing=stand.facing, prone=False, heading=stand.facing)
    return MoveStep(stand, start, end, mech.standing_mp)


def _drop(mobility: Mobility, start: Position, drop: Drop) -> MoveStep | Illegal:
    if not mobility.mech:
        return Illegal.NOT_A_MECH
    return MoveStep(drop, start, start._replace(prone=True), DROPPING_MP)

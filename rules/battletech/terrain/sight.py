"""Line of sight: the one place that judges who sees what. The ground is flat."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.board import Board
from rules.battletech.units import Target

ABOVE_THE_TREES = 2  # the lowest elevation that is clear of woods and smoke


class Position(NamedTuple):
    """One end of a line of sight. A hex that is aimed at is the position on its surface."""

    hex: Hex | None  # None where the bot does not know the place
    height: int = 0  # above the ground
    submerged: bool = False


class Obstacle(Enum):
    WATER_SURFACE = auto()
    WOODS_OR_SMOKE = auto()


class Screen(NamedTuple):
    """Woods and smoke, as they count against aim."""

    points: int = 0
    has_smoke: bool = False


@dataclass(frozen=True)
class Sight:
    hexes: tuple[Hex, ...]  # those crossed, without the two ends
    intervening: Screen
    blocked_by: Obstacle | None


def position_of(board: Board, target: Target) -> Position:
    """A fighter's elevation is an altitude, and the lowest is far above the trees."""
    soars = target.kind is Kind.FIGHTER and target.airborne
    height = max(target.elevation, ABOVE_THE_TREES) if soars else target.elevation
    return Position(target.hex, height, target.submerges(board.depth_under(target)))


def line_of_sight(board: Board, start: Position, end: Position, turn: int) -> Sight:
    """Along a hexside the defender picks the worse line. The turn says which fires give smoke."""
    lines = start.hex.lines_to(end.hex) if start.hex and end.hex else ([], [])
    height = max(start.height, end.height)
    screens = {at: screen_in(board, Position(at, height), turn) for at in set(chain(*lines))}
    points, hexes = max((sum(screens[at].points for at in line), line) for line in lines)
    blocked_by = None
    if start.submerged != end.submerged:
        blocked_by = Obstacle.WATER_SURFACE
    elif points >= board.rules.to_hit.sight_blocked_at:
        blocked_by = Obstacle.WOODS_OR_SMOKE
    has_smoke = any(screen.has_smoke for screen in screens.values())
    return Sight(tuple(hexes), Screen(points, has_smoke), blocked_by)


def screen_in(board: Board, position: Position, turn: int) -> Screen:
    """The woods or smoke of one hex, for a line that passes through it or a target in it."""
    if position.hex is None or position.height >= ABOVE_THE_TREES:
        return Screen()
    smoke = board.smoke(position.hex, turn)
    return Screen(max(board.terrain(position.hex).woods, smoke), has_smoke=smoke > 0)

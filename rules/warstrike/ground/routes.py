"""What a move costs, and how far one reaches in a straight line."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.frozen import immutable
from rules.warstrike.ground.geometry import Line, Point, settled
from rules.warstrike.ground.terrain import Feature, Position, Tabletop
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.terms import Terrain

_STEPS_PER_INCH = 10  # a move that the bot chooses ends on a point that is easy to type


@immutable
class Route:
    points: tuple[Point, ...]  # the start first
    end: Position
    length: float
    rough: float  # the extra inches that woods and ruins cost
    climb: float

    @property
    def cost(self) -> float:
        return settled(self.length + self.rough + self.climb)


def route(
    ruleset: Ruleset,
    table: Tabletop,
    start: Position,
    way: Sequence[Point],
    elevation: float | None = None,
) -> Route:
    """Straight from each point to the next. Going up costs its height, and coming down is free."""
    points, end = (start.point, *way), table.position(way[-1], elevation)
    legs = list(pairwise(points))
    stretches = [stretch for leg in legs for stretch in _stretches(table, leg)]
    rough = sum(length * (_move_cost(ruleset, under) - 1) for length, under in stretches)
    if any(all(map(ruins.holds, points)) for ruins in table.features_at(end.point, Terrain.RUINS)):
        levels = []  # it keeps to its floor
    else:
        levels = [*(_level(under) for _, under in stretches), table.ground(end.point)]
    rises = (high - low for low, high in pairwise([start.elevation, *levels, end.elevation]))
    climb = sum(rise for rise in rises if rise > 0) + sum(_walls(table, leg) for leg in legs)
    length = sum(math.dist(*leg) for leg in legs)
    return Route(points, end, settled(length), settled(rough), settled(climb))


def within_reach(
    ruleset: Ruleset, table: Tabletop, start: Position, bearing: float, move: float
) -> Iterator[Point]:
    """The points that a move pays for on a bearing, in radians from east. The farthest first."""
    ahead = Point(start.point.x + math.cos(bearing), start.point.y + math.sin(bearing))

    def after(steps: int) -> Point:
        return start.point.toward(ahead, steps / _STEPS_PER_INCH).rounded(1)

    def cost(steps: int) -> float:
        end = after(steps)
        return route(ruleset, table, start, [end]).cost if table.holds(end) else math.inf

    most = bisect_right(range(1, int(move * _STEPS_PER_INCH) + 1), move, key=cost)
    return map(after, range(most, 0, -1))


def _stretches(table: Tabletop, leg: Line) -> Iterator[tuple[float, list[Feature]]]:
    """The leg cut wherever the terrain changes: each part's length, and what lies under it."""
    crossed = table.crossed_by(leg)
    cuts = sorted({0, 1, *(share for _, span in crossed for share in span)})
    for start, end in pairwise(cuts):
        if settled(end - start):
            under = [each for each, span in crossed if span.enters <= start and end <= span.leaves]
            yield (end - start) * math.dist(*leg), under


def _move_cost(ruleset: Ruleset, under: Sequence[Feature]) -> int:
    return max((ruleset.terrain[each.kind].move_cost for each in under), default=1)


def _level(under: Sequence[Feature]) -> float:
    return max((each.height for each in under if each.kind is Terrain.HILL), default=0)


def _walls(table: Tabletop, leg: Line) -> float:
    """A squad pays on reaching a wall, and for one only where two meet."""
    walls = sorted(
        (wall.height, settled(span.enters))
        for wall, span in table.crossed_by(leg)
        if wall.kind is Terrain.WALL
    )
    return sum({place: height for height, place in walls if place}.values())

"""Points in inches, and where a straight line meets an oval, a box or another line."""

import math
import re
from typing import NamedTuple

from pydantic import FiniteFloat

from rules.refusal import Refusal, quote

MAX_LEGS = 8

_NUMBER = r'(-?[0-9]{1,4}(?:\.[0-9]{1,2})?)["\u201d]?'
_POINT = re.compile(rf"\(?{_NUMBER} *, *{_NUMBER}\)?(?![0-9.])")
_SIZE = re.compile(rf"{_NUMBER}(?: *(?:[x×,]|by) *{_NUMBER})?", re.IGNORECASE)
_BETWEEN_POINTS = " ;>"
_GAP = 0.01  # well beyond the noise of floating point


def settled(figure: float) -> float:
    """Without the noise of floating point, so that a diagonal of exactly 12" is not over 12"."""
    return round(figure, 9)


class Point(NamedTuple):
    x: FiniteFloat  # from the west edge
    y: FiniteFloat  # from the south edge

    def __str__(self) -> str:
        return f"{self.x:g},{self.y:g}"

    def distance_to(self, other: "Point") -> float:
        return settled(math.dist(self, other))

    def toward(self, other: "Point", share: float) -> "Point":
        return Point(self.x + share * (other.x - self.x), self.y + share * (other.y - self.y))

    def rounded(self, places: int = 2) -> "Point":
        return Point(round(self.x, places) + 0.0, round(self.y, places) + 0.0)  # never -0


class Span(NamedTuple):
    """A part of a line, which runs from 0 at its start to 1 at its end."""

    enters: float
    leaves: float

    @property
    def middle(self) -> float:
        return (self.enters + self.leaves) / 2

    @property
    def share(self) -> float:
        return self.leaves - self.enters


Line = tuple[Point, Point]
Corners = tuple[Point, Point]  # southwest and northeast


def far_apart(one: Line, other: Line) -> bool:
    """Whether the boxes round two lines have a gap between them, which is quick to tell."""
    ((x1, y1), (x2, y2)), ((x3, y3), (x4, y4)) = one, other
    return (
        min(x1, x2) > max(x3, x4) + _GAP
        or min(x3, x4) > max(x1, x2) + _GAP
        or min(y1, y2) > max(y3, y4) + _GAP
        or min(y3, y4) > max(y1, y2) + _GAP
    )


def through_oval(line: Line, corners: Corners) -> Span | None:
    (x, y), (end_x, end_y) = (_from_center(point, corners) for point in line)
    across, up = end_x - x, end_y - y
    if not (square := across**2 + up**2):
        return Span(0, 1) if settled(math.hypot(x, y)) <= 1 else None
    nearest = -(x * across + y * up) / square
    room = settled(1 - (x + nearest * across) ** 2 - (y + nearest * up) ** 2)
    if room < 0:
        return None
    half = math.sqrt(max(0, nearest**2 - (x**2 + y**2 - 1) / square))
    return _within_line(nearest - half, nearest + half)


def through_box(line: Line, corners: Corners) -> Span | None:
    enters, leaves = 0.0, 1.0
    for start, end, low, high in zip(*line, *corners, strict=True):
        if start != end:
            near, far = sorted((edge - start) / (end - start) for edge in (low, high))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not low <= start <= high:
            return None
    return _within_line(enters, leaves)


def across_line(line: Line, other: Line) -> Span | None:
    """Lines that run side by side never cross."""
    start, first = line[0], other[0]
    if not (turn := settled(_cross(line, other))):
        return None
    along, along_other = (_cross((start, first), each) / turn for each in (other, line))
    return _within_line(along, along) if 0 <= settled(along_other) <= 1 else None


def _cross(one: Line, other: Line) -> float:
    (a, b), (c, d) = one, other
    return (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x)


def _from_center(point: Point, corners: Corners) -> Point:
    """On a scale that makes the oval a circle of radius 1."""
    return Point(
        *(
            (2 * at - low - high) / (high - low)
            for at, low, high in zip(point, *corners, strict=True)
        )
    )


def _within_line(enters: float, leaves: float) -> Span | None:
    span = Span(max(0, enters), min(1, leaves))
    return span if settled(span.share) >= 0 else None


def is_route(typed: str) -> bool:
    return bool(_POINT.search(typed)) and not _POINT.sub("", typed).strip(_BETWEEN_POINTS)


def parse_route(typed: str) -> tuple[Point, ...]:
    """Read `9,12`, or several such points."""
    if not is_route(typed):
        raise Refusal(
            f"{quote(typed)} is no point on the tabletop",
            "give inches from the west edge and from the south edge, like 9,12 or 9.25,12",
        )
    points = tuple(Point(float(x), float(y)).rounded() for x, y in _POINT.findall(typed))
    if len(points) > MAX_LEGS:
        raise Refusal(f"That is {len(points)} points", f"give {MAX_LEGS} at most")
    return points


def parse_point(typed: str) -> Point:
    point, *others = parse_route(typed)
    if others:
        raise Refusal(f"{quote(typed)} is more than one point", "give one, like 9,12")
    return point


def parse_size(typed: str) -> tuple[float, float]:
    """Read `8x6`, or `8` for both."""
    if not (found := _SIZE.fullmatch(typed)):
        raise Refusal(f"{quote(typed)} is no size", "give inches of width and depth, like 8x6")
    return float(found[1]), float(found[2] or found[1])

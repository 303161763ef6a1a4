"""The table, the terrain on it, and where a squad stands."""

import math
from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from pydantic import Field

from rules.frozen import Frozen
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import (
    Line,
    Point,
    Span,
    across_line,
    far_apart,
    settled,
    through_box,
    through_oval,
)
from rules.warstrike.ruleset.terms import Terrain, inches, named

MIN_SIDE, MAX_SIDE = 12, 144
MIN_AREA_SIDE = 3
MAX_HEIGHT = 24  # of one feature
MAX_ELEVATION = 2 * MAX_HEIGHT  # the top of ruins on a hill

LETTERS = tuple(map("".join, product(("", "A"), ascii_uppercase)))
MAX_FEATURES = len(LETTERS)

_SHAPES = {
    Terrain.HILL: through_oval,
    Terrain.WOODS: through_oval,
    Terrain.RUINS: through_box,
    Terrain.WALL: across_line,
}


class Position(Frozen):
    point: Point
    elevation: float = Field(default=0, ge=0, le=MAX_ELEVATION)  # above the table itself

    def distance_to(self, other: "Position") -> float:
        """In a straight line, height included."""
        return settled(math.dist((*self.point, self.elevation), (*other.point, other.elevation)))


class Feature(Frozen):
    """One piece of terrain. A hill rises from the table, and the rest stand on the ground."""

    letter: str
    kind: Terrain
    ends: Line  # of a wall, or else the southwest and northeast corners of the space that it takes
    height: float = Field(gt=0, le=MAX_HEIGHT)

    @property
    def name(self) -> str:
        return f"{named(self.kind)} {self.letter}"

    @property
    def center(self) -> Point:
        return self.ends[0].toward(self.ends[1], 0.5).rounded(3)

    @property
    def size(self) -> tuple[float, float]:
        start, end = self.ends
        return settled(end.x - start.x), settled(end.y - start.y)

    def span(self, line: Line) -> Span | None:
        return None if far_apart(line, self.ends) else _SHAPES[self.kind](line, self.ends)

    def holds(self, point: Point) -> bool:
        return self.span((point, point)) is not None


class Tabletop(Frozen):
    width: int = Field(ge=MIN_SIDE, le=MAX_SIDE)
    depth: int = Field(ge=MIN_SIDE, le=MAX_SIDE)
    features: tuple[Feature, ...] = Field(default=(), max_length=MAX_FEATURES)

    def holds(self, point: Point) -> bool:
        return 0 <= point.x <= self.width and 0 <= point.y <= self.depth

    def check_holds(self, point: Point) -> None:
        if not self.holds(point):
            raise Refusal(
                f"{point} is off the tabletop, which runs from 0,0 to {self.width},{self.depth}",
                "give a point on it, or change it with /tabletop size",
            )

    def check_fits(self, feature: Feature) -> None:
        """An area may hang over the edge, so long as its center does not."""
        is_wall = feature.kind is Terrain.WALL
        for point in feature.ends if is_wall else (feature.center,):
            self.check_holds(point)
        if is_wall and not feature.ends[0].distance_to(feature.ends[1]):
            raise Refusal("A wall needs two different ends", "give another point as to")
        sides = zip(feature.size, (self.width, self.depth), strict=True)
        if not is_wall and not all(MIN_AREA_SIDE <= side <= most for side, most in sides):
            raise Refusal(
                f"Terrain is at least {inches(MIN_AREA_SIDE)} across, and no larger than the table",
                "give another size",
            )

    def features_at(self, point: Point, kind: Terrain) -> Iterator[Feature]:
        return (each for each in self.features if each.kind is kind and each.holds(point))

    def crossed_by(self, line: Line) -> list[tuple[Feature, Span]]:
        return [(each, span) for each in self.features if (span := each.span(line))]

    def ground(self, point: Point) -> float:
        """Hills are flat on top, and where they overlap the highest counts."""
        return max((hill.height for hill in self.features_at(point, Terrain.HILL)), default=0)

    def top(self, feature: Feature, point: Point) -> float:
        return settled(feature.height + (0 if feature.kind is Terrain.HILL else self.ground(point)))

    def highest_footing(self, point: Point) -> float:
        """Ruins have a floor at any height up to their own."""
        tops = (self.top(ruins, point) for ruins in self.features_at(point, Terrain.RUINS))
        return max(tops, default=self.ground(point))

    def position(self, point: Point, elevation: float | None = None) -> Position:
        """On the ground, unless the elevation is above it."""
        return Position(point=point, elevation=max(self.ground(point), elevation or 0))

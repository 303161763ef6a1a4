"""Hex geometry. Hexes are flat-topped, and even columns sit half a hex lower than odd ones."""

import math
import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from rules.refusal import Refusal, quote

LAST = 99  # a label has two digits for each of column and row

_LABEL = re.compile(r"([0-9]{2})([0-9]{2})")


class Direction(StrEnum):
    """Clockwise, as the faces of a scatter die are."""

    NORTH = "north"
    NORTHEAST = "northeast"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    NORTHWEST = "northwest"

    @classmethod
    def of_die(cls, face: int) -> "Direction":
        return cls.NORTH.turned(face - 1)

    @property
    def bearing(self) -> int:
        return 60 * _CLOCKWISE.index(self)

    def turned(self, hexsides: int) -> "Direction":
        """Turn right, or left for a negative number."""
        return _CLOCKWISE[(_CLOCKWISE.index(self) + hexsides) % 6]

    def turns_to(self, other: "Direction") -> int:
        rightward = (other.bearing - self.bearing) // 60 % 6
        return min(rightward, 6 - rightward)


_CLOCKWISE = list(Direction)
_AXIAL_STEPS = dict(
    zip(Direction, [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], strict=True)
)


class Hex(NamedTuple):
    """A hex. Scatter can take one off the map, even to a column or row below 1."""

    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> Self:
        label = _LABEL.fullmatch(unicodedata.normalize("NFKC", text).strip())
        if label is None or "00" in label.groups():
            raise Refusal(f"{quote(text)} is not a hex", "write its column and row, like 0808")
        return cls(int(label[1]), int(label[2]))

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    def step(self, direction: Direction, hexes: int = 1) -> "Hex":
        (q, r), (dq, dr) = _axial(self), _AXIAL_STEPS[direction]
        return _from_axial(q + dq * hexes, r + dr * hexes)

    def distance(self, other: "Hex") -> int:
        (q, r), (other_q, other_r) = _axial(self), _axial(other)
        return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))

    def bearing(self, other: "Hex") -> float:
        """Degrees clockwise from north, rounded so that a line along a hexside is exact."""
        return _bearing(self, other)

    @property
    def center(self) -> tuple[float, float]:
        """East and south, where neighbors are 1 apart."""
        q, r = _axial(self)
        return q * math.sqrt(3) / 2, r + q / 2

    def direction_of(self, neighbor: "Hex") -> Direction | None:
        return next(
            (direction for direction in Direction if self.step(direction) == neighbor), None
        )

    def within(self, radius: int) -> list["Hex"]:
        """This hex and those around it, nearest first."""
        offsets = range(-radius, radius + 1)
        square = (
            Hex(self.column + across, self.row + down) for across in offsets for down in offsets
        )
        return sorted((hex_ for hex_ in square if self.distance(hex_) <= radius), key=self.distance)


@lru_cache(maxsize=4096)  # each hit asks again which side it strikes
def _bearing(start: Hex, end: Hex) -> float:
    (x, y), (end_x, end_y) = start.center, end.center
    return round(math.degrees(math.atan2(end_x - x, y - end_y)), 6) % 360


def _axial(hex_: Hex) -> tuple[int, int]:
    return hex_.column, hex_.row - (hex_.column + 1) // 2


def _from_axial(q: int, r: int) -> Hex:
    return Hex(q, r + (q + 1) // 2)

"""An amount of Battle Value."""

import math
from collections.abc import Collection

from rules.frozen import immutable


@immutable
class Value:
    points: int
    approximate: bool = False  # something in it is left out or estimated

    def __str__(self) -> str:
        return f"BV {'about ' if self.approximate else ''}{self.points:,}"


def total(values: Collection[Value]) -> Value:
    return Value(sum(each.points for each in values), any(each.approximate for each in values))


def nearest(number: float) -> int:
    """A half rounds up, even where floating point leaves it a hair short."""
    return math.floor(round(number, 6) + 0.5)

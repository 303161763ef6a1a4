"""What armor absorbs, for every kind of unit."""

from typing import NamedTuple

from rules.battletech.units.base import BaseUnit


class Absorbed(NamedTuple):
    armor: tuple[int, int]  # before and after
    through: int  # the points that it did not stop

    @property
    def points(self) -> int:
        return self.armor[0] - self.armor[1]


def absorb(unit: BaseUnit, face: str, points: int) -> Absorbed:
    """Mark damage on one face's armor. What gets through is the caller's to deal."""
    before = unit.armor[face]
    stopped = min(points, before)
    unit.armor[face] = before - stopped
    return Absorbed((before, before - stopped), points - stopped)

"""Dice that were rolled, set beside what fair dice would give."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

from rules.frozen import immutable

_FEWEST_FOR_LUCK = 10  # dice, below which their sum is too far from a bell curve
_FEWEST_A_FACE = 5  # what the chi-squared test needs to expect of each face


@dataclass
class DiceCount:
    faces: Counter[tuple[int, int]] = field(default_factory=Counter)  # by sides and face
    pairs: Counter[int] = field(default_factory=Counter)  # 2D6 rolls, by total

    def add(self, sides: int, faces: Sequence[int]) -> None:
        self.faces.update((sides, face) for face in faces)
        if (len(faces), sides) == (2, 6):
            self.pairs[sum(faces)] += 1

    def sizes(self) -> Counter[int]:
        """The number of dice, by their sides."""
        sizes: Counter[int] = Counter()
        for (sides, _), count in self.faces.items():
            sizes[sides] += count
        return sizes

    def luck(self, sides: int) -> "Luck":
        return Luck([self.faces[sides, face] for face in range(1, sides + 1)])


def pooled(tallies: Iterable[DiceCount]) -> DiceCount:
    whole = DiceCount()
    for tally in tallies:
        whole.faces.update(tally.faces)
        whole.pairs.update(tally.pairs)
    return whole


@immutable
class Luck:
    """Dice of one size."""

    counts: Sequence[int]  # of each face, from 1 up

    @property
    def sides(self) -> int:
        return len(self.counts)

    @property
    def dice(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.counts, 1)) / self.dice

    @property
    def fair_mean(self) -> float:
        return (self.sides + 1) / 2

    @property
    def percentile(self) -> float | None:
        """How often as many fair dice roll lower, with a tie counting half."""
        if self.dice < _FEWEST_FOR_LUCK:
            return None
        deviation = math.sqrt((self.sides**2 - 1) / 12 / self.dice)
        return NormalDist(self.fair_mean, deviation).cdf(self.mean)

    @property
    def as_uneven(self) -> float | None:
        """How often as many fair dice favor some faces this much, or more."""
        expected = self.dice / self.sides
        if expected < _FEWEST_A_FACE:
            return None
        chi_squared = sum((count - expected) ** 2 for count in self.counts) / expected
        # Wilson and Hilferty: the cube root of chi-squared is close to normal.
        freedom = self.sides - 1
        variance = 2 / (9 * freedom)
        return 1 - NormalDist(1 - variance, math.sqrt(variance)).cdf(
            math.cbrt(chi_squared / freedom)
        )

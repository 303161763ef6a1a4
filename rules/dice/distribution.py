"""Exact distributions, as whole-number weights, and a budget for the work of finding them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Self

from rules.dice.notation.expression import Value

_MOST_VALUES = 50_000  # bounds the memory, as a budget does the time
_BITS_A_STEP = 500  # a weight of this length doubles the cost of a step


class TooCostly(Exception):
    """The exact answer takes more work or memory than is allowed."""


class Budget:
    """Counts steps of arithmetic before they are taken. It needs no clock, so it never varies."""

    def __init__(self, steps: float = math.inf) -> None:
        self._steps = steps

    def spend(self, steps: int, bits: int, other_bits: int = 0) -> None:
        """Pay for so many products of two weights, which are of these lengths."""
        self._steps -= steps * (1 + bits / _BITS_A_STEP) * (1 + other_bits / 100)
        if self._steps < 0:
            raise TooCostly


class Distribution:
    def __init__(self, weights: Iterable[tuple[Value, int]]) -> None:
        summed: defaultdict[Value, int] = defaultdict(int)
        for value, weight in weights:
            if weight:
                summed[value] += weight
                if len(summed) > _MOST_VALUES:
                    raise TooCostly
        self.weights: Mapping[Value, int] = dict(summed)
        self.total = sum(summed.values())

    @classmethod
    def even(cls, values: Iterable[Value]) -> Self:
        return cls((value, 1) for value in values)

    @classmethod
    def mixture(cls, branches: Iterable[tuple["Distribution", int]]) -> Self:
        """One of several distributions, chosen by weight."""
        branches = list(branches)
        common = math.lcm(*(branch.total for branch, _ in branches))
        scaled = [(branch, share * (common // branch.total)) for branch, share in branches]
        return cls((v, w * scale) for branch, scale in scaled for v, w in branch.weights.items())

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def bits(self) -> int:
        return self.total.bit_length()

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * weight for value, weight in self.weights.items()), self.total)

    @property
    def variance(self) -> Fraction:
        squares = sum(value * value * weight for value, weight in self.weights.items())
        return Fraction(squares, self.total) - self.mean**2

    def chance(self, test: Callable[[Value], bool]) -> Fraction:
        return Fraction(sum(w for value, w in self.weights.items() if test(value)), self.total)

    def map(self, function: Callable[[Value], Value]) -> "Distribution":
        return Distribution((function(value), weight) for value, weight in self.weights.items())

    def combine(
        self, other: "Distribution", function: Callable[[Value, Value], Value], budget: Budget
    ) -> "Distribution":
        """A function of two values that do not depend on each other."""
        budget.spend(2 * len(self) * len(other), *sorted([self.bits, other.bits], reverse=True))
        return Distribution(
            (function(left, right), left_weight * right_weight)
            for left, left_weight in self.weights.items()
            for right, right_weight in other.weights.items()
        )

    def summed(self, count: int, budget: Budget) -> "Distribution":
        """The sum of so many whole values.

        Its weights are the coefficients of a polynomial's power. J. C. P. Miller's recurrence
        gives each from those before it, without finding any of the lower powers.
        """
        if count == 1:
            return self
        (lowest, first), *rest = sorted((int(v), w) for v, w in self.weights.items())
        terms = [(value - lowest, weight) for value, weight in rest]
        size = count * (terms[-1][0] if terms else 0)
        budget.spend(size * (len(terms) + 10), count * self.bits, self.bits)
        weights = [first**count]
        for k in range(1, size + 1):
            total = sum(((count + 1) * j - k) * w * weights[k - j] for j, w in terms if j <= k)
            weights.append(total // (k * first))
        return Distribution(enumerate(weights, count * lowest))

    def ranked(
        self, count: int, kept: range, score: Callable[[Value], Value], budget: Budget
    ) -> "Distribution":
        """The summed scores of the `kept` ranks, among `count` values sorted from the lowest up.

        The values are dealt out in order, from the end that is nearer the kept ranks. Once
        those are filled, it no longer matters how the other dice fall.
        """
        if not kept:
            return Distribution.even([0])
        downward = count - kept.start < kept.stop
        if downward:
            kept = range(count - kept.stop, count - kept.start)
        # By the number of dice dealt: the weight of each sum so far.
        dealt: list[defaultdict[Value, int]] = [defaultdict(int) for _ in range(kept.stop)]
        dealt[0][0] = 1
        finished: defaultdict[Value, int] = defaultdict(int)
        later = self.total
        for value, weight in sorted(self.weights.items(), reverse=downward):
            later -= weight
            points = score(value)
            for before in reversed(range(kept.stop)):
                sums, left = dealt[before], count - before
                budget.spend((kept.stop - before) * (len(sums) + 10), count * self.bits, count)
                filling = (weight + later) ** left - later**left
                for taken in range(1, kept.stop - before):
                    ways = math.comb(left, taken) * weight**taken
                    filling -= ways * later ** (left - taken)
                    gain = points * max(before + taken - max(before, kept.start), 0)
                    _add(dealt[before + taken], sums, gain, ways)
                _add(finished, sums, points * (kept.stop - max(before, kept.start)), filling)
        return Distribution(finished.items())


def _add(into: defaultdict[Value, int], sums: Mapping[Value, int], gain: Value, ways: int) -> None:
    for total, weight in sums.items():
        into[total + gain] += weight * ways

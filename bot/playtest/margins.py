"""Estimates from a sample of battles, each with an interval that holds 95 times in 100."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96
# Student's t as a series in 1/freedom, whose last term is fitted to one degree of freedom.
_T_SERIES = (_Z, 2.372, 2.822, 2.556, 1.590, 1.406)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The wider of the two sides. One battle gives an infinite one."""
        return max(self.value - self.low, self.high - self.value)

    @property
    def is_clear(self) -> bool:
        """Whether it lies beyond its margin from zero."""
        return abs(self.value) > self.margin


def share(count: int, total: int) -> Estimate:
    """With Wilson's interval, which holds near 0% and 100% too."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, max(middle - margin, 0), min(middle + margin, 1))


def mean(values: Sequence[float]) -> Estimate:
    return _around(fmean(values), _margin(values))


def change_in_mean(before: Sequence[float], after: Sequence[float]) -> Estimate:
    """Of paired samples: what the two battles of a seed have in common cancels out."""
    return mean(_differences(before, after))


def change_in_share(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """The margin counts one more pair each way, or a few that agree would seem a certainty."""
    differences = _differences(before, after)
    padded = mean([*differences, 1, -1])._replace(value=fmean(differences))
    return _around(padded.value, padded.margin)


def _differences(before: Sequence[float], after: Sequence[float]) -> list[float]:
    return [new - old for old, new in zip(before, after, strict=True)]


def _around(value: float, margin: float) -> Estimate:
    return Estimate(value, value - margin, value + margin)


def _margin(values: Sequence[float]) -> float:
    if not (freedom := len(values) - 1):
        return math.inf
    t = math.fsum(term / freedom**power for power, term in enumerate(_T_SERIES))
    return t * stdev(values) / math.sqrt(len(values))

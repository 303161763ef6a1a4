"""Exact odds from a rule itself: it is played once for every way that its dice can fall."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import TypeVar

from rules.dice.distribution import Budget, Distribution
from rules.dice.source import Dice, Roll

T = TypeVar("T")

# Given a roll's label and a total: a key. Totals that share a key are played as one, the highest.
Alike = Callable[[str, int], Hashable]
_Branch = tuple[int, Fraction]  # a total, and its chance


def every_path(
    play: Callable[[Dice], T], alike: Alike, budget: Budget, *, in_step: bool = False
) -> Iterator[tuple[T, Fraction]]:
    """What each play gave, and its chance. A play costs one step of the budget.

    With `in_step`, all rolls that share a label show the same. That takes far fewer plays, and
    is right for whatever depends on one of those rolls only.
    """

    @cache
    def branches(label: str, count: int, sides: int) -> list[_Branch]:
        totals = Distribution.even(range(1, sides + 1)).summed(count, Budget())
        by_key: dict[Hashable, _Branch] = {}
        for total, weight in totals.weights.items():
            key = alike(label, int(total))
            _, earlier = by_key.get(key, (0, 0))
            by_key[key] = int(total), earlier + Fraction(weight, totals.total)
        return list(by_key.values())

    waiting: list[Sequence[_Branch]] = [()]
    while waiting:
        budget.spend(1, 0)
        dice = _Path(waiting.pop(), branches, in_step=in_step)
        yield play(dice), dice.chance
        waiting += dice.not_taken


class _Path(Dice):
    """Follows a route as far as it goes, then takes each first branch and notes the others."""

    def __init__(
        self,
        route: Sequence[_Branch],
        branches: Callable[[str, int, int], list[_Branch]],
        *,
        in_step: bool,
    ) -> None:
        super().__init__(draw=lambda sides: sides)
        self.chance = Fraction(1)
        self.not_taken: list[Sequence[_Branch]] = []
        self._route = list(route)
        self._forks = 0
        self._branches = branches
        self._in_step = in_step
        self._shown: dict[tuple[str, int, int], int] = {}

    def roll(self, label: str, count: int = 2, sides: int = 6) -> Roll:
        kind = label, count, sides
        if not (self._in_step and kind in self._shown):
            self._shown[kind] = self._fork(self._branches(*kind))
        return Roll(label, self._shown[kind], (), sides)

    def _fork(self, branches: list[_Branch]) -> int:
        first, *others = branches
        if not others:
            return first[0]
        if self._forks == len(self._route):
            self.not_taken += [[*self._route, other] for other in others]
            self._route.append(first)
        total, chance = self._route[self._forks]
        self._forks += 1
        self.chance *= chance
        return total

"""Numbers to meet, with every modifier by name, and the rolls made against them."""

from fractions import Fraction
from operator import itemgetter
from typing import Annotated, Self

from pydantic import Field

from rules.dice.source import Roll
from rules.frozen import immutable

LOWEST_ROLL, HIGHEST_ROLL = 2, 12  # of 2D6
_FACES = range(1, 7)
_VALUE = itemgetter(1)  # of a term


@immutable
class TargetNumber:
    """A target number: its base, then each modifier. A bare number has one term with no name."""

    terms: Annotated[tuple[tuple[str, int], ...], Field(min_length=1)]

    @classmethod
    def of(cls, base: int, name: str = "") -> Self:
        return cls(terms=((name, base),))

    @property
    def value(self) -> int:
        return sum(map(_VALUE, self.terms))

    @property
    def chance(self) -> Fraction:
        """Of meeting it on 2D6."""
        return Fraction(sum(a + b >= self.value for a in _FACES for b in _FACES), len(_FACES) ** 2)

    def plus(self, *modifiers: tuple[str, int]) -> Self:
        """Add modifiers, leaving out those that change nothing."""
        return type(self)(terms=(*self.terms, *filter(_VALUE, modifiers)))


@immutable
class Check:
    needed: TargetNumber
    roll: Roll

    @property
    def passed(self) -> bool:
        return self.roll.total >= self.needed.value

    @property
    def margin_of_failure(self) -> int:
        """How far the roll fell short."""
        return max(0, self.needed.value - self.roll.total)

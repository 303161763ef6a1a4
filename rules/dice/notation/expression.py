"""What a roll means. Rolling it, working out its odds and putting it into words are apart."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, Self, TypeAlias

from rules.frozen import immutable

# Fractions arise only inside ceil(), floor() and round(). Any other division rounds down.
Value: TypeAlias = int | Fraction

OPERATORS: Mapping[str, Callable[[Any, Any], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "/": Fraction,
}
FUNCTIONS: Mapping[str, Callable[[Any], Value]] = {
    "": operator.pos,  # bare parentheses
    "-": operator.neg,
    "ceil": math.ceil,
    "floor": math.floor,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
}
RELATIONS: Mapping[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}

FUDGE = range(-1, 2)
DIGITS = tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7))


@immutable
class Span:
    """The values from `low` to `high`. One end may be infinite."""

    low: float = -math.inf
    high: float = math.inf

    def __contains__(self, value: Value) -> bool:
        return self.low <= value <= self.high


@immutable
class Again:
    """A reroll or an explosion: the faces that call for another die."""

    on: Sequence[int]
    chains: bool  # the new die may call for another
    merges: bool = False  # the new die adds to its parent, and the two are one die


@immutable
class Selection:
    keeps: bool  # or else drops
    end: Literal["highest", "lowest", "middle"]
    count: int

    def narrow(self, ranks: range) -> range:
        """What is left of `ranks`, which run from the lowest die up."""
        others = max(len(ranks) - self.count, 0)
        if self.end == "middle":
            return ranks[others // 2 :][: self.count]
        if self.end == "highest":
            return ranks[others:] if self.keeps else ranks[:others]
        return ranks[: self.count] if self.keeps else ranks[self.count :]


@immutable
class Pool:
    """Dice of one kind. The modifiers stand in the order in which they act."""

    count: "Expression"
    faces: Sequence[int]
    at: int  # where it starts in the text
    reroll: Again | None = None
    explode: Again | None = None
    selections: tuple[Selection, ...] = ()
    bonus: int = 0  # to each die
    successes: Span | None = None
    failures: Span | None = None

    @property
    def grows(self) -> bool:
        """Whether explosions add dice of their own."""
        return self.explode is not None and not self.explode.merges

    def kept(self, dice: int) -> range:
        """The ranks that count, among so many dice sorted from the lowest up."""
        ranks = range(dice)
        for selection in self.selections:
            ranks = selection.narrow(ranks)
        return ranks

    def total(self, values: Sequence[int]) -> Value:
        """What the kept dice add up to."""
        if self.successes is None:
            return sum(values) + self.bonus * len(values)
        return sum(map(self.score, values))

    def score(self, value: Value) -> Value:
        """What a kept die adds to the total."""
        value += self.bonus
        if self.successes is None:
            return value
        return int(value in self.successes) - bool(self.failures and value in self.failures)


@immutable
class Number:
    value: int


@immutable
class Unary:
    function: str
    operand: "Expression"


@immutable
class Binary:
    left: "Expression"
    operator: str
    right: "Expression"
    at: int


@immutable
class Labeled:
    operand: "Expression"
    label: str


Expression: TypeAlias = Number | Pool | Unary | Binary | Labeled


@immutable
class Comparison:
    relation: str
    target: Expression
    at: int


@dataclass(frozen=True, slots=True, eq=False)
class Throw:
    """One roll, perhaps repeated: what stands between semicolons. It hashes by identity."""

    text: str
    label: str
    times: int
    expression: Expression
    comparison: Comparison | None
    pools: tuple[Pool, ...]  # all that are in the expression and the comparison
    rounds_down: bool  # there is a division outside any function that rounds

    @classmethod
    def of(
        cls, text: str, label: str, times: int, total: Expression, comparison: Comparison | None
    ) -> Self:
        pools, rounds_down = [], False
        waiting = [total, comparison.target] if comparison else [total]
        for part in waiting:
            if isinstance(part, Pool):
                pools.append(part)
                waiting.append(part.count)
            elif isinstance(part, Binary):
                rounds_down |= part.operator == "//"
                waiting += (part.left, part.right)
            elif not isinstance(part, Number):
                waiting.append(part.operand)
        return cls(text, label, times, total, comparison, tuple(pools), rounds_down)

    @property
    def counts_successes(self) -> bool:
        """Whether the total is a number of successes, rather than of pips."""
        return _counts(self.expression) is True


@dataclass(frozen=True, slots=True, eq=False)
class RollRequest:
    """All that a player typed."""

    throws: tuple[Throw, ...]
    comment: str


def _counts(expression: Expression) -> bool | None:
    """A plain number takes after whatever it is added to, and so has no answer."""
    match expression:
        case Pool():
            return expression.successes is not None
        case Number():
            return None
        case Unary("", inner) | Labeled(inner):
            return _counts(inner)
        case Binary(left, "+" | "-", right):
            answers = {_counts(left), _counts(right)} - {None}
            return all(answers) if answers else None
    return False

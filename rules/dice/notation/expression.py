"""What a roll means. Rolling it, working out its odds and putting it into words are apart."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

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


@dataclass(frozen=True, slots=True)
class Span:
    """The values from `low` to `high`. One end may be infinite."""

    low: float = -math.inf
    high: float = math.inf

    def __contains__(self, value: Value) -> bool:
        return self.low <= value <= self.high


@dataclass(frozen=True, slots=True)
class Again:
    """A reroll or an explosion: the faces that call for another die."""

    on: Sequence[int]
    chains: bool  # the new die may call for another
    merges: bool = False  # the new die adds to its parent, and the two are one die


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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

    def score(self, value: Value) -> Value:
        """What a kept die adds to the total."""
        value += self.bonus
        if self.successes is None:
            return value
        return int(value in self.successes) - bool(self.failures and value in self.failures)


@dataclass(frozen=True, slots=True)
class Number:
    value: int


@dataclass(frozen=True, slots=True)
class Unary:
    function: str
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Binary:
    left: "Expression"
    operator: str
    right: "Expression"
    at: int


@dataclass(frozen=True, slots=True)
class Labeled:
    operand: "Expression"
    label: str


Expression: TypeAlias = Number | Pool | Unary | Binary | Labeled


@dataclass(frozen=True, slots=True)
class Comparison:
    relation: str
    target: Expression
    at: int


@dataclass(frozen=True, slots=True)
class Throw:
    """One roll, perhaps repeated: what stands between semicolons."""

    text: str
    label: str
    times: int
    expression: Expression
    comparison: Comparison | None

    def parts(self) -> Iterator[Expression]:
        yield from parts(self.expression)
        if self.comparison:
            yield from parts(self.comparison.target)

    @property
    def counts_successes(self) -> bool:
        """Whether the total is a number of successes, rather than of pips."""
        return _counts(self.expression) is True


@dataclass(frozen=True, slots=True)
class Request:
    """All that a player typed."""

    throws: tuple[Throw, ...]
    comment: str


def parts(expression: Expression) -> Iterator[Expression]:
    """The expression and all that is inside it."""
    waiting = [expression]
    while waiting:
        yield (part := waiting.pop())
        match part:
            case Binary(left, _, right):
                waiting += (right, left)
            case Pool(inner) | Unary(_, inner) | Labeled(inner):
                waiting.append(inner)


def _counts(expression: Expression) -> bool | None:
    """A plain number takes after whatever it is added to, and so has no answer."""
    match expression:
        case Number():
            return None
        case Pool():
            return expression.successes is not None
        case Unary("", inner) | Labeled(inner):
            return _counts(inner)
        case Binary(left, "+" | "-", right):
            answers = {_counts(left), _counts(right)} - {None}
            return all(answers) if answers else None
    return False

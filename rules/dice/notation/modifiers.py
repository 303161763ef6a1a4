"""What each modifier does to a pool, where the bots that players come from disagree."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from rules.dice.notation.expression import Again, Pool, Selection, Span
from rules.dice.notation.fault import Fault

_PIECES = re.compile(r"([a-z!]+|>>|<<|\+\+|--) ?([<>=]*)(\d*)")
_ENDS: Mapping[str, Literal["highest", "lowest", "middle"]] = {
    "h": "highest",
    "l": "lowest",
    "m": "middle",
    "k": "highest",
    "d": "lowest",
}


class _Modifier(NamedTuple):
    """`ro<3` has the word `ro`, the relation `<` and the number 3."""

    word: str
    relation: str
    number: int | None
    at: int

    def span(self, unless_told: str) -> Span:
        assert self.number is not None
        relation = self.relation or unless_told
        low = {">": self.number + 1, ">=": self.number, "=": self.number}.get(relation, -math.inf)
        high = {"<": self.number - 1, "<=": self.number, "=": self.number}.get(relation, math.inf)
        return Span(low, high)

    def only_one(self, earlier: object, what: str) -> None:
        if earlier:
            raise Fault(self.at, f"These dice have a second {what}", "give them one")


def modify(pool: Pool, kind: str, text: str, at: int) -> Pool:
    """Apply one modifier. Its kind is the name that the grammar gives it."""
    pieces = _PIECES.fullmatch(text.lower())
    assert pieces
    word, relation, number = pieces.groups()
    return _KINDS[kind](pool, _Modifier(word, relation, int(number) if number else None, at))


def _again(pool: Pool, span: Span, modifier: _Modifier, verb: str, *, chains: bool) -> Again:
    on = pool.faces[bisect_left(pool.faces, span.low) : bisect_right(pool.faces, span.high)]
    if not on:
        remedy = f"name a face from {pool.faces[0]} to {pool.faces[-1]}"
        if modifier.relation:
            remedy += f", or put a space before {modifier.relation} to compare the total"
        raise Fault(modifier.at, f"No face would {verb}", remedy)
    if chains and len(on) == len(pool.faces):
        raise Fault(modifier.at, f"Every face would {verb} forever", "leave a face that stops it")
    return Again(on, chains, merges=modifier.word == "!!")


def _reroll(pool: Pool, modifier: _Modifier) -> Pool:
    modifier.only_one(pool.reroll, "reroll")
    span = modifier.span("=" if modifier.word in ("ro", "rr") else "<=")
    chains = modifier.word in ("rr", "ir")
    return replace(pool, reroll=_again(pool, span, modifier, "be rerolled", chains=chains))


def _explode(pool: Pool, modifier: _Modifier) -> Pool:
    modifier.only_one(pool.explode, "explosion")
    span = Span(pool.faces[-1]) if modifier.number is None else modifier.span(">=")
    chains = modifier.word != "e"
    return replace(pool, explode=_again(pool, span, modifier, "explode", chains=chains))


def _select(pool: Pool, modifier: _Modifier) -> Pool:
    count = 1 if modifier.number is None else modifier.number
    selection = Selection(modifier.word[0] == "k", _ENDS[modifier.word[-1]], count)
    modifier.only_one(selection.keeps and any(s.keeps for s in pool.selections), "keep")
    drops_first = sorted([*pool.selections, selection], key=lambda s: s.keeps)
    return replace(pool, selections=tuple(drops_first))


def _add_to_each(pool: Pool, modifier: _Modifier) -> Pool:
    assert modifier.number is not None
    sign = 1 if modifier.word == "++" else -1
    return replace(pool, bonus=pool.bonus + sign * modifier.number)


def _count_successes(pool: Pool, modifier: _Modifier) -> Pool:
    modifier.only_one(pool.successes, "count")
    return replace(pool, successes=modifier.span("<=" if modifier.word in ("tl", "<<") else ">="))


def _count_failures(pool: Pool, modifier: _Modifier) -> Pool:
    modifier.only_one(pool.failures, "count of failures")
    if pool.successes is None:
        raise Fault(modifier.at, "Failures need successes to cancel", "count first, as in 6d6t5f1")
    low_is_good = pool.successes.low == -math.inf
    return replace(pool, failures=modifier.span(">=" if low_is_good else "<="))


_KINDS: Mapping[str, Callable[[Pool, _Modifier], Pool]] = {
    "REROLL": _reroll,
    "EXPLODE": _explode,
    "SELECT": _select,
    "EACH": _add_to_each,
    "SUCCESS": _count_successes,
    "FAILURE": _count_failures,
}

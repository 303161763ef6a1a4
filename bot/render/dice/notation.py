"""Notation put into words, so that a player can see how it was read."""

import math
from collections.abc import Callable, Sequence

from bot.base.markdown import escape, signed
from rules.dice.notation.expression import (
    DIGITS,
    FUDGE,
    Binary,
    Expression,
    Labeled,
    Number,
    Pool,
    Span,
    Throw,
    Unary,
)
from rules.names import listed

SIGNS = {"-": "−", "*": "×", "/": "÷", "//": "÷", ">=": "≥", "<=": "≤", "<": "\\<"}


def number(value: int) -> str:
    return f"{value:,}" if value >= 0 else f"−{-value:,}"


def written(expression: Expression, pool: Callable[[Pool], str]) -> str:
    """An expression's arithmetic, from left to right, around whatever stands for each pool."""
    match expression:
        case Pool():
            return pool(expression)
        case Number(value):
            return number(value)
        case Binary(left, sign, right):
            return f"{written(left, pool)} {SIGNS.get(sign, sign)} {written(right, pool)}"
        case Unary("-", operand):
            return f"−{written(operand, pool)}"
        case Unary(function, operand):
            return f"{function}({written(operand, pool)})"
        case Labeled(operand, label):
            return f"{written(operand, pool)} {escape(label)}".rstrip()


def reading(throw: Throw) -> str:
    """A throw in words, or nothing where it can be read in one way only."""
    if not (throw.rounds_down or throw.times > 1 or any(map(_clauses, throw.pools))):
        return ""
    alone = isinstance(throw.expression, Pool)
    words = written(throw.expression, _pool_in_words if alone else _enclosed)
    if comparison := throw.comparison:
        relation = SIGNS.get(comparison.relation, comparison.relation)
        words += f", total {relation} {written(comparison.target, _enclosed)}"
    repeats = f"{throw.times} rolls of " if throw.times > 1 else ""
    rounding = ", rounding each division down" if throw.rounds_down else ""
    return f"{repeats}{words}{rounding}"


def _enclosed(pool: Pool) -> str:
    words = _pool_in_words(pool)
    return f"({words})" if ", " in words else words


def _pool_in_words(pool: Pool) -> str:
    sides = "F" if pool.faces is FUDGE else pool.faces[-1]
    count = "" if pool.faces is DIGITS else written(pool.count, _enclosed)
    return ", ".join([f"{count}d{sides}", *_clauses(pool)])


def _clauses(pool: Pool) -> list[str]:
    clauses = ["two d6 as tens and ones"] if pool.faces is DIGITS else []
    if rule := pool.reroll:
        clauses.append(f"reroll {_faces(rule.on)} {'until clear' if rule.chains else 'once'}")
    if rule := pool.explode:
        how = "again and again" if rule.chains else "once"
        clauses.append(f"explode {_faces(rule.on)} {how}{' into one die' if rule.merges else ''}")
    clauses += [f"{'keep' if s.keeps else 'drop'} the {s.end} {s.count}" for s in pool.selections]
    if pool.bonus:
        clauses.append(f"{signed(pool.bonus)} to each die")
    if pool.successes:
        clauses.append(f"count {_span(pool.successes)}")
    if pool.failures:
        clauses.append(f"take one off for each {_span(pool.failures)}")
    return clauses


def _faces(faces: Sequence[int]) -> str:
    if len(faces) > 2:
        return f"{number(faces[0])} to {number(faces[-1])}"
    return listed([f"{number(face)}s" for face in faces])


def _span(span: Span) -> str:
    if span.high == math.inf:
        return f"{number(int(span.low))}+"
    return f"{number(int(span.high))}{' or less' if span.low == -math.inf else ''}"

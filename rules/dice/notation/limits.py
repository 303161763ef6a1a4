"""All that can go wrong with a roll is found before the first die, so no error is a reroll."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from rules.dice.notation.expression import (
    DIGITS,
    FUNCTIONS,
    OPERATORS,
    Again,
    Binary,
    Expression,
    Labeled,
    Number,
    Pool,
    Throw,
    Unary,
    Value,
)
from rules.dice.notation.fault import Fault
from rules.dice.source import MAX_DICE

MAX_LENGTH = 1_000
MAX_NESTING = 20
MAX_OPERATORS = 100
MAX_POOL = 1_000
MAX_REPEATS = 100
MAX_SIDES = 10_000
MAX_TOTAL = 10**12

_STRUCTURE = re.compile(r"\[[^\]]*\]|[-+*/()]")
_FEWEST_IN_A_POOL = 3  # from which `>=` may have been meant to count dice
_COUNTS = {">=": "t", "<=": "tl"}


def check_structure(text: str) -> None:
    """Keeps the tree shallow enough to walk by recursion."""
    depth = operators = 0
    for found in _STRUCTURE.finditer(text):
        depth += (found[0] == "(") - (found[0] == ")")
        operators += found[0] not in ("(", ")")
        if depth > MAX_NESTING:
            raise Fault(
                found.start(), "The nesting is too deep", f"use {MAX_NESTING} levels at most"
            )
        if operators > MAX_OPERATORS:
            remedy = f"use {MAX_OPERATORS} operators and labels at most"
            raise Fault(found.start(), "The roll is too long", remedy)


def check_throw(throw: Throw) -> None:
    if not throw.pools:
        raise Fault(0, "There are no dice", "write them like 2d6 or d20")
    if not 1 <= throw.times <= MAX_REPEATS:
        raise Fault(0, "The roll cannot be repeated so", f"repeat it 1 to {MAX_REPEATS} times")
    bounds(throw.expression)
    if throw.comparison:
        bounds(throw.comparison.target)
        _check_comparison(throw)


def dice_needed(throw: Throw) -> int:
    """The most dice that a throw takes."""
    first = sum(_counts(pool)[1] * dice_for_one(pool.faces) for pool in throw.pools)
    return throw.times * first + spare_dice(throw)


@lru_cache(maxsize=1024)
def spare_dice(throw: Throw) -> int:
    """The most that its rerolls and explosions take: so many that nobody will see them run out."""
    spare = 0.0
    for pool in throw.pools:
        dice = throw.times * _counts(pool)[1]
        extra = _extra(dice, pool.reroll, pool.faces) + _extra(dice, pool.explode, pool.faces)
        spare += extra * dice_for_one(pool.faces)
    return math.ceil(spare)


def dice_for_one(faces: Sequence[int]) -> int:
    return 2 if faces is DIGITS else 1


def _extra(dice: int, again: Again | None, faces: Sequence[int]) -> float:
    if again is None or not again.chains:
        return dice if again else 0
    chance = len(again.on) / len(faces)
    # Eight deviations over the mean, and room for the long tail of a single chain.
    return (dice * chance + 8 * math.sqrt(dice * chance) + 30) / (1 - chance)


def bounds(expression: Expression, at: int = 0) -> tuple[Value, Value]:
    """Limits that the value cannot pass. It may not be able to reach them."""
    corners: Sequence[Value]
    match expression:
        case Pool(at=at):
            corners = _pool_corners(expression)
        case Number(value):
            corners = [value]
        case Labeled(operand):
            corners = bounds(operand, at)
        case Unary(function, operand):
            corners = [FUNCTIONS[function](end) for end in bounds(operand, at)]
        case Binary(left, sign, right, at):
            lefts, rights = bounds(left, at), bounds(right, at)
            if "/" in sign and rights[0] <= 0 <= rights[1]:
                raise Fault(at, "This could divide by zero", "divide by something that is never 0")
            corners = [OPERATORS[sign](*pair) for pair in product(lefts, rights)]
    low, high = min(corners), max(corners)
    if low < -MAX_TOTAL or high > MAX_TOTAL:
        raise Fault(at, "The total could be too large", f"keep it within {MAX_TOTAL:,}")
    return low, high


def _counts(pool: Pool) -> tuple[int, int]:
    """The fewest and the most dice that a pool starts with."""
    if isinstance(pool.count, Number):
        return pool.count.value, pool.count.value
    low, high = bounds(pool.count, pool.at)
    return max(int(low), 0), max(int(high), 0)


def _pool_corners(pool: Pool) -> Sequence[Value]:
    fewest, most = _counts(pool)
    if not 1 <= most <= MAX_POOL:
        cause = "There could be too many dice" if most else "There are no dice"
        raise Fault(pool.at, cause, f"roll 1 to {MAX_POOL:,} in one term")
    chain = 1 if pool.explode is None else MAX_DICE if pool.explode.chains else 2
    most, merged = (most * chain, 1) if pool.grows else (most, chain)
    if pool.selections:
        if not pool.kept(most) or pool.selections[-1].count > most:
            remedy = "keep at least one die and no more than you roll, and join other dice with +"
            raise Fault(pool.at, "These dice cannot be kept or dropped so", remedy)
        fewest, most = len(pool.kept(fewest)), len(pool.kept(most))
    if pool.successes:
        return -most if pool.failures else 0, most
    low = min(pool.faces[0], pool.faces[0] * merged) + pool.bonus
    high = pool.faces[-1] * merged + pool.bonus
    return fewest * low, most * low, fewest * high, most * high


def _check_comparison(throw: Throw) -> None:
    """`10d6>=4` counts dice on Roll20 and tests the total elsewhere, so it is not guessed at."""
    pool, comparison = throw.expression, throw.comparison
    assert comparison
    pool = pool.operand if isinstance(pool, Labeled) else pool
    target = comparison.target
    target = target.operand if isinstance(target, Labeled) else target
    if not (isinstance(pool, Pool) and isinstance(target, Number)) or pool.successes:
        return
    kept = len(pool.kept(_counts(pool)[1]))
    if kept >= _FEWEST_IN_A_POOL and target.value in pool.faces:
        start = pool.at if isinstance(pool.count, Number) else throw.text.index("(")
        dice = throw.text[start : comparison.at].partition("[")[0].strip()
        relation = comparison.relation
        count = f"{dice}{_COUNTS.get(relation, f't{relation}')}{target.value}"
        remedy = f"write {count} to count, or ({dice}){relation}{target.value} for the total"
        raise Fault(comparison.at, "This could count dice or test their total", remedy)

"""The odds of a throw: exact where that is quick, and otherwise an estimate that says so."""

import math
import operator
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from rules.dice.distribution import Budget, Distribution, TooCostly
from rules.dice.notation.expression import (
    FUNCTIONS,
    OPERATORS,
    RELATIONS,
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
from rules.dice.notation.limits import dice_needed
from rules.dice.rolling import roll_once
from rules.dice.source import Dice, Draw
from rules.frozen import immutable
from rules.refusal import Refusal

NEGLIGIBLE = 1e-12  # the chance, for each die, of a chain of explosions longer than is followed
_STEPS = 4_000_000
_STEPS_A_FRACTION = 10
_SAMPLED_DICE = 1_000_000
_DICE_A_POOL = 10  # what a pool costs a trial, beside its dice; a character counts as one
_FEWEST_TRIALS, _MOST_TRIALS = 400, 20_000


@immutable
class Odds:
    """The odds of one repeat of a throw."""

    totals: Distribution
    chance: Fraction | None  # of success, when there is a comparison
    trials: int | None = None  # the number of rolls behind an estimate


def odds(throw: Throw, draw: Draw) -> Odds:
    try:
        return exact_odds(throw, Budget(_STEPS))
    except TooCostly:
        return estimated_odds(throw, draw)


def exact_odds(throw: Throw, budget: Budget) -> Odds:
    totals = _solve(throw.expression, budget)
    if throw.comparison is None:
        return Odds(totals, None)
    targets = _solve(throw.comparison.target, budget)
    passed = totals.combine(targets, RELATIONS[throw.comparison.relation], budget)
    return Odds(totals, passed.chance(bool))


def estimated_odds(throw: Throw, draw: Draw) -> Odds:
    cost = dice_needed(replace(throw, times=1)) + len(throw.text) + _DICE_A_POOL * len(throw.pools)
    trials = min(_SAMPLED_DICE // cost // 100 * 100, _MOST_TRIALS)
    if trials < _FEWEST_TRIALS:
        most = _SAMPLED_DICE // _FEWEST_TRIALS
        raise Refusal("Those odds are too costly even to estimate", f"use under {most:,} dice")
    totals: Counter[Value] = Counter()
    successes = 0
    for _ in range(trials):
        outcome = roll_once(throw, Dice(draw=draw))
        totals[outcome.total] += 1
        successes += bool(outcome.success)
    chance = Fraction(successes, trials) if throw.comparison else None
    return Odds(Distribution(totals.items()), chance, trials)


def _solve(expression: Expression, budget: Budget) -> Distribution:
    match expression:
        case Number(value):
            return Distribution.even([value])
        case Labeled(operand):
            return _solve(operand, budget)
        case Unary(function, operand):
            inner = _solve(operand, budget)
            budget.spend(_STEPS_A_FRACTION * len(inner), inner.bits)
            return inner.map(FUNCTIONS[function])
        case Binary(left, sign, right):
            lefts, rights = _solve(left, budget), _solve(right, budget)
            if sign == "/" or Fraction in map(type, [*lefts.weights, *rights.weights]):
                budget.spend(2 * _STEPS_A_FRACTION * len(lefts) * len(rights), 0)
            return lefts.combine(rights, OPERATORS[sign], budget)
        case Pool():
            return _solve_pool(expression, budget)


def _solve_pool(pool: Pool, budget: Budget) -> Distribution:
    if pool.grows and pool.selections:
        raise TooCostly  # the dice that are ranked depend on each other
    counts = _solve(pool.count, budget).map(lambda count: max(count, 0))
    budget.spend(10 * len(pool.faces), 0)
    die = _rerolled(pool)
    if pool.explode:
        die = _exploded(die, pool, pool.score if pool.grows else int, budget)
    if not (pool.grows or pool.selections):
        die = die.map(pool.score)

    def total(count: int) -> Distribution:
        if pool.selections:
            return die.ranked(count, pool.kept(count), pool.score, budget)
        return die.summed(count, budget)

    branches = [(total(int(count)), weight) for count, weight in counts.weights.items()]
    if len(branches) == 1:
        return branches[0][0]
    bits = max(branch.bits for branch, _ in branches)
    budget.spend(sum(len(branch) for branch, _ in branches), bits, bits)
    return Distribution.mixture(branches)


def _rerolled(pool: Pool) -> Distribution:
    rule = pool.reroll
    if rule is None:
        return Distribution.even(pool.faces)
    standing = [face for face in pool.faces if face not in rule.on]
    if rule.chains:
        return Distribution.even(standing)
    at_first = [(face, len(pool.faces)) for face in standing]
    return Distribution([*at_first, *((face, len(rule.on)) for face in pool.faces)])


def _exploded(
    first: Distribution, pool: Pool, score: Callable[[Value], Value], budget: Budget
) -> Distribution:
    """The summed scores of a die and of all that it sets off, built from the last die back."""
    rule = pool.explode
    assert rule
    fresh = Distribution.even(pool.faces)
    rest = fresh.map(score)
    for die in [*[fresh] * (_depth(rule, pool) - 1), first]:
        budget.spend(2 * len(die), rest.bits)
        stops = [(score(f), w * rest.total) for f, w in die.weights.items() if f not in rule.on]
        bursts = Distribution((score(f), w) for f, w in die.weights.items() if f in rule.on)
        rest = Distribution([*stops, *bursts.combine(rest, operator.add, budget).weights.items()])
    return rest


def _depth(rule: Again, pool: Pool) -> int:
    """How many explosions in a row are followed."""
    return math.ceil(math.log(NEGLIGIBLE, len(rule.on) / len(pool.faces))) if rule.chains else 1

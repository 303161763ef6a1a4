"""Exact odds, checked against icepool, and against the dice that /roll rolls."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, reject
from icepool import d, d6

from rules.dice.distribution import Budget, TooCostly
from rules.dice.notation.reading import read
from rules.dice.odds import exact_odds, odds
from rules.dice.rolling import roll_once
from rules.dice.source import Dice
from rules.refusal import Refusal
from tests.support.dice import expressions
from tests.support.table import seeded_draw


def solved(text):
    return exact_odds(read(text).throws[0], Budget())


def chances(totals):
    return {value: Fraction(weight, totals.total) for value, weight in totals.weights.items()}


ORACLE = {
    "2d6": 2 @ d6,
    "30d6": 30 @ d6,
    "2d6*1d4-1d8": (2 @ d6) * d(4) - d(8),
    "-2d6/1d3": -(2 @ d6) // d(3),
    "ceil(2d6/3)": -(-(2 @ d6) // 3),
    "4dF": 4 @ (d(3) - 2),
    "d66": 10 * d6 + d6,
    "4d6k3": d6.highest(4, 3),
    "40d10kl2": d(10).lowest(40, 2),
    "7d8km3": d(8).middle(7, 3),
    "6d6dh1dl2": d6.pool(6)[2:-1].sum(),
    "6d6dh2dl1": d6.pool(6)[1:-2].sum(),
    "4d6k3++1": d6.highest(4, 3) + 3,
    "3d6r2": 3 @ d6.reroll([1, 2], depth=1),
    "3d6rr2": 3 @ d6.reroll([2], depth="inf"),
    "4d6ro1k3": d6.reroll([1], depth=1).highest(4, 3),
    "3d6e5": 3 @ d6.explode([5, 6], depth=1),
    "2d6!": 2 @ d6.explode(depth=16),
    "3d6!!k2": d6.explode(depth=16).highest(3, 2),
    "2d6r1e": 2 @ d6.reroll([1], depth=1).map(lambda face: face + d6 if face == 6 else face),
    "10d6t4": 10 @ (d6 >= 4),
    "5d6+1 t4": 5 @ (d6 >= 3),
    "6d6t5f1": 6 @ d6.map(lambda face: (face >= 5) - (face == 1)),
    "5d6k3t4": d6.map(lambda face: int(face >= 4)).highest(5, 3),
    "3d6e t5": 3 @ d6.map(lambda face: 1 + (d6 >= 5) if face == 6 else int(face == 5)),
    "(1d3)d6": d(3) @ d6,
    "(1d4-1)d6k2": d(4).map(lambda n: d6.highest(n - 1, min(n - 1, 2)) if n > 1 else 0),
}


@pytest.mark.parametrize("text", ORACLE)
def test_every_total_has_the_chance_that_icepool_gives(text):
    die = ORACLE[text]
    assert chances(solved(text).totals) == {value: die.probability(value) for value in die}


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("2d6>=8", 2 @ d6 >= 8),
        ("2d20kh<5", d(20).highest(2) < 5),
        ("1d8+1>2d4", d(8) + 1 > 2 @ d(4)),
    ],
)
def test_the_chance_of_success(text, oracle):
    assert solved(text).chance == oracle.probability(True)


def test_a_large_pool_is_exact():
    found = odds(read("100d100").throws[0], draw=None)
    assert (found.totals.mean, found.totals.variance) == (5050, Fraction(100 * 9999, 12))
    assert found.totals.total == 100**100


@given(expressions)
def test_the_odds_are_those_of_the_dice_that_are_rolled(text):
    try:
        throw = read(text).throws[0]
        totals = exact_odds(throw, Budget(200_000)).totals
    except (Refusal, TooCostly):
        reject()
    draw, trials = seeded_draw(1), 200
    rolled = Counter(roll_once(throw, Dice(draw=draw)).total for _ in range(trials))
    assert rolled.keys() <= totals.weights.keys()
    error = Fraction(sum(rolled.elements()), trials) - totals.mean
    assert error**2 <= 25 * totals.variance / trials


def test_what_cannot_be_solved_is_estimated():
    found = odds(read("1d6!kh>=6").throws[0], seeded_draw(1))
    assert found.trials == found.totals.total > 10_000
    assert found.chance == pytest.approx(1 / 6, abs=0.01)


def test_a_million_different_totals_are_too_many_to_keep():
    with pytest.raises(TooCostly):
        solved("1d10000*1000+1d100")


def test_what_cannot_be_estimated_is_refused_before_any_die():
    with pytest.raises(Refusal, match="2,500 dice"):
        odds(read("1000d10000+1000d10000+1000d10000").throws[0], draw=None)

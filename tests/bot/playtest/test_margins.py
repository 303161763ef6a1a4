import math
from random import Random

import pytest

from bot.playtest.margins import change_in_mean, change_in_share, mean, share


@pytest.mark.parametrize(
    ("count", "total", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_a_share_has_wilsons_interval(count, total, low, high):
    assert share(count, total) == pytest.approx((count / total, low, high), abs=1e-4)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (100, 1.984)])
def test_a_mean_has_students_margin(size, t):
    assert mean([4, 6] * (size // 2)).margin == pytest.approx(t / math.sqrt(size - 1), rel=0.003)


def test_one_battle_shows_nothing():
    change = change_in_mean([1], [100])
    assert (change.value, change.margin, change.is_clear) == (99, math.inf, False)


def test_pairing_finds_a_small_change_among_large_differences():
    before = [10, 200, 35, 90, 400, 5]
    change = change_in_mean(before, [12, 203, 37, 93, 402, 8])
    assert (change.value, change.is_clear) == (2.5, True)
    assert change.margin < mean(before).margin / 100


@pytest.mark.parametrize(("battles", "is_clear"), [(4, False), (12, True)])
def test_a_few_battles_that_all_agree_are_no_proof(battles, is_clear):
    assert change_in_share([False] * battles, [True] * battles).is_clear == is_clear


@pytest.mark.parametrize("battles", [10, 60])
def test_the_margin_holds_the_true_change_in_wins_about_95_times_in_100(battles):
    chance, held = Random(1), 0
    for _ in range(500):
        before, after = ([chance.random() < p for _ in range(battles)] for p in (0.5, 0.7))
        change = change_in_share(before, after)
        held += change.low <= 0.2 <= change.high
    assert 0.93 <= held / 500 <= 0.995

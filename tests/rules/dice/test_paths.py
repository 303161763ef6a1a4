from collections import Counter
from fractions import Fraction

import pytest
from icepool import d6

from rules.dice.distribution import Budget, TooCostly
from rules.dice.paths import every_path


def attack(dice):
    if dice.roll("to-hit").total < 8:
        return 0
    return dice.roll("damage", 1).total + dice.roll("damage", 1).total


def test_a_rule_is_played_for_every_way_that_the_dice_fall():
    def alike(label, total):
        return total >= 8 if label == "to-hit" else total

    paths = list(every_path(attack, alike, Budget()))
    chances = Counter()
    for damage, chance in paths:
        chances[damage] += chance
    oracle = (2 @ d6 >= 8).if_else(2 @ d6, 0)
    assert chances == {damage: oracle.probability(damage) for damage in oracle}
    assert len(paths) == 1 + 36


def test_rolls_in_step_show_the_same():
    paths = every_path(
        attack, lambda label, n: n if label == "damage" else None, Budget(), in_step=True
    )
    assert dict(paths) == dict.fromkeys([2, 4, 6, 8, 10, 12], Fraction(1, 6))


def test_the_plays_are_limited():
    with pytest.raises(TooCostly):
        list(every_path(attack, lambda label, total: total, Budget(100)))

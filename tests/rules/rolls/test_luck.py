import pytest
from icepool import d6

from rules.rolls.luck import Luck


@pytest.mark.parametrize("counts", [[2, 2, 2, 2, 1, 1], [0, 1, 1, 2, 3, 3], [9, 5, 5, 5, 4, 2]])
def test_the_percentile_is_within_a_point_of_the_exact_one(counts):
    sums, total = sum(counts) @ d6, sum(face * n for face, n in enumerate(counts, 1))
    exact = sums.probability("<", total) + sums.probability(total) / 2
    assert Luck(counts).percentile == pytest.approx(float(exact), abs=0.01)


def test_unevenness_follows_the_chi_squared_table():
    # Chi-squared is 11.4 with five degrees of freedom, where the 5% point is 11.07.
    assert Luck([17, 3, 12, 8, 12, 8]).as_uneven == pytest.approx(0.05, abs=0.01)


def test_a_few_dice_say_nothing():
    luck = Luck([3, 0, 0, 0, 0, 0])
    assert (luck.mean, luck.percentile, luck.as_uneven) == (1, None, None)

from fractions import Fraction

from rules.audience import Viewer
from rules.battletech.artillery.odds import forecast
from rules.battletech.artillery.orders import Order
from rules.dice.distribution import Budget
from rules.snapshot import Snapshot


def test_odds_that_cost_too_much_fall_back_on_the_target_alone():
    empty = Snapshot([], {}, Viewer("ada"))
    found = forecast(empty, "Thumper", Order(target="mech", to_hit=7), Budget(0))
    assert found.chance == Fraction(21, 36)
    assert "left out" in found.notes[0].step.text

from bot.render.warstrike.dice import faces, kill_rolls
from rules.dice.source import Roll


def rolls(*totals, entered=False):
    return [Roll("hit", total, (total,), 6, entered) for total in totals]


def test_a_few_dice_are_listed_and_forty_are_tallied():
    assert faces(rolls(3, 1, 6, entered=True)) == "`3 1 6`✎"
    assert faces(rolls(*[6, 1, 1, 4] * 10)) == "`1s:20, 4s:10, 6s:10`"


def test_kill_dice_stay_in_their_handfuls():
    assert kill_rolls([rolls(1, 4), rolls(5, 2)]) == "`1,4 5,2`"
    assert kill_rolls([rolls(1, 4), rolls(5, 2)] * 4) == "highest die `4s:4, 5s:4`"

from collections import Counter
from contextlib import suppress

import pytest

from rules.audience import BYSTANDER, REFEREE
from rules.dice.entered import parse_entered
from rules.dice.source import WORDS, Dice, even_draw, fair_draw
from rules.refusal import Refusal


@pytest.mark.parametrize("sides", [1, 6, 7, 100, 10_000])
def test_every_face_has_as_many_words_as_any_other(sides):
    draw, faces = even_draw(iter(range(WORDS))), Counter()
    with suppress(StopIteration):
        while True:
            faces[draw(sides)] += 1
    assert faces == dict.fromkeys(range(1, sides + 1), WORDS // sides)


def test_the_system_gives_every_face_and_never_runs_dry():
    assert {fair_draw(6) for _ in range(10_000)} == {1, 2, 3, 4, 5, 6}


def test_a_handful_takes_entered_dice_first():
    dice = Dice(parse_entered("die=4+5"), draw=lambda sides: 2)
    rolls = dice.handful("die", 4, range(1, 7))
    assert [(r.faces, r.entered) for r in rolls] == [((4,), True), ((5,), True), ((2, 2), False)]


def test_a_total_is_no_face():
    with pytest.raises(Refusal, match="one value for each die, from 1 to 6"):
        Dice(parse_entered("die=7")).handful("die", 2, range(1, 7))


def test_rolls_can_be_kept_from_the_table():
    dice = Dice(draw=lambda sides: 1)
    with dice.known_to(REFEREE):
        dice.roll("mine")
    dice.roll("to-hit")
    assert [roll.label for roll in dice.seen_by(BYSTANDER)] == ["to-hit"]


def test_a_secret_block_ends_with_an_exception_and_its_rolls_stay_secret():
    dice = Dice(parse_entered("to-hit=9"))
    dice.guard(lambda team: True)
    with suppress(Refusal), dice.known_to(REFEREE):
        dice.roll("mine")
        raise Refusal("No")
    assert dice.roll("to-hit").entered
    assert [roll.label for roll in dice.seen_by(BYSTANDER)] == ["to-hit"]


def test_another_teams_block_ends_with_an_exception():
    dice = Dice(parse_entered("to-hit=9"))
    dice.guard(lambda team: team != "red")
    with suppress(Refusal), dice.rolled_by("red"):
        raise Refusal("No")
    assert dice.roll("to-hit").entered

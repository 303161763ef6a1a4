import pytest
from hypothesis import given, settings

from rules.audience import BYSTANDER
from rules.dice.notation.limits import bounds, dice_needed
from rules.dice.notation.reading import read
from rules.dice.rolling import Die, roll
from rules.dice.source import Dice
from rules.refusal import Refusal
from tests.support.dice import any_text, scripted
from tests.support.table import seeded_draw

TOTALS = [
    ("2D6+3", [4, 5], 12),
    ("d20", [7], 7),
    ("(2d6+1)*2", [1, 2], 8),
    ("1d6+2*3-1", [1], 6),
    ("10-1d6-2", [3], 5),
    ("-1d4+10", [3], 7),
    ("2d6 × 2 − 1", [1, 2], 5),
    ("4d6k3", [1, 3, 5, 6], 14),
    ("4d6 K3", [1, 3, 5, 6], 14),
    ("2d20kh", [4, 17], 17),
    ("2d20kl", [17, 4], 4),
    ("4d6km2", [6, 1, 3, 5], 8),
    ("4d6d1", [1, 3, 5, 6], 14),
    ("4d6 d1", [1, 3, 5, 6], 14),
    ("4d6dl1", [1, 3, 5, 6], 14),
    ("4d6pl1", [1, 3, 5, 6], 14),
    ("4d6dh1", [1, 3, 5, 6], 9),
    ("4d6ph1", [1, 3, 5, 6], 9),
    ("4d6dh1dl1", [1, 3, 5, 6], 8),
    ("4d6k2dh1", [1, 3, 5, 6], 8),
    ("4d6+2 k3", [1, 3, 5, 6], 16),
    ("1d6!", [6, 6, 2], 14),
    ("2d6!5", [5, 1, 6, 4], 16),
    ("2d6!>4", [4, 5, 1], 10),
    ("2d6!=5", [6, 5, 1], 12),
    ("1d6e", [6, 6], 12),
    ("2d6e5", [5, 6, 6, 5], 22),
    ("1d6 ie5", [5, 6, 1], 12),
    ("2d6!k1", [6, 3, 4], 6),
    ("2d6!!k1", [6, 3, 4], 10),
    ("2d6r2", [1, 2, 1, 1], 2),
    ("2d6ro2", [1, 2, 2], 3),
    ("2d6rr2", [1, 2, 2, 5], 6),
    ("2d6ir2", [1, 3, 2, 4], 7),
    ("2d6ro<3", [3, 2, 6], 9),
    ("2d6ro<=3", [3, 4, 6], 10),
    ("2d6k1!r1", [1, 2, 6, 1], 6),
    ("2d6r1!k1", [1, 2, 6, 1], 6),
    ("6d6t4", [1, 3, 4, 4, 6, 2], 3),
    ("3d6>>4", [3, 4, 5], 2),
    ("3d6<<2", [1, 2, 3], 2),
    ("3d6tl2", [1, 2, 3], 2),
    ("3d6t=4", [3, 4, 5], 1),
    ("4d6t5f1", [1, 1, 5, 3], -1),
    ("3d6tl2f6", [1, 2, 6], 1),
    ("2d6!t5", [6, 1, 5], 2),
    ("2d6!!t7", [6, 5, 1], 1),
    ("3d6+1 t4", [2, 3, 3], 2),
    ("3d6+2-1t4", [2, 3, 3], 2),
    ("3d6-1 r1 t4", [1, 4, 5, 6], 2),
    ("3d6t4+1", [2, 3, 3], 1),
    ("3d6t4+1 f1", [1, 4, 4], 2),
    ("3d6++1", [1, 2, 3], 9),
    ("3d6k2--1", [1, 2, 3], 3),
    ("(1d3)d6", [2, 6, 5], 11),
    ("(1d3-2)d6+1", [1], 1),
    ("d%", [100], 100),
    ("d66", [3, 5], 35),
    ("1d66", [60], 60),
    ("4dF", [1, 1, 2, 3], -1),
    ("1d8/2", [7], 3),
    ("-1d8/2", [7], -4),
    ("1d8/2*2", [7], 6),
    ("ceil(1d8/2)", [7], 4),
    ("ceil(10-1d8/2)", [7], 7),
    ("floor(1d8/2+1/2)", [7], 4),
    ("round(1d8/2)", [5], 3),
    ("1d6[fire]+2[d20; 3! x]", [1], 3),
]


@pytest.mark.parametrize(("text", "faces", "total"), TOTALS)
def test_totals(text, faces, total):
    assert [outcome.total for outcome in scripted(text, *faces)] == [total]


@pytest.mark.parametrize("text", ["2 2d6", "2#2d6", "2x2d6", "2 x 2d6", "X2 2d6", "2d6; 2d6;"])
def test_repeats(text):
    assert [outcome.total for outcome in scripted(text, 1, 2, 3, 4)] == [3, 7]


@pytest.mark.parametrize(
    ("text", "faces", "success"),
    [
        ("2d6>=8", [3, 5], True),
        ("2d6 ≥ 8", [3, 4], False),
        ("2d6>8", [3, 5], False),
        ("2d6<8", [3, 5], False),
        ("2d6<=8", [3, 5], True),
        ("2d6==8", [3, 5], True),
        ("(3d6)>=4", [1, 1, 2], True),
        ("3d6kh2>=4", [1, 1, 2], False),
        ("3d6t4>=2", [4, 5, 1], True),
        ("1d6! >= 8", [6, 2], True),
        ("1d20+1>1d20", [10, 11], False),
    ],
)
def test_a_comparison_tests_the_total(text, faces, success):
    assert scripted(text, *faces)[0].success is success


def test_each_die_remembers_its_fate():
    (outcome,) = scripted("2d6r1!k2", 1, 2, 6, 3)
    six = Die(6, rerolled=(1,), exploded=True)
    assert outcome.pools == [[six, Die(3), Die(2, dropped=True)]]


@settings(max_examples=600)
@given(any_text)
def test_any_text_is_refused_before_the_first_die_or_rolls_within_its_bounds(text):
    try:
        request = read(text)
    except Refusal as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017 - either outcome is right
        return
    dice = Dice(draw=seeded_draw(1))
    for throw in request.throws:
        low, high = bounds(throw.expression)
        assert all(low <= outcome.total <= high for outcome in roll(throw, dice))


@pytest.mark.parametrize("text", ["1d6!", "20x3d6!!", "2d6rr6", "3d66!+1d6!", "1d4rr4!", "5d6e"])
def test_dice_that_would_never_stop_end_with_the_dice_that_were_allowed(text):
    (throw,) = read(text).throws
    dice = Dice(draw=lambda sides: sides)
    roll(throw, dice)
    drawn = sum(len(each.faces) for each in dice.seen_by(BYSTANDER))
    assert drawn == dice_needed(throw)

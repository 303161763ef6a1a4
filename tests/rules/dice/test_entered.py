import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.audience import BYSTANDER
from rules.dice.entered import Entered, parse_entered
from rules.dice.source import MAX_DICE, Dice
from rules.refusal import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "to-hit=9 location=7,3+3",
        "to-hit=9, location=7,3+3,",
        "To_Hit = 9  LOCATION = 7, 3 + 3",
        "tohit:9 location=7 location=3+3",
    ],
)
def test_ways_to_write_the_same_dice(text):
    expected = {"to-hit": [Entered(9)], "location": [Entered(7), Entered(6, (3, 3))]}
    assert parse_entered(text) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("9", "has no label"),
        ("luck=7", "luck"),
        ("locaton=7", "did you mean location"),
        ("to-hit=", "has no value"),
        ("to-hit=nine", "is no roll"),
        ("to-hit=1", "2 to 12"),
        ("direction=7", "1 to 6"),
    ],
)
def test_mistakes(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse_entered(text)


@given(st.text(alphabet="to-hi=+, 0123456789:é²\n", max_size=30))
def test_any_text_gives_dice_or_a_refusal(text):
    try:
        entered = parse_entered(text)
    except Refusal:
        return
    assert all(2 <= value.total <= 12 for values in entered.values() for value in values)


def test_entered_dice_come_first_and_leftovers_are_named():
    dice = Dice(parse_entered("to-hit=4+5 apfs=8"), draw=lambda sides: sides)
    rolls = [dice.roll("to-hit"), dice.roll("to-hit")]
    assert [(r.total, r.faces, r.entered) for r in rolls] == [
        (9, (4, 5), True),
        (12, (6, 6), False),
    ]
    assert dice.unused(BYSTANDER) == ["apfs"]


@pytest.mark.parametrize("text", ["to-hit=7+1", "to-hit=1+2+3"])
def test_faces_must_fit_the_dice(text):
    with pytest.raises(Refusal, match="2D6"):
        Dice(parse_entered(text)).roll("to-hit")


def test_the_budget():
    dice = Dice()
    assert set(dice.roll("cbu", MAX_DICE).faces) == {1, 2, 3, 4, 5, 6}
    with pytest.raises(Refusal, match="10,000 dice"):
        dice.roll("cbu", 1)

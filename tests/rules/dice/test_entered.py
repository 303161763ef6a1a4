import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.audience import BYSTANDER
from rules.dice.entered import Entered, parse_entered
from rules.dice.source import Dice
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


@pytest.mark.parametrize(
    "text",
    [
        *("to-hit=7+1", "to-hit=1+2+3", "to-hit=0+6", "to-hit=-1+6", "location=1+1+1"),
        *("direction=1+1", "hit=2+3", "slot=1+2", "trooper=1+1", "cbu=7+7", "plasma=1+1+1+1"),
    ],
)
def test_faces_that_never_fit_are_refused_as_they_are_read(text):
    with pytest.raises(Refusal, match=text.partition("=")[0]):
        parse_entered(text)


@pytest.mark.parametrize("text", ["location=1+6", "cbu=1+2+3+4", "plasma=6+6+6", "die=20+100"])
def test_faces_that_may_fit(text):
    ((given,),) = parse_entered(text).values()
    assert str(given) == text.partition("=")[2]


def test_a_misfit_is_refused_while_every_die_is_the_players_own():
    dice = Dice(parse_entered("to-hit=9 location=12"))
    dice.roll("to-hit")
    with pytest.raises(Refusal, match="1D6"):
        dice.roll("location", 1)


@pytest.mark.parametrize(
    "earlier",
    [
        lambda dice: dice.roll("to-hit"),
        lambda dice: dice.pick("slot", [1, 2]),
        lambda dice: dice.handful("die", 1, range(1, 7)),
        lambda dice: dice.guard(lambda team: True),
    ],
)
def test_a_misfit_is_set_aside_once_the_bot_may_have_drawn(earlier):
    dice = Dice(parse_entered("location=12,5"), draw=lambda sides: 2)
    earlier(dice)
    rolls = [dice.roll("location", 1), dice.roll("location", 1)]
    assert [(roll.total, roll.entered) for roll in rolls] == [(2, False), (5, True)]
    assert dice.unused(BYSTANDER) == ["location"]

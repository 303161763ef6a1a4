import pytest

from rules.audience import Viewer
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records
from rules.refusal import Refusal
from rules.rolls.macros import Macro, expand, shelf


def game_with(dice):
    game = Game(Records(), Dice(), Viewer("ada"))
    shelf(game, channel=True)["hide"] = Macro(name="hide", dice=dice)
    return game


@pytest.mark.parametrize("dice", ["4d6 i", "-d20+3", "1d20 stealth DC 15"])
def test_a_stored_macro_with_two_meanings_is_refused_by_name(dice):
    with pytest.raises(Refusal, match='Save "hide" again'):
        expand(game_with(dice), "hide")


def test_a_comment_after_several_rolls_leaves_their_labels_in_place():
    assert expand(game_with("(b) d6; d8 ! old"), "hide new") == "(b) d6; d8 ! new"

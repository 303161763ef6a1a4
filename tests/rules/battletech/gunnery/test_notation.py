import pytest

from rules.battletech.gunnery.notation import read_picks
from rules.battletech.gunnery.orders import Pick
from rules.refusal import Refusal
from tests.support.attacks import duel

LASERS = Pick(weapon="Medium Laser", count=2)


def read(text):
    battle, atlas, _ = duel()
    return read_picks(battle.rules, atlas, text)


@pytest.mark.parametrize(
    "text",
    [
        *("2x Medium Laser", "2 medium lasers", "2×med", "2 X Medium Laser", "2xMediumLaser"),
        *("2XMedium Laser", "2 xMedium Laser", "2x ISMediumLaser", "Medium Laser x2"),
    ],
)
def test_the_spellings_of_a_count_and_a_name(text):
    assert read(text) == (LASERS,)


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        ("ALL", []),
        ("5, 4x 3, 2 10, 2x5, 2X5", [(5, 1), (3, 4), (10, 2), (5, 2), (5, 2)]),
        ("5 (RA), 0x PPC, ac20,", [(5, 1), ("AC/20", 1)]),
    ],
)
def test_figures_and_lists(text, picks):
    assert [(pick.weapon, pick.count) for pick in read(text)] == picks


@pytest.mark.parametrize(
    ("text", "pick"),
    [
        ("Medium Laser (right arm)", Pick(weapon="Medium Laser", place="RA")),
        ("Medium Laser (r)", Pick(weapon="Medium Laser", place="rear")),
        ("LRM 20 (lt, thunder)", Pick(weapon="LRM 20", place="LT", round="mines")),
        ("Ultra AC/5 (2 shots)", Pick(weapon="Ultra AC/5", shots=2)),
        ("Flamer (Vehicle)", Pick(weapon="Flamer (Vehicle)")),
    ],
)
def test_what_stands_in_brackets(text, pick):
    assert read(text) == (pick,)


@pytest.mark.parametrize("text", ["2x", "2 x", ",", "41x 5", "101", "Spoon", "AC/20 (boot)"])
def test_what_is_no_list_of_weapons(text):
    with pytest.raises(Refusal):
        read(text)

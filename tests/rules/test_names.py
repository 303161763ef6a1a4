import pytest

from rules.names import check_name, exact, exact_or_plural, find, fold, split_count
from rules.refusal import Refusal


def test_a_non_joiner_is_kept_in_a_name_and_compared_as_a_space():
    name = "می\u200cزنم"
    assert check_name(name) == name
    assert fold(name) == fold("می زنم") == fold("میزنم")


def test_a_joiner_stays_in_the_key_that_a_name_is_stored_under():
    assert fold(check_name("👩\u200d🚀 One")) == "👩\u200d🚀one"


@pytest.mark.parametrize("name", ["\u200c", "Atlas\u202e", "\u2067Atlas"])
def test_a_name_is_neither_unseen_nor_a_change_of_direction(name):
    with pytest.raises(Refusal):
        check_name(name)


def test_among_plain_names_the_name_itself_is_found():
    names = ["Long Tom", "Sniper"]
    assert (exact("long-tom", names), exact("long", names)) == ("Long Tom", None)
    assert (find("sni", names, "gun"), find("sni", {"Sniper": 20}, "gun")) == ("Sniper", 20)
    with pytest.raises(Refusal):
        find("Thumper", names, "gun")


def test_a_name_as_typed_comes_before_its_singular():
    things = {"Gaus": 1, "Gauss": 2, "Rifle": 3}
    assert [exact_or_plural(name, things) for name in ("gauss", "RIFLES", "rif")] == [2, 3, None]


@pytest.mark.parametrize(
    ("typed", "count", "name"),
    [
        *((typed, 2, "Sniper") for typed in ("2 Sniper", " 2x Sniper", "2xSniper", "2 X Sniper")),
        *((typed, 2, "Sniper") for typed in ("2×Sniper", "2Sniper", "Sniper x2")),
        ("2 xenos", 2, "xenos"),
        ("2nd Squad", None, "2nd Squad"),
        ("20 mm cannon", None, "20 mm cannon"),
        ("2 X gun", 2, "X gun"),
    ],
)
def test_a_count_is_split_from_a_name(typed, count, name):
    assert split_count(typed, ["20 mm cannon", "X gun"]) == (count, name)

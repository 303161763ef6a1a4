import pytest

from bot.base.names import Name, Names

ADA = Name("1", "Ada Lin", "ada")


def shown(display):
    return Names([ADA, Name("2", display, "mal")]).of("2")


@pytest.mark.parametrize("display", ["Bob", "José O'Neil", "Ada Lin 2", "steam_punk"])
def test_a_distinct_name_stands_alone(display):
    assert shown(display) == display


@pytest.mark.parametrize(
    "display",
    [
        *("Ada Lin", "ada_lin.", "Ada L1n", "Áda Lln", "\u0410da Lin", "\uff21da Lin"),
        *("Ada Lin\u3164", "Ada Lin (@ada)", "Ada Lin, Bob", "Fire Mission", "Team red"),
    ],
)
def test_a_name_that_could_pass_for_another_has_its_handle(display):
    assert shown(display) == f"{display} (@mal)"


def test_both_of_two_namesakes_have_their_handles():
    assert Names([ADA, Name("2", "Ada Lin", "mal")]).of("1") == "Ada Lin (@ada)"


@pytest.mark.parametrize(
    ("display", "expected"), [("\u202eboB\n", "boB"), ("\u200b", "(@mal)"), ("A  \u2028b", "A b")]
)
def test_what_cannot_be_seen_is_dropped(display, expected):
    assert shown(display) == expected

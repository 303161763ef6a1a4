import pytest

from rules.names import check_name, fold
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

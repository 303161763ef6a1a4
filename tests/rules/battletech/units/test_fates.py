import pytest

from rules.battletech.units.fates import Fate, Loss, read_fate

DETAILS = {Loss.LOCATION: "rear-left", Loss.OTHER: "sold for scrap", Loss.WITHDREW: "north"}


@pytest.mark.parametrize("loss", Loss)
def test_a_fate_is_read_back_from_its_words(loss):
    fate = Fate(loss, DETAILS.get(loss, ""))
    assert read_fate(str(fate), ["front", "rear-left"]) == fate

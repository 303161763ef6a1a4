"""Clearing a field, by troops and by shells."""

import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.clearing import Clearer, clear_on_purpose
from rules.refusal import Refusal
from tests.support.artillery import fire, land_on, tag
from tests.support.battle import deploy
from tests.support.ground import (
    ATLAS,
    MASTER_RULES,
    PLATOON,
    TOTAL_WARFARE,
    by_edition,
    fields,
    lay,
    next_command,
)

pytestmark = pytest.mark.editions


@pytest.fixture(autouse=True)
def a_field(battle):
    lay(battle, "0808", 10)


def attempt(battle, by, roll):
    """Whether the field is gone, and how many of a platoon in its hex are left."""
    platoon = deploy(battle, PLATOON, "0808")
    cleared = clear_on_purpose(next_command(battle, f"mine-clear={roll}"), Hex(8, 8), by, platoon)
    assert cleared == (fields(battle) == {})
    return cleared, platoon.troopers


@pytest.mark.parametrize(
    ("roll", "outcome"), [(10, (True, 28)), (9, (False, 28)), (6, (False, 28)), (5, (False, 8))]
)
def test_infantry_clear_it_on_10_and_set_it_off_on_5(battle, roll, outcome):
    assert attempt(battle, Clearer.INFANTRY, roll) == outcome


@pytest.mark.parametrize("by", [Clearer.MISSILES, Clearer.ARTILLERY])
def test_a_shot_clears_it_on_5_and_never_sets_it_off(battle, by):
    assert [attempt(battle, by, roll) for roll in (2, 4, 5)] == [
        (False, 28),
        (False, 28),
        (True, 28),
    ]


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(
    ("by", "clears", "mishap"), [(Clearer.ENGINEERS, 9, 3), (Clearer.SWEEPERS, 6, 2)]
)
def test_specialists(battle, by, clears, mishap):
    outcomes = [attempt(battle, by, roll) for roll in (mishap, mishap + 1, clears - 1, clears)]
    assert outcomes == [(False, 8), (False, 28), (False, 28), (True, 28)]


@pytest.mark.editions(MASTER_RULES)
@pytest.mark.parametrize("by", [Clearer.ENGINEERS, Clearer.SWEEPERS])
def test_the_master_rules_have_no_specialists(battle, by):
    with pytest.raises(Refusal, match="no clearing by"):
        attempt(battle, by, 12)


@pytest.mark.parametrize(
    ("aim", "roll", "cleared"), [("0808", 5, True), ("0808", 4, False), ("0807", 12, False)]
)
def test_a_shell_that_is_aimed_at_it_and_hits_clears_it_on_5(battle, aim, roll, cleared):
    land_on(battle, "Sniper", "standard", aim, f"mine-clear={roll}")
    assert (fields(battle) == {}) == cleared


@pytest.mark.parametrize("roll", [9, 10])
def test_a_stray_shell_clears_it_on_10_in_total_warfare(battle, roll):
    fire(
        battle,
        "Sniper",
        hex_="0809",
        to_hit=11,
        rolled=f"to-hit=10 direction=1 distance=1 mine-clear={roll}",
    )
    assert (fields(battle) == {}) == by_edition(False, roll == 10)


@pytest.mark.parametrize("roll", [9, 10])
def test_so_does_a_homing_shell_at_a_unit_in_the_field(battle, roll):
    atlas = deploy(battle, ATLAS, "0808")
    tag(battle, atlas)
    fire(battle, "Sniper", "homing", target=atlas, rolled=f"mine-clear={roll}")
    assert (fields(battle) == {}) == by_edition(False, roll == 10)

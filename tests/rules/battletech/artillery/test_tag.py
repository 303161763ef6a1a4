"""TAG's number, and what it can mark."""

import pytest

from rules.battletech.grid.hexes import Direction
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Caution
from tests.support import attacks
from tests.support.artillery import RAVEN, fire, tag, walk_into
from tests.support.attacks import lost
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    MASTER_RULES,
    PLATOON,
    SUITS,
    TOTAL_WARFARE,
    VTOL,
    by_edition,
    set_terrain,
)
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions


@pytest.fixture
def raven(battle):
    return deploy(battle, RAVEN, "0805", facing=Direction.SOUTH)


@pytest.fixture
def atlas(battle):
    return deploy(battle, ATLAS, "0808")


@pytest.mark.parametrize(("hexes", "number"), [(5, 4), (6, 6), (9, 6), (10, 8), (15, 8)])
def test_range_bands(battle, raven, hexes, number):
    assert tag(battle, deploy(battle, ATLAS, f"08{5 + hexes:02}"), raven).needed.value == number


def test_it_reaches_no_farther_than_15(battle, raven):
    with pytest.raises(Refusal, match="out of range"):
        tag(battle, deploy(battle, ATLAS, "0821"), raven)


def test_the_targets_move(battle, raven, atlas):
    for hexes, modifier in {2: 0, 3: 1, 5: 2, 7: 3, 10: 4, 25: by_edition(4, 6)}.items():
        atlas.turn.hexes = hexes
        assert tag(battle, atlas, raven).needed.value == 4 + modifier


@pytest.mark.parametrize(("state", "modifier"), [("shut_down", -4), ("prone", 1)])
def test_the_targets_state(battle, raven, atlas, state, modifier):
    setattr(atlas, state, True)
    assert tag(battle, atlas, raven).needed.value == 4 + modifier


def test_a_target_that_jumped_into_water(battle, raven, atlas):
    atlas.turn.mode = Mode.JUMP
    set_terrain(battle, "water", "0808")
    assert tag(battle, atlas, raven).needed.value == 4 + 1 + by_edition(2, 1)


def test_its_own_move_and_all_woods_count(battle, raven, atlas):
    walk_into(battle, raven, "0806")
    set_terrain(battle, "light-woods", "0807")
    set_terrain(battle, "heavy-woods", "0808")
    assert tag(battle, atlas, raven).needed.value == 4 + 1 + 1 + 2


def test_it_does_no_damage_and_makes_no_heat(battle, raven, atlas):
    assert tag(battle, atlas, raven).passed
    assert (lost(atlas), raven.turn.heat) == ({}, {})


@pytest.mark.editions(MASTER_RULES, TOTAL_WARFARE)
@pytest.mark.parametrize(("design", "elevation"), [(PLATOON, 0), (SUITS, 0), (FIGHTER, 5)])
def test_what_it_cannot_mark(battle, design, elevation):
    with pytest.raises(Refusal, match="cannot mark"):
        tag(battle, deploy(battle, design, "0808", elevation=elevation))


def test_it_takes_the_place_of_other_attacks_in_the_master_rules(battle, atlas):
    gun = deploy(battle, blk(equipment={"Front": ["ISThumper", "ISTAG"]}), "0812")
    tag(battle, atlas, gun)
    assert len(steps(fire(battle, gun, hex_="0801"), Caution)) == by_edition(1, 0)


def test_that_goes_for_its_ordinary_weapons_too(battle, raven, atlas):
    tag(battle, atlas, raven)
    attacks.fire(battle, raven, atlas, "SRM 6")
    assert len(steps(battle, Caution)) == by_edition(1, 0)


@pytest.mark.editions(MASTER_RULES)
def test_the_master_rules_mark_no_hex(battle):
    with pytest.raises(Refusal, match="cannot mark a hex"):
        tag(battle, "0808")


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_hex_is_4_easier_and_its_own_woods_do_not_count(battle, raven):
    set_terrain(battle, "light-woods", "0807", "0812")
    assert tag(battle, "0812", raven).needed.value == 4 + 2 + 1 - 4


def test_it_sees_a_flyer_over_woods(battle, raven):
    set_terrain(battle, "heavy-woods", "0807", "0808")
    vtol = deploy(battle, VTOL, "0809", elevation=5)
    assert tag(battle, vtol, raven).needed.value == 4 + by_edition(0, 1)

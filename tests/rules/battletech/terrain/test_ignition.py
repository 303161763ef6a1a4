"""Burning gel: what it sticks to, and what takes it off."""

import pytest

from tests.support.artillery import land_on, walk_into
from tests.support.battle import deploy, rolls
from tests.support.ground import ATLAS, by_edition, end_turn, fires, heat_gained, set_terrain
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions


def test_the_hotter_gel_burns_first(battle):
    atlas = deploy(battle, ATLAS, "0808")
    land_on(battle, ["Thumper", "Arrow IV"], "inferno", "0808", "to-hit=12")
    assert atlas.burns == [*by_edition([10, 10, 10], [10]), 6, 6, 6]


@pytest.mark.parametrize(("terrain", "washed"), [("deep-water", True), ("water", False)])
def test_going_under_water_washes_it_off_and_lights_the_surface(battle, terrain, washed):
    atlas = deploy(battle, ATLAS, "0808")
    set_terrain(battle, terrain, "0807")
    land_on(battle, "Thumper", "inferno", "0808")
    walk_into(battle, atlas, "0807", rolled="piloting=12")
    assert (atlas.burns == [], "0807" in fires(battle)) == (washed, washed)


@pytest.mark.parametrize(("terrain", "prone"), [("deep-water", False), ("water", True)])
def test_a_mech_under_water_is_safe_from_gel_and_fire(battle, terrain, prone):
    atlas = deploy(battle, ATLAS, "0808")
    atlas.prone = prone
    set_terrain(battle, terrain, "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    assert (fires(battle), heat_gained(battle, atlas, 2)) == ({"0808"}, [0, 0])


def test_fire_resistant_suits_are_immune_to_both(battle):
    suits = deploy(battle, blk("BattleArmor", armor_type=35), "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    assert suits.burns == []
    end_turn(battle)
    assert (rolls(end_turn(battle), "survive"), suits.troopers) == ([], 4)

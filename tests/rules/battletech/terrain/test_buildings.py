"""Buildings under a blast, and on fire."""

import pytest

from tests.support.artillery import blows, land_on
from tests.support.battle import deploy
from tests.support.ground import (
    ATLAS,
    MASTER_RULES,
    PLATOON,
    by_edition,
    end_turn,
    fires,
    ground,
    set_burning,
    set_terrain,
)

pytestmark = pytest.mark.editions


def test_a_building_takes_the_figure_of_its_hex_and_collapses_at_0(battle):
    set_terrain(battle, "building", "0808", cf=by_edition(30, 70))
    land_on(battle, "Arrow IV", "standard", "0808")
    assert (ground(battle, "0808").terrain, ground(battle, "0808").cf) == (("building",), 10)
    land_on(battle, "Arrow IV", "standard", "0807")
    assert (ground(battle, "0808").terrain, ground(battle, "0808").cf) == (("rubble",), 0)


@pytest.mark.parametrize(("cf", "groups"), [(21, [2] * 4), (31, [1] * 4), (41, [])])
@pytest.mark.editions(MASTER_RULES)
def test_it_takes_a_tenth_of_its_cf_off_each_group(battle, cf, groups):
    atlas = deploy(battle, ATLAS, "0808")
    set_terrain(battle, "building", "0808", cf=cf)
    assert blows(land_on(battle, "Arrow IV", "standard", "0808"), atlas) == groups


def test_infantry_inside_are_shielded_and_in_cover(battle):
    platoon = deploy(battle, PLATOON, "0808")
    set_terrain(battle, "building", "0808", cf=40)
    land_on(battle, "Arrow IV", "standard", "0807")
    assert platoon.troopers == 28 - 2 * by_edition(1, 2)


def test_a_burning_one_loses_2_a_turn_from_its_second_and_goes_out_as_rubble(battle):
    set_terrain(battle, "building", "0808", cf=4)
    set_burning(battle, "0808")
    assert [ground(end_turn(battle), "0808").cf for _ in range(3)] == [4, 2, 0]
    assert (ground(battle, "0808").terrain, fires(battle)) == (("rubble",), set())

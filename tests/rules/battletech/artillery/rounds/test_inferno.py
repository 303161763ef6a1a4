"""The inferno round: its hex is set on fire, and all in it burn for three turns."""

import pytest

from tests.support.artillery import TUBE_GUNS, fire, land_on, walk_into
from tests.support.attacks import lost
from tests.support.battle import deploy
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    PLATOON,
    SUITS,
    TANK,
    VTOL,
    by_edition,
    end_turn,
    fires,
    heat_gained,
    set_terrain,
)

pytestmark = pytest.mark.editions


@pytest.mark.parametrize("gun", TUBE_GUNS)
def test_every_tube_gun_lights_one_hex_and_does_no_damage(battle, gun):
    under, beside = deploy(battle, ATLAS, "0808"), deploy(battle, ATLAS, "0807")
    land_on(battle, gun, "inferno", "0808")
    assert (fires(battle), lost(under)) == ({"0808"}, {})
    assert (under.burns, beside.burns) == ([6, 6, 6], [])


@pytest.mark.parametrize("design", [ATLAS, TANK, VTOL, FIGHTER, PLATOON, SUITS])
def test_every_kind_of_unit_in_the_hex_burns_for_three_turns(battle, design):
    units = [deploy(battle, design, "0808", team=team) for team in ("red", "blue")]
    land_on(battle, "Thumper", "inferno", "0808", team="red")
    assert [len(unit.burns) for unit in units] == [3, 3]


@pytest.mark.parametrize("design", [ATLAS, FIGHTER])
@pytest.mark.parametrize(
    ("terrain", "heat"), [("clear", [6, 11, 11, 0, 0]), ("light-woods", [6, 11, 11, 5, 5])]
)
def test_a_unit_that_stays_has_the_fires_heat_as_well(battle, design, terrain, heat):
    unit = deploy(battle, design, "0808")
    set_terrain(battle, terrain, "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    assert heat_gained(battle, unit, 5) == heat


def test_the_gel_goes_along_with_a_mech_that_walks_off(battle):
    atlas = deploy(battle, ATLAS, "0808")
    land_on(battle, "Thumper", "inferno", "0808")
    end_turn(battle)
    walk_into(battle, atlas, "0807")
    assert heat_gained(battle, atlas, 3) == [6 + 2 + 1, 6, 0]


def test_a_second_hit_adds_turns_and_no_heat(battle):
    atlas = deploy(battle, ATLAS, "0808")
    land_on(battle, ["Thumper", "Sniper"], "inferno", "0808", "to-hit=12")
    assert heat_gained(battle, atlas, 7) == [6, 11, 11, 11, 11, 11, 0]


def test_a_latecomer_is_not_coated(battle):
    atlas = deploy(battle, ATLAS, "0809")
    land_on(battle, "Thumper", "inferno", "0808")
    end_turn(battle)
    walk_into(battle, atlas, "0808")
    assert heat_gained(battle, atlas, 3) == [5 + 1, 5, 0]


@pytest.mark.parametrize(
    ("design", "elevation", "turns"), [(VTOL, 1, 3), (VTOL, 2, 0), (FIGHTER, 1, 0)]
)
def test_flyers(battle, design, elevation, turns):
    flyer = deploy(battle, design, "0808", elevation=elevation)
    land_on(battle, "Thumper", "inferno", "0808")
    assert len(flyer.burns) == turns


def test_after_a_miss_it_lights_the_hex_where_it_lands(battle):
    fire(
        battle,
        "Sniper",
        "inferno",
        hex_="0808",
        to_hit=11,
        rolled="to-hit=9 direction=4 distance=2",
    )
    assert fires(battle) == {"0810"}


def test_arrow_ivs_own_round_covers_seven_hexes(battle):
    atlas = deploy(battle, ATLAS, "0807")
    land_on(battle, "Arrow IV", "inferno", "0808")
    assert fires(battle) == {"0808", "0807", "0908", "0909", "0809", "0709", "0708"}
    assert atlas.burns == by_edition([10, 10, 10], [10])

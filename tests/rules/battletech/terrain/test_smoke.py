"""Smoke, with the wind toward the south."""

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.terrain.smoke import Density, set_smoke
from rules.refusal import Refusal
from tests.support.artillery import RAVEN, land_on, tag
from tests.support.battle import deploy
from tests.support.ground import (
    ATLAS,
    TOTAL_WARFARE,
    by_edition,
    end_turn,
    labels_rolled,
    set_burning,
    set_terrain,
    smoke,
    with_setting,
)

pytestmark = pytest.mark.editions

DOWNWIND = ("0709", "0809", "0909")


@pytest.fixture(autouse=True)
def a_map_and_a_wind(battle):
    battle.board.lay_out(size=Hex(16, 17), wind=Direction.SOUTH)


def test_an_inferno_fills_three_hexes_with_heavy_smoke_from_the_end_phase(battle):
    land_on(battle, "Thumper", "inferno", "0808")
    assert smoke(battle) == {}
    assert smoke(end_turn(battle)) == dict.fromkeys(DOWNWIND, 2)


@pytest.mark.parametrize(
    ("terrain", "cf", "density"),
    [("light-woods", None, 1), ("building", 40, 1), ("building", 41, 2)],
)
def test_in_total_warfare_other_smoke_is_light_unless_from_a_heavy_building(
    battle, terrain, cf, density
):
    set_terrain(battle, terrain, "0808", cf=cf)
    set_burning(battle, "0808")
    assert smoke(end_turn(battle)) == dict.fromkeys(DOWNWIND, by_edition(2, density))


def test_it_ends_with_its_fire_or_drifts_on(battle):
    set_burning(battle, "0808")
    end_turn(battle)
    set_burning(battle, "0808", burning=False)
    assert smoke(end_turn(battle)) == by_edition({}, {"0710": 1, "0810": 1, "0910": 1})


def test_it_spoils_aim_and_two_heavy_hexes_block_sight(battle):
    raven, atlas = (
        deploy(battle, RAVEN, "0807", facing=Direction.SOUTH),
        deploy(battle, ATLAS, "0812"),
    )
    land_on(battle, "Thumper", "inferno", "0708")
    end_turn(battle)
    assert tag(battle, atlas, raven).needed.value == by_edition(6, 6, 4)  # Core's probe clears it
    land_on(battle, "Thumper", "inferno", "0710")
    end_turn(battle)
    with pytest.raises(Refusal, match="line of sight"):
        tag(battle, atlas, raven)


@pytest.mark.editions(since=TOTAL_WARFARE)
class TestDrifting:
    @pytest.mark.parametrize(
        ("wind", "number", "hexes"),
        [
            ("calm", 11, 1),
            ("light-gale", 11, 1),
            ("gale", 10, 1),
            ("strong-gale", 8, 2),
            ("storm", 6, 3),
        ],
    )
    def test_the_wind_moves_it_and_thins_it_to_nothing(self, battle, wind, number, hexes):
        set_smoke(with_setting(battle, "wind-strength", wind), [Hex(8, 1)], Density.HEAVY)
        left = [smoke(end_turn(battle, f"smoke={roll}")) for roll in (number - 1, number, number)]
        assert left == [{f"08{1 + hexes:02}": 2}, {f"08{1 + 2 * hexes:02}": 1}, {}]

    def test_it_leaves_the_map_without_a_roll(self, battle):
        set_smoke(battle, [Hex(8, 17)], Density.HEAVY)
        ended = end_turn(battle)
        assert (smoke(ended), labels_rolled(ended)) == ({}, [])

    def test_where_clouds_overlap_the_heavier_counts_once(self, battle):
        set_smoke(battle, [Hex(8, 8)], Density.HEAVY)
        set_burning(battle, "0808")
        assert smoke(end_turn(battle)) == {"0709": 1, "0809": 2, "0909": 1}
        assert battle.board.smoke(Hex(8, 9), battle.turn) == 2

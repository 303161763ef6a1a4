"""Shells and TAG where there are levels, arcs and spotters to find."""

import pytest

from rules.battletech.damage.steps import Attacked
from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import Bridge, Building
from rules.battletech.mines.minefields import trigger_mines
from rules.battletech.targeting.arcs import Twist
from rules.battletech.targeting.readiness import CannotFire
from rules.refusal import Refusal
from tests.support.artillery import (
    RAVEN,
    SNIPER_MECH,
    THUMPER,
    arrival,
    blows,
    fire,
    in_the_air,
    land,
    land_on,
    needed,
    tag,
)
from tests.support.battle import deploy, steps
from tests.support.ground import (
    ATLAS,
    MASTER_RULES,
    TANK,
    TOTAL_WARFARE,
    VTOL,
    by_edition,
    fields,
    ground,
    labels_rolled,
    next_command,
    set_ground,
)

pytestmark = pytest.mark.editions


def long_tom(battle, unit):
    """What a shell on 0808 deals a unit: 20 and 10, or in Total Warfare 25, 15 and 5."""
    return sum(blows(land_on(battle, "Long Tom", "standard", "0808"), unit))


@pytest.mark.parametrize(
    ("design", "level", "points"),
    [(ATLAS, 1, 0), (ATLAS, 0, 15), (ATLAS, -1, 15), (ATLAS, -2, 0), (TANK, -1, 0)],
)
def test_the_ring_of_a_blast_reaches_every_level_or_lies_flat(battle, design, level, points):
    set_ground(battle, "0808", level=3)
    set_ground(battle, "0807", level=3 + level)
    assert long_tom(battle, deploy(battle, design, "0807")) == by_edition(10, points)


def test_a_flyer_level_with_the_burst_is_caught_in_total_warfare(battle):
    set_ground(battle, "0808", level=3)
    assert long_tom(battle, deploy(battle, VTOL, "0807", elevation=3)) == by_edition(0, 15)


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(("depth", "points"), [(2, 25), (3, 13), (4, 0)])
def test_a_burst_on_water_goes_two_levels_down(battle, depth, points):
    set_ground(battle, "0808", depth=depth)
    assert long_tom(battle, deploy(battle, ATLAS, "0808")) == points


@pytest.mark.editions(since=TOTAL_WARFARE)
@pytest.mark.parametrize(("level", "points"), [(1, 15), (2, 0)])
def test_a_burst_in_a_building_spreads_its_ring_a_level_up(battle, level, points):
    set_ground(battle, "0808", building=Building(cf=200))
    set_ground(battle, "0807", level=level)
    assert long_tom(battle, deploy(battle, TANK, "0807")) == points


@pytest.mark.editions(since=TOTAL_WARFARE)
def test_a_blast_of_one_hex_does_half_a_level_away_and_double_to_a_building(battle):
    set_ground(battle, "0808", building=Building(cf=200))
    atlas = deploy(battle, ATLAS, "0808")
    atlas.story = 1
    assert blows(land_on(battle, "Long Tom", "unguided", "0808"), atlas) == [3]
    assert ground(battle, "0808").cf == 190


def test_buildings_take_the_figure_or_a_multiple_of_it(battle):
    hexes = ("0808", "0807", "0806")
    set_ground(battle, *hexes, building=Building(cf=100))
    land_on(battle, "Long Tom", "standard", "0808")
    assert [100 - ground(battle, at).cf for at in hexes] == by_edition([20, 10, 0], [75, 30, 5])


def test_cbu_strikes_all_seven_hexes_whatever_their_levels(battle):
    set_ground(battle, "0807", level=5)
    tank = deploy(battle, TANK, "0807")
    assert sum(blows(land_on(battle, "Long Tom", "cbu", "0808"), tank)) == 8


def test_flak_bursts_at_one_level_over_uneven_ground(battle):
    set_ground(battle, "0807", "0809", level=2)
    aimed_at, level_with_it, higher = (
        deploy(battle, VTOL, at, elevation=elevation)
        for at, elevation in (("0808", 5), ("0807", 3), ("0809", 5))
    )
    shot = fire(battle, "Long Tom", target=aimed_at, direct=True, rolled="to-hit=12")
    assert {step.unit for step in steps(shot, Attacked)} == {aimed_at.ref, level_with_it.ref}
    assert not blows(shot, higher)


def test_direct_fire_needs_sight_of_a_hex_one_level_high(battle):
    gun = deploy(battle, THUMPER, "0818")
    set_ground(battle, "0809", level=1)
    with pytest.raises(Refusal, match="0809"):
        fire(battle, gun, hex_="0808", direct=True)
    assert needed(battle, gun, hex_="0808") == by_edition(11, 8)


def test_no_gun_or_tag_on_paper_sees_a_submerged_mech(battle):
    set_ground(battle, "0808", depth=2)
    atlas = deploy(battle, ATLAS, "0808")
    with pytest.raises(Refusal, match="water"):
        fire(battle, "Long Tom", "apfs", target=atlas)
    with pytest.raises(Refusal, match="water"):
        tag(battle, atlas)


@pytest.mark.parametrize(("under", "rolls"), [(False, 1), (True, 0)])
def test_mines_lie_on_a_bridge_and_spare_what_is_under_it(battle, under, rolls):
    set_ground(battle, "0808", depth=1, bridge=Bridge(deck=2, cf=100))
    assert fields(land_on(battle, "Long Tom", "mines", "0808")) == {"0808": 20}
    atlas = deploy(battle, ATLAS, "0808")
    atlas.under_bridge = under
    trigger_mines(later := next_command(battle), atlas)
    assert labels_rolled(later).count("mine") == rolls


def test_tag_takes_partial_cover(battle):
    set_ground(battle, "0809", level=1)
    check = tag(battle, deploy(battle, ATLAS, "0808"), deploy(battle, RAVEN, "0812"))
    assert check.needed.value == 4 + by_edition(3, 1)


class TestArcs:
    def test_a_gun_must_face_its_aim_unless_the_table_gives_the_number(self, battle):
        gun = deploy(battle, THUMPER, "0818", facing=Direction.SOUTH)
        with pytest.raises(CannotFire):
            fire(battle, gun, hex_="0808")
        assert needed(battle, gun, hex_="0808", to_hit=9) == 9

    def test_a_mech_twists_its_gun_round_for_the_turn(self, battle):
        mech = deploy(battle, SNIPER_MECH, "0808")
        with pytest.raises(CannotFire):
            fire(battle, mech, hex_="1808")
        fire(battle, mech, hex_="1808", twist=Twist.RIGHT)
        assert mech.turn.twist == 1

    def test_so_must_tag(self, battle):
        raven, atlas = deploy(battle, RAVEN, "0808"), deploy(battle, ATLAS, "0408")
        with pytest.raises(CannotFire):
            tag(battle, atlas, raven)
        assert tag(battle, atlas, raven, twist=Twist.LEFT).passed


@pytest.mark.editions(MASTER_RULES)
class TestSpotters:
    @pytest.fixture
    def gun(self, battle):
        set_ground(battle, "0829", "0806", level=3)
        return deploy(battle, THUMPER, "0830", team="red")

    def test_the_best_that_sees_the_hex_is_picked(self, battle, gun):
        deploy(battle, RAVEN, "0805", team="red", gunnery=0)
        deploy(battle, RAVEN, "0810", team="blue", gunnery=0)
        deploy(battle, RAVEN, "0811", team="red", gunnery=0, hidden=True)
        deploy(battle, RAVEN, "0812", team="red", gunnery=7)
        best = deploy(battle, RAVEN, "0813", team="red", gunnery=2)
        (shell,) = in_the_air(fire(battle, gun, hex_="0808"))
        assert (shell.spotter.unit, shell.spotter.modifier) == (best.id, -1)

    def test_the_next_takes_over_if_it_saw_the_hex_both_times(self, battle, gun):
        best = deploy(battle, RAVEN, "0812", team="red", gunnery=0)
        deploy(battle, RAVEN, "0813", team="red", gunnery=2)
        latecomer = deploy(battle, RAVEN, "0805", team="red", gunnery=0)
        fire(battle, gun, hex_="0808")
        best.hex, latecomer.hex = latecomer.hex, best.hex
        battle.game.next_turn()
        assert arrival(land(battle)).needed == 11 - 1

    def test_one_that_is_named_must_see_the_hex(self, battle, gun):
        with pytest.raises(Refusal, match="0806"):
            fire(battle, gun, hex_="0808", spotter=deploy(battle, RAVEN, "0805", team="red"))

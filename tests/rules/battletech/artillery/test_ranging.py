"""Adjustment, automatic hits, spotters and pre-designated hexes."""

import pytest

from rules.audience import EVERYONE, Viewer
from rules.battletech.artillery.ranging import register, unregister
from rules.battletech.artillery.steps import Arrived, Ranged, SpotterLost
from rules.battletech.damage.warrior import destroy
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.fates import Fate, Loss
from rules.refusal import Refusal
from tests.support.artillery import (
    RAVEN,
    THUMPER,
    arrival,
    fire,
    in_the_air,
    land,
    land_on,
    needed,
    turn_to,
    walk_into,
)
from tests.support.battle import deploy, steps
from tests.support.ground import (
    FIGHTER,
    VTOL,
    by_edition,
    end_turn,
    labels_rolled,
    next_command,
    set_terrain,
)
from tests.support.unit_files import blk

pytestmark = pytest.mark.editions

FAR = "0830"  # a turn's flight from the gun


def far(change=0):
    """The number of an indirect shell that takes a turn to arrive."""
    return by_edition(11, 11, 8) + change


@pytest.fixture
def gun(battle):
    return deploy(battle, THUMPER, "0801", facing=Direction.SOUTH)


@pytest.fixture
def spotter(battle):
    return deploy(battle, RAVEN, "0825")


def shell(battle, gun, round_="standard", hex_=FAR, rolled="", **order):
    """Fire, and land the shell a turn later. It misses, well clear of the spotter."""
    fire(battle, gun, round_, hex_=hex_, **order)
    end_turn(battle)
    return land(battle, f"{rolled or 'to-hit=2'} direction=4")


def number(battle, gun, round_="standard", **order):
    return arrival(shell(battle, gun, round_, **order)).needed


def test_each_observed_miss_takes_1_off_later_shells_at_that_hex(battle, gun, spotter):
    assert [number(battle, gun, spotter=spotter) for _ in range(3)] == [far(), far(-1), far(-2)]
    assert [number(battle, gun) for _ in range(2)] == [far(-3)] * 2
    assert number(battle, gun, hex_="0831") == far()
    assert number(battle, deploy(battle, THUMPER, "0901", facing=Direction.SOUTH)) == far()


@pytest.mark.parametrize("round_", ["cbu", "inferno", "mines"])
def test_special_rounds_share_what_ordinary_shells_learn(battle, gun, round_):
    shell(battle, gun, round_, spotter=4)
    assert [number(battle, gun, spotter=4), number(battle, gun, round_)] == [far(-1), far(-2)]
    shell(battle, gun, round_, rolled="to-hit=9")
    assert [number(battle, gun), number(battle, gun, round_)] == [None, None]


def test_a_move_ends_an_automatic_hit_and_keeps_adjustments(battle, gun):
    shell(battle, gun, spotter=4)
    shell(battle, gun, rolled="to-hit=10")
    assert labels_rolled(shell(battle, gun)) == []
    turn_to(battle, gun, Direction.SOUTHEAST)
    assert number(battle, gun) == far(-1)


def test_a_gun_that_moved_while_its_shell_flew_earns_no_automatic_hit(battle, gun):
    fire(battle, gun, hex_=FAR)
    walk_into(battle, gun, "0802")
    end_turn(battle)
    assert arrival(land(battle, "to-hit=11")).hit
    assert number(battle, gun) == far()


def test_a_hex_reached_by_scatter_is_no_automatic_hit(battle, gun):
    assert arrival(shell(battle, gun, rolled=f"to-hit={far(-1)} distance=1")).hex == Hex(8, 31)
    assert number(battle, gun, hex_="0831") == far()


def test_a_gun_on_paper_learns_nothing(battle):
    land_on(battle, "Thumper", "standard", FAR)
    assert needed(battle, "Thumper", hex_=FAR) == far()


def test_direct_fire_neither_earns_nor_uses_what_is_learned(battle, gun):
    land_on(battle, gun, "standard", "0815", direct=True)
    assert needed(battle, gun, hex_="0815", spotter=4) == by_edition(11, 8)
    land_on(battle, gun, "standard", "0815")
    assert needed(battle, gun, hex_="0815", direct=True) == by_edition(9, 8)


def test_shells_in_the_air_gain_nothing(battle, gun):
    fire(battle, [gun] * 3, hex_=FAR, spotter=4)
    end_turn(battle)
    landed = steps(land(battle, f"to-hit={far(-1)},{far()},{far(-1)}"), Arrived)
    assert [(shot.needed, shot.hit) for shot in landed] == [
        (far(), hit) for hit in (False, True, False)
    ]


def test_guns_that_fire_together_learn_nothing_from_each_other(battle, gun):
    landed = steps(land_on(battle, [gun, gun], "standard", "0815"), Arrived)
    assert [shot.needed for shot in landed] == [by_edition(11, 8)] * 2


def test_adjustment_is_kept_by_weapon_or_by_unit(battle):
    twin = deploy(
        battle, blk(equipment={"Front": ["ISThumper", "ISThumper"]}), "0801", facing=Direction.SOUTH
    )
    shell(battle, twin, spotter=4)
    fire(battle, [twin, twin], hex_=FAR)
    assert [each.needed.value for each in in_the_air(battle)] == [far(-1), far(by_edition(0, -1))]


@pytest.mark.parametrize(("gunnery", "modifier"), list(enumerate([-2, -1, -1, 0, 0, 0, 1, 1, 2])))
def test_a_spotters_gunnery_helps_from_the_first_shell_or_the_second(
    battle, gun, spotter, gunnery, modifier
):
    spotter.gunnery = gunnery
    numbers = [number(battle, gun, spotter=spotter) for _ in range(2)]
    assert numbers == [far(by_edition(modifier, 0)), far(modifier - 1)]


@pytest.mark.parametrize("mishap", ["destroyed", "blinded"])
def test_a_spotter_must_see_the_shell_land_as_well(battle, gun, spotter, mishap):
    spotter.gunnery = 0
    shell(battle, gun, spotter=spotter)
    fire(battle, gun, hex_=FAR, spotter=spotter)
    end_turn(battle)
    if mishap == "destroyed":
        destroy(battle, spotter, Fate(Loss.BURNED))
    else:
        set_terrain(battle, "heavy-woods", "0826", "0827")
    landed = land(battle, "to-hit=2 direction=4")
    assert (arrival(landed).needed, len(steps(landed, SpotterLost))) == (far(-1), 1)
    assert number(battle, gun) == far(-1)


def test_shifting_fire_ends_the_spotting_in_the_master_rules(battle, gun, spotter):
    fire(battle, gun, hex_=FAR, spotter=spotter)
    fire(battle, gun, hex_="0840")
    end_turn(battle)
    assert [step.adjustment for step in steps(land(battle), Ranged)] == by_edition([], [-1])


@pytest.mark.parametrize(
    ("design", "particulars"),
    [
        (RAVEN, {"at": "0828", "team": "blue"}),
        (RAVEN, {"at": "0825"}),
        (RAVEN, {"offboard": Offboard(17, "south")}),
        (FIGHTER, {"at": "0828", "elevation": 5}),
    ],
    ids=["enemy", "behind woods", "off the board", "fighter in flight"],
)
def test_who_cannot_spot(battle, gun, design, particulars):
    set_terrain(battle, "heavy-woods", "0826", "0827")
    with pytest.raises(Refusal, match="cannot spot"):
        fire(battle, gun, hex_=FAR, team="red", spotter=deploy(battle, design, **particulars))


def test_another_guns_fire_ends_no_spotting(battle, gun, spotter):
    fire(battle, gun, hex_=FAR, spotter=spotter)
    fire(battle, deploy(battle, THUMPER, "0901", facing=Direction.SOUTH), hex_="0840")
    end_turn(battle)
    assert [step.adjustment for step in steps(land(battle), Ranged)] == [-1]


def test_a_vtol_spots_over_woods(battle, gun):
    set_terrain(battle, "heavy-woods", "0826", "0827")
    shell(battle, gun, spotter=deploy(battle, VTOL, "0825", elevation=3))
    assert number(battle, gun) == far(-1)


def test_a_pre_designated_hex_cannot_be_missed_by_its_teams_indirect_fire(battle, gun):
    register(battle, Hex(8, 15), "red", EVERYONE)
    walk_into(battle, gun, "0802")
    assert needed(battle, gun, hex_="0815", team="red") is None
    assert needed(battle, "Sniper", hex_="0815", team="red", direct=True) == by_edition(9, 8)
    assert needed(battle, "Sniper", hex_="0815", team="blue") == far()
    unregister(battle, Hex(8, 15), "red")
    assert needed(battle, "Sniper", hex_="0815", team="red") == far()


@pytest.mark.parametrize(("maps", "by_area"), [(1, 5), (4, 5), (5, 10)])
def test_how_many_hexes_can_be_pre_designated(battle, maps, by_area):
    battle.board.lay_out(size=Hex(16 * maps, 17))
    most = by_edition(5, by_area)
    for row in range(1, most + 1):
        register(battle, Hex(1, row), "red", EVERYONE)
    with pytest.raises(Refusal, match=f"all {most}"):
        register(battle, Hex(2, 1), "red", EVERYONE)


def test_without_teams_a_pre_designated_hex_serves_its_player(battle):
    register(battle, Hex(8, 15), None, EVERYONE)
    assert needed(battle, "Sniper", hex_="0815") is None
    assert needed(next_command(battle, actor=Viewer("bob")), "Sniper", hex_="0815") == far()

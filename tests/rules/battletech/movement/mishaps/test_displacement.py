import pytest

from rules.audience import EVERYONE
from rules.battletech.damage.steps import Fell
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Bridge, Terrain
from rules.battletech.mines.minefields import lay
from rules.battletech.movement.mishaps.displacement import drive_out
from rules.battletech.movement.mishaps.steps import Collided, HeldInPlace
from rules.battletech.state.steps import CheckKind
from rules.battletech.terrain.ignition import ignite
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.fates import Fate, Loss
from tests.support.attacks import duel, fight, lost
from tests.support.battle import battle_with, deploy, steps
from tests.support.ground import ATLAS, PLATOON, TANK, by_edition, ground, set_ground, set_terrain
from tests.support.mishaps import blows_on, build, falls_of, numbers, where

pytestmark = pytest.mark.editions

AROUND = ["0828", "0929", "0930", "0830", "0730", "0729"]  # 0829, clockwise from the north


def brink(level=0, rolled="", target=ATLAS):
    """Two that stand so high, in 0830 and 0829. Behind the second is 0828."""
    battle, attacker, other = duel(target=target, hexes=1, rolled=rolled)
    set_ground(battle, "0830", "0829", level=level)
    return battle, attacker, other


@pytest.mark.parametrize(("level", "falls"), [(-2, []), (1, []), (2, [(2, 30)]), (4, [(4, 50)])])
def test_a_drop_of_two_levels_is_a_fall(level, falls):
    battle, atlas, target = brink(level)
    fight(battle, atlas, target, "push")
    assert (where(atlas, target), falls_of(battle, target)) == (["0829", "0828"], falls)


@pytest.mark.parametrize("behind", [{"level": 3}, {"surface": (Terrain.IMPASSABLE,)}])
def test_a_push_against_what_cannot_be_entered_moves_nobody(behind):
    battle, atlas, target = brink()
    set_ground(battle, "0828", **behind)
    fight(battle, atlas, target, "push")
    assert (where(atlas, target), len(target.phase.owed)) == (["0830", "0829"], 1)
    assert [step.hex for step in steps(battle, HeldInPlace)] == [Hex(8, 28)]


@pytest.mark.parametrize(
    ("terrain", "end", "fate"), [("water", "0828", Fate(Loss.SUNK)), ("heavy-woods", "0829", None)]
)
def test_a_vehicle_can_be_forced_into_water_and_no_other_closed_terrain(terrain, end, fate):
    battle, atlas, tank = brink(target=TANK)
    set_terrain(battle, terrain, "0828")
    fight(battle, atlas, tank, "charge", hexes=1)
    assert (where(tank), tank.fate) == ([end], fate)


def test_off_the_map_is_out_of_play():
    battle, atlas, target = brink()
    atlas.hex, target.hex = Hex(8, 2), Hex(8, 1)
    fight(battle, atlas, target, "push")
    assert (atlas.hex, target.hex, target.fate) == (Hex(8, 1), None, Fate(Loss.LEFT_THE_MAP))


def test_a_mech_pushed_out_of_a_fire_takes_its_heat_and_one_out_of_a_swamp_is_free():
    battle, atlas, target = brink()
    ignite(battle, target.hex, 3)
    target.stuck_on = battle.turn
    fight(battle, atlas, target, "push")
    assert (target.turn.heat, target.stuck) == ({HeatSource.LEAVING_FIRE: 2}, False)


def test_a_push_off_the_side_of_a_bridge_is_a_fall_into_the_river():
    battle, atlas, target = brink()
    span = Bridge(deck=2, cf=400, exits=(Direction.SOUTH,))
    set_ground(battle, "0830", level=2)
    set_ground(battle, "0829", depth=1, bridge=span)
    set_ground(battle, "0828", depth=1)
    fight(battle, atlas, target, "push")
    assert falls_of(battle, target) == [(3, by_edition(15 + 10, 15 + 10, 20))]


def test_a_push_through_a_wall_harms_the_building():
    battle, atlas, target = brink(rolled="piloting=2")
    build(battle, "0828", height=2)
    fight(battle, atlas, target, "push")
    assert (ground(battle, "0828").cf, lost(target), target.story) == (30, {"RTR": 4}, 0)


@pytest.mark.parametrize(("cf", "story", "prone"), [(100, 2, False), (90, 0, True)])
def test_a_push_onto_a_roof_tries_its_strength(cf, story, prone):
    battle, atlas, target = brink(2)
    build(battle, "0828", height=2, cf=cf)
    fight(battle, atlas, target, "push")
    assert (target.story, target.prone) == (story, prone)


def test_dominoes_go_down_the_line_and_each_rolls():
    battle, atlas, target = brink(rolled="piloting=5,4")
    second, third = deploy(battle, ATLAS, "0828"), deploy(battle, ATLAS, "0827")
    fight(battle, atlas, target, "push")
    assert where(atlas, target, second, third) == ["0829", "0828", "0827", "0826"]
    assert (second.prone, third.prone) == (False, True)


def test_a_mech_shares_a_hex_with_a_tank():
    battle, atlas, target = brink()
    tank = deploy(battle, TANK, "0828")
    fight(battle, atlas, target, "push")
    assert where(target, tank) == ["0828", "0828"]


@pytest.mark.parametrize(
    ("roll", "state", "end"), [(5, {}, "0928"), (4, {}, "0827"), (5, {"prone": True}, "0827")]
)
def test_a_mech_struck_on_a_side_may_step_aside(roll, state, end):
    battle, atlas, target = brink(rolled=f"piloting={roll}")
    second = deploy(battle, ATLAS, "0828", facing=Direction.NORTHEAST, **state)
    fight(battle, atlas, target, "push")
    assert where(second) == [end]


def test_a_hidden_domino_is_revealed():
    battle, atlas, target = brink()
    lurker = deploy(battle, ATLAS, "0828", hidden=True)
    fight(battle, atlas, target, "push")
    assert (where(target, lurker), lurker.audience) == (["0828", "0827"], EVERYONE)


def test_a_mech_that_a_domino_fells_still_makes_its_attack():
    battle, atlas, target = brink(rolled="piloting=2")
    second = deploy(battle, ATLAS, "0828", facing=Direction.SOUTH)
    fight(battle, atlas, target, "push")
    fight(battle, second, target, "kick")
    assert (second.prone, blows_on(battle, target)) == (True, [20])


def test_the_longest_line_of_dominoes_ends():
    battle = battle_with()
    line = [deploy(battle, ATLAS, f"08{row:02}") for row in range(99, 0, -1)]
    drive_out(battle, line[0], Direction.NORTH)
    assert [unit.hex for unit in line] == [*(Hex(8, row) for row in range(98, 0, -1)), None]


@pytest.mark.parametrize(
    ("closed", "end"),
    [([0], 1), ([0, 1], 5), ([0, 1, 5], 2), ([0, 1, 2, 5], 4), ([0, 1, 2, 4, 5], 3)],
)
def test_a_unit_that_must_leave_keeps_as_straight_as_it_can(battle, closed, end):
    atlas = deploy(battle, ATLAS, "0829")
    set_ground(battle, *(AROUND[side] for side in closed), level=3)
    drive_out(battle, atlas, Direction.NORTH)
    assert where(atlas) == [AROUND[end]]


@pytest.mark.parametrize(("secret", "end"), [(False, "0729"), (True, "0929")])
def test_of_two_ways_it_shuns_the_mines_that_everyone_knows_of(battle, secret, end):
    atlas = deploy(battle, ATLAS, "0829")
    set_ground(battle, "0828", level=3)
    lay(battle, Hex(9, 29), 5, None, battle.game.secrets_of(None) if secret else EVERYONE)
    drive_out(battle, atlas, Direction.NORTH)
    assert where(atlas) == [end]


def test_with_nowhere_to_go_it_is_destroyed(battle):
    platoon = deploy(battle, PLATOON, "0829")
    set_terrain(battle, "water", *AROUND)
    drive_out(battle, platoon, Direction.NORTH)
    assert platoon.fate == Fate(Loss.CRUSHED)


def test_a_mech_that_lands_on_another_hurts_and_displaces_it():
    battle, atlas, target = brink(3, "to-hit=12,8")
    below = deploy(battle, ATLAS, "0828", facing=Direction.NORTHEAST)
    below.turn.hexes = 3
    fight(battle, atlas, target, "push")
    assert [step.check.needed.value for step in steps(battle, Collided)] == [7 + 1]
    assert (blows_on(battle, below), where(target, below)) == ([30], ["0828", "0827"])
    assert (steps(battle, Fell)[0].side, numbers(battle, CheckKind.STEPPING_ASIDE)) == ("rear", [])


def test_one_that_misses_comes_down_in_the_next_hex():
    battle, atlas, target = brink(3, "to-hit=12,6")
    below = deploy(battle, ATLAS, "0828")
    fight(battle, atlas, target, "push")
    assert (where(target, below), lost(below)) == (["0827", "0828"], {})
    assert falls_of(battle, target) == [(3, 40)]


def test_one_that_misses_falls_as_far_as_the_hex_where_it_ends():
    battle, atlas, target = brink(3, "to-hit=12,2")
    deploy(battle, ATLAS, "0828")
    set_ground(battle, "0827", level=1)
    fight(battle, atlas, target, "push")
    assert (where(target), falls_of(battle, target)) == (["0827"], [(2, 30)])


def test_troops_that_fall_strike_nobody(battle):
    set_ground(battle, "0829", level=2)
    platoon, _ = deploy(battle, PLATOON, "0829"), deploy(battle, ATLAS, "0828")
    drive_out(battle, platoon, Direction.NORTH)
    assert (where(platoon), platoon.troopers, steps(battle, Collided)) == (["0828"], 19, [])


def test_no_mech_steps_aside_over_a_cliff():
    battle, atlas, target = brink()
    second = deploy(battle, ATLAS, "0828", facing=Direction.NORTHEAST)
    set_ground(battle, "0928", "0729", level=-2)
    fight(battle, atlas, target, "push")
    assert where(second) == ["0827"]


def test_dominoes_never_come_round_to_the_attacker():
    battle, atlas, target = brink()
    last = [deploy(battle, ATLAS, at, prone=True) for at in ("0828", "0929", "0930")][-1]
    ring = {Hex.parse(at) for at in ("0828", "0829", "0830", "0929", "0930")}
    set_ground(battle, *set(Hex(8, 29).within(2)) - ring, level=3)
    fight(battle, atlas, target, "push")
    assert (where(atlas, target), last.fate) == (["0829", "0828"], Fate(Loss.CRUSHED))


@pytest.mark.parametrize(("deck", "end"), [(1, "0829"), (2, "0828")])
def test_a_push_goes_under_a_bridge_only_if_it_fits(deck, end):
    battle, atlas, target = brink()
    set_ground(battle, "0828", bridge=Bridge(deck=deck, cf=400, exits=(Direction.NORTHEAST,)))
    fight(battle, atlas, target, "push")
    assert (where(target), target.under_bridge) == ([end], deck == 2)


def test_a_tower_holds_a_mech_on_the_roof_beside_it():
    battle, atlas, target = duel(hexes=1)
    build(battle, "0830", "0829", cf=400)
    build(battle, "0828", height=5)
    atlas.story = target.story = 1
    fight(battle, atlas, target, "push")
    assert where(atlas, target) == ["0830", "0829"]

"""Where the computer goes. Blue stands still unless a test says otherwise."""

import pytest

from rules.battletech.computer import best
from rules.battletech.computer.goals import Goal
from rules.battletech.computer.orders import Ahead, StayAboard
from rules.battletech.design.locations import Side, side_struck
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Terrain
from rules.battletech.state import passengers
from rules.battletech.targeting.arcs import Arc, arc_of
from rules.battletech.units.this_turn import Mode
from rules.system import Style
from tests.support.computer import decision, orders_in, play, play_turns, until
from tests.support.ground import lay, set_burning, set_ground, set_terrain
from tests.support.match import Match

HUNCHBACK, ARCHER, JENNER = "Hunchback HBK-4G", "Archer ARC-2R", "Jenner JR7-D"
TANK = "Demolisher Heavy Tank"


def duel(red, at, blue="Atlas AS7-D", blue_at="0805"):
    match = Match()
    return match, match.add("red", red, at), match.add("blue", blue, blue_at)


def row(number, columns=range(1, 17)):
    return [f"{column:02}{number:02}" for column in columns]


def test_a_short_ranged_mech_closes_to_short_range_and_faces_its_enemy():
    match, mech, enemy = duel(HUNCHBACK, "0812", ARCHER)
    orders_in(match, "movement")
    assert mech.hex.distance(enemy.hex) <= 3
    assert arc_of(mech, enemy.hex) is Arc.FORWARD


def test_a_missile_boat_backs_out_of_its_minimum_range():
    match, mech, enemy = duel(ARCHER, "0810", HUNCHBACK)
    orders_in(match, "movement")
    assert mech.hex.distance(enemy.hex) >= 7


def test_it_takes_cover_in_woods():
    match, mech, _ = duel("Awesome AWS-8Q", "0812", "Awesome AWS-8Q")
    set_terrain(match.battle, Terrain.HEAVY_WOODS, "0811")
    orders_in(match, "movement")
    assert mech.hex == Hex(8, 11)


@pytest.mark.parametrize("blue", ["Atlas AS7-D", "Manticore Heavy Tank"])
def test_a_fast_mech_gets_behind_an_enemy_that_has_moved(blue):
    match, mech, enemy = duel(JENNER, "0908", blue)
    orders_in(match, "movement")
    assert side_struck(enemy.kind, enemy.facing, enemy.hex.bearing(mech.hex)) is Side.REAR


def test_it_turns_its_own_back_away():
    match, mech, enemy = duel("Atlas AS7-D", "0809")
    mech.facing = Direction.SOUTH
    orders_in(match, "movement")
    assert arc_of(mech, enemy.hex) is Arc.FORWARD


def test_a_light_mech_under_fire_keeps_moving():
    match, mech, _ = duel("Locust LCT-1V", "0812", "Awesome AWS-8Q")
    orders_in(match, "movement")
    assert mech.turn.hexes >= 5


@pytest.mark.parametrize(("heat", "jumps"), [(0, True), (27, False)])
def test_a_hot_mech_spares_its_jets(heat, jumps):
    match, mech, _ = duel(JENNER, "0828")
    set_terrain(match.battle, Terrain.ROUGH, *map(str, Hex(8, 26).within(5)))
    mech.heat = heat
    (move,) = orders_in(match, "movement")
    assert (move.mode is Mode.JUMP) is jumps


def test_it_stands_up():
    match, mech, _ = duel(HUNCHBACK, "0812")
    mech.prone = True
    play(until(match.start(), "movement"), rolled="piloting=12")
    assert not mech.prone


def test_it_stays_down_if_it_would_only_fall_again():
    match, mech, _ = duel(HUNCHBACK, "0812")
    mech.prone, mech.piloting = True, 8
    mech.hit_slot("CT", 4)
    (move,) = orders_in(match, "movement")
    assert move.prone


@pytest.mark.parametrize("peril", ["mines", "fire", "water"])
def test_it_goes_round_what_would_harm_it(peril):
    def way(at=None):
        match, _, _ = duel(TANK if peril == "fire" else HUNCHBACK, "0822")
        if at and peril == "mines":
            lay(match.battle, at, 20)
        elif at and peril == "fire":
            set_burning(match.battle, at)
        elif at:
            set_ground(match.battle, at, depth=1)
        (move,) = decision(until(match.start(), "movement")).orders
        return [str(leg.hex) for leg in move.legs if leg.hex]

    usual = way()
    for hex_ in (usual[1], usual[-1]):
        assert hex_ not in (other := way(hex_))
        assert len(other) >= 2


def test_it_moves_first_the_unit_that_is_out_of_the_fight():
    match, _, _ = duel(JENNER, "0810")
    far = match.add("red", "UrbanMech UM-R60", "0830")
    assert orders_in(match, "movement")[0].unit == far.id


@pytest.mark.parametrize("style", [Style.BEST, Style.RUSH])
@pytest.mark.parametrize("barrier", [{"level": 4}, {"depth": 2}])
def test_it_finds_the_gap_in_a_long_barrier(style, barrier):
    match, tank, _ = duel(TANK, "0416", blue_at="0404")
    set_ground(match.battle, *row(14, range(1, 13)), *row(15, range(1, 13)), **barrier)
    play_turns(match.start(), 7, style)
    assert tank.hex.row < 14


def test_it_leaves_its_cover_to_close_with_an_enemy_that_outranges_it():
    match, mech, enemy = duel(HUNCHBACK, "0819", "Awesome AWS-8Q")
    set_terrain(match.battle, Terrain.HEAVY_WOODS, "0819")
    orders_in(match, "movement")
    assert mech.hex.distance(enemy.hex) <= 10


def test_two_of_them_do_not_stand_off_behind_a_hill():
    match, red, blue = duel(HUNCHBACK, "0814", HUNCHBACK, "0806")
    set_ground(match.battle, *row(10, range(4, 13)), level=4)
    match.start()
    while match.awaited[1] != "weapon attack":
        assert match.game.turn <= 5
        play(match, match.awaited[2])
    assert red.hex.distance(blue.hex) <= 9


@pytest.mark.parametrize(("weight", "rows"), [(0.01, range(1, 12)), (20, range(15, 20))])
def test_a_goal_draws_it_as_much_as_it_matters(monkeypatch, weight, rows):
    match, mech, _ = duel(HUNCHBACK, "0812", ARCHER)
    monkeypatch.setattr(best, "goal_of", lambda battle, _: Goal.edge(battle, Edge.SOUTH, weight))
    orders_in(match, "movement")
    assert mech.hex.row in rows


@pytest.mark.parametrize(("at", "least"), [("0830", 25), ("0817", 12), ("0812", 9)])
def test_a_gun_keeps_its_distance_even_from_easy_prey(at, least):
    match, gun, enemy = duel("Thumper Artillery Vehicle", at, "Hetzer Wheeled Assault Gun")
    orders_in(match, "movement")
    assert gun.hex.distance(enemy.hex) >= least


@pytest.mark.parametrize(("at", "stays"), [("0825", True), ("0809", False)])
def test_troops_ride_until_the_enemy_is_near(at, stays):
    match, tank, _ = duel(TANK, at)
    troops = match.add("red", "Foot Platoon (Rifle)")
    passengers.seat(match.battle, troops, tank)
    (order,) = orders_in(match, "movement")
    assert order.unit == troops.id
    assert isinstance(order, StayAboard) is troops.aboard is stays


def test_it_deploys_on_safe_ground_with_its_gun_behind():
    match = Match()
    mech, gun = match.add("red", HUNCHBACK), match.add("red", "Thumper Artillery Vehicle")
    match.add("blue", at="0802")
    for label in row(32, range(5, 12)):
        lay(match.battle, label, 20)
    orders_in(match, "deployment")
    assert str(mech.hex) not in row(32, range(5, 12))
    assert mech.hex.row < gun.hex.row == 34


def test_a_hidden_unit_waits_and_then_sets_out():
    match = Match()
    mech = match.add("red", HUNCHBACK, "0830", hidden=True)
    match.add("blue", at="0802")
    match.start().standing_order("red", "fire", "always-ask")
    play_turns(match, 3)
    assert mech.hex == Hex(8, 30)
    (order,) = play(until(match, "weapon attack"))
    assert isinstance(order, Ahead)
    play_turns(match, 1)
    assert mech.hex.row < 30


def test_rush_runs_straight_at_the_enemy():
    match, mech, enemy = duel(ARCHER, "0815")
    orders_in(match, "movement", Style.RUSH)
    assert mech.hex.distance(enemy.hex) == 10 - 6


def test_random_goes_anywhere_and_by_its_seed():
    match, _, _ = duel(HUNCHBACK, "0815")
    until(match.start(), "movement")
    moves = [decision(match, style=Style.RANDOM, seed=n % 20).orders[0] for n in range(21)]
    rows = {move.legs[-1].hex.row for move in moves if move.legs}
    assert moves[0] == moves[20]
    assert min(rows) < 15 < max(rows)

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import lay
from rules.battletech.state.passengers import seat
from rules.battletech.terrain.ignition import ignite
from rules.battletech.terrain.perches import Perch
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.this_turn import Mode
from tests.support.battle import deploy, rolls
from tests.support.ground import JUMPER, by_edition
from tests.support.mishaps import build
from tests.support.movement import AHEAD, ATLAS, PLATOON, START, TANK, VTOL, go, placed


@pytest.mark.parametrize(
    ("path", "mode", "mp", "hexes"),
    [
        ("F2 R F2", Mode.WALK, 5, 4),
        ("F4 B2", Mode.WALK, 6, 2),
        ("B2 R F3", Mode.WALK, 6, 3),
        ("F2 R2 F2", Mode.JUMP, 2, 2),
    ],
)
def test_reversing_restarts_the_count_of_hexes(path, mode, mp, hexes):
    battle, jenner = placed(JUMPER)
    go(battle, jenner, path, mode)
    assert (jenner.turn.mp, jenner.turn.hexes) == (mp, hexes)


def test_the_moves_of_a_turn_add_up():
    battle, atlas = placed()
    go(battle, atlas, "F2", Mode.RUN)
    go(battle, atlas, "F")
    assert (atlas.turn.mp, atlas.turn.hexes, atlas.turn.mode) == (3, 3, Mode.RUN)


@pytest.mark.parametrize(
    ("terrain", "roll", "end", "mp"),
    [
        ("rubble", 5, Hex(8, 5), 4),
        ("rubble", 4, AHEAD, 2),
        ("deep-water", 5, Hex(8, 5), 10),
        ("deep-water", 4, AHEAD, 6),
    ],
)
def test_a_fall_ends_the_move(terrain, roll, end, mp):
    battle, atlas = placed(rolled=f"piloting={roll}", ahead=terrain)
    moved = go(battle, atlas, "F3")
    assert (atlas.hex, moved.mp) == (end, mp)
    assert atlas.prone == moved.stopped == (end == AHEAD)
    assert moved.may_go_on == (mp == 2)


@pytest.mark.parametrize(("roll", "end"), [(5, (False, AHEAD, 3, 304)), (4, (True, START, 2, 294))])
def test_standing_up(roll, end):
    battle, atlas = placed(rolled=f"piloting={roll}", prone=True)
    moved = go(battle, atlas, "F")
    assert (atlas.prone, atlas.hex, moved.mp, sum(atlas.armor.values())) == end
    assert atlas.turn.heat == {HeatSource.STANDING_UP: 1}


def test_a_quad_stands_with_no_roll_facing_where_it_likes():
    battle, quad = placed("Scorpion SCP-1N", prone=True)
    moved = go(battle, quad, facing=Direction.SOUTH)
    assert (quad.prone, quad.facing, moved.mp, rolls(battle, "piloting")) == (False, "south", 2, [])


@pytest.mark.parametrize(("prone", "mp"), [(False, 2), (True, 1)])
def test_going_prone_or_staying_down(prone, mp):
    battle, atlas = placed(prone=prone)
    assert (go(battle, atlas, "R", prone=True).mp, atlas.prone) == (mp, True)


@pytest.mark.parametrize(
    ("slot", "mode", "made"),
    [
        (("CT", 4), Mode.RUN, [12]),
        (("LL", 1), Mode.RUN, [12]),
        (("LL", 4), Mode.RUN, []),
        (("LL", 4), Mode.JUMP, [12]),
        (("CT", 4), Mode.WALK, []),
    ],
)
def test_running_or_jumping_damaged(slot, mode, made):
    battle, jenner = placed(JUMPER, "piloting=12")
    jenner.hit_slot(*slot)
    go(battle, jenner, "F", mode)
    assert rolls(battle, "piloting") == made


@pytest.mark.editions
def test_mines_that_take_a_leg_end_the_move():
    battle, atlas = placed(ATLAS, "mine=12")
    atlas.armor = atlas.armor | {"LL": 0, "RL": 0}
    atlas.structure = atlas.structure | {"LL": 1, "RL": 1}
    lay(battle, AHEAD, 5, None)
    moved = go(battle, atlas, "F3")
    assert (atlas.hex, atlas.prone, moved.mp, moved.stopped) == (AHEAD, True, 1, True)


@pytest.mark.parametrize(("path", "made"), [("F2", []), ("F", [2])])
def test_a_jump_meets_only_the_hex_where_it_lands(path, made):
    battle, jenner = placed(JUMPER, "mine=2")
    lay(battle, AHEAD, 20, None)
    go(battle, jenner, path, Mode.JUMP)
    assert rolls(battle, "mine") == made


@pytest.mark.editions
def test_a_tank_that_fails_its_roll_in_a_fire(edition):
    battle, tank = placed(TANK, "survive=7")
    ignite(battle, AHEAD, 3)
    moved = go(battle, tank, "F3")
    ends = by_edition((True, True, 1), (False, False, 3))
    assert (tank.destroyed, moved.stopped, moved.mp) == ends


def test_a_mech_takes_heat_for_leaving_a_fire():
    battle, atlas = placed()
    ignite(battle, AHEAD, 3)
    go(battle, atlas, "F2")
    assert atlas.turn.heat == {HeatSource.LEAVING_FIRE: 2}


@pytest.mark.parametrize(("start", "end"), [(0, 2), (2, 0)])
def test_a_vtol_climbs_before_its_path_and_descends_after(start, end):
    battle, vtol = placed(VTOL, "mine=2,2", elevation=start)
    for hex_ in (AHEAD, Hex(8, 6)):
        lay(battle, hex_, 20, None)
    moved = go(battle, vtol, "F2", elevation=end)
    assert (moved.mp, vtol.elevation, rolls(battle, "mine")) == (4, end, [] if end else [2])


def test_a_passenger_sets_out_from_its_carrier_and_boards_another():
    battle, tank = placed(TANK, facing=Direction.SOUTH)
    other, platoon = deploy(battle, TANK, "0809"), deploy(battle, PLATOON)
    seat(battle, platoon, tank)
    moved = go(battle, platoon, "F", carrier=other.id)
    assert (moved.got_off, moved.boarded, moved.mp) == (tank.ref, other.ref, 1)
    assert (platoon.carrier, platoon.hex) == (other.id, None)


def test_troops_that_get_off_into_a_fire_go_no_further():
    battle, tank = placed(TANK, "survive=7")
    other, platoon = deploy(battle, TANK, "0807"), deploy(battle, PLATOON)
    seat(battle, platoon, tank)
    ignite(battle, START, 3)
    moved = go(battle, platoon, "F", carrier=other.id)
    assert (platoon.destroyed, platoon.hex, moved.mp, moved.boarded) == (True, START, 0, None)


def test_troops_get_off_onto_the_roof_where_their_carrier_stands():
    battle, vtol = placed(VTOL, story=2)
    build(battle, START, height=2)
    platoon = deploy(battle, PLATOON)
    seat(battle, platoon, vtol)
    assert go(battle, platoon).perch is Perch.ROOF

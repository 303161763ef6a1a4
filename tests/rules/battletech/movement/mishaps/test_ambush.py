import pytest

from rules.audience import EVERYONE
from rules.battletech.maps.ground import Terrain
from rules.battletech.movement.allowance import Rule
from rules.battletech.units.this_turn import Mode
from tests.support.battle import battle_with, deploy
from tests.support.ground import BLUE, JUMPER, RED, next_command, seat, set_ground
from tests.support.mishaps import where
from tests.support.movement import ATLAS, PLATOON, TANK, VTOL, go, planned

pytestmark = pytest.mark.editions


def ambush(mover, *lurkers, **particulars):
    """Blue's unit in 0808 faces red's, which are hidden in 0805 unless they say where."""
    battle = seat(battle_with(), RED, BLUE)
    placed = (each if isinstance(each, tuple) else (each, "0805") for each in lurkers)
    hidden = [deploy(battle, design, at, hidden=True) for design, at in placed]
    battle = next_command(battle, actor=BLUE)
    return battle, deploy(battle, mover, "0808", **particulars), *hidden


@pytest.mark.parametrize(
    ("mover", "lurker", "end", "mp"),
    [
        (JUMPER, ATLAS, "0806", 2),
        (JUMPER, TANK, "0805", 3),
        (JUMPER, PLATOON, "0804", 4),
        (TANK, ATLAS, "0805", 3),
        (TANK, PLATOON, "0805", 3),
    ],
)
def test_walking_into_a_hidden_enemy_reveals_it(mover, lurker, end, mp):
    battle, unit, hidden = ambush(mover, lurker)
    moved = go(battle, unit, "F4")
    assert (where(unit), unit.turn.mp, hidden.audience) == ([end], mp, EVERYONE)
    assert moved.stopped == (end != "0804")


def test_an_enemy_beside_the_path_or_below_it_stays_hidden():
    battle, vtol, below, beside = ambush(VTOL, ATLAS, (ATLAS, "0906"), elevation=2)
    go(battle, vtol, "F4")
    assert (where(vtol), EVERYONE in (below.audience, beside.audience)) == (["0804"], False)


def test_a_hidden_friend_is_passed_and_stays_hidden():
    battle, jenner = ambush(JUMPER)
    friend = deploy(battle, ATLAS, "0806", hidden=True)
    go(battle, jenner, "F4")
    assert (where(jenner), friend.audience == EVERYONE) == (["0804"], False)


@pytest.mark.parametrize(
    ("lurker", "path", "end", "seen"),
    [(ATLAS, "0805", "0806", True), (TANK, "0805", "0805", True), (ATLAS, "0804", "0804", False)],
)
def test_a_jump_onto_a_hidden_mech_lands_short(lurker, path, end, seen):
    battle, jenner, hidden = ambush(JUMPER, lurker)
    go(battle, jenner, path, Mode.JUMP)
    assert (where(jenner), hidden.audience == EVERYONE) == ([end], seen)
    assert jenner.turn.hexes == jenner.turn.mp == 8 - jenner.hex.row


def test_it_lands_where_it_can():
    battle, jenner, *hidden = ambush(JUMPER, ATLAS, (ATLAS, "0806"))
    set_ground(battle, "0906", level=9)
    go(battle, jenner, "0805", Mode.JUMP)
    assert (where(jenner), {each.audience for each in hidden}) == (["0706"], {EVERYONE})


def test_a_mech_that_is_stopped_in_a_friends_hex_does_not_share_it():
    battle, jenner, hidden = ambush(JUMPER, ATLAS)
    friend = deploy(battle, ATLAS, "0806")
    go(battle, jenner, "F4")
    assert where(jenner, friend, hidden) == ["0807", "0806", "0805"]


@pytest.mark.parametrize(("lurker", "closed"), [("0807", []), ("0805", ["0806", "0906", "0706"])])
def test_with_no_nearer_hex_to_land_in_it_stays(lurker, closed):
    battle, jenner, hidden = ambush(JUMPER, (ATLAS, lurker))
    set_ground(battle, *closed, surface=(Terrain.IMPASSABLE,))
    moved = go(battle, jenner, lurker, Mode.JUMP)
    assert (where(jenner), moved.stopped, hidden.audience) == (["0808"], True, EVERYONE)


def test_a_second_move_is_no_way_past_an_enemy():
    battle, jenner, tank = ambush(JUMPER, TANK)
    battle.reveal(tank)
    go(battle, jenner, "F3")
    assert planned(battle, jenner, "F").breaks(Rule.MOVE_OVER)

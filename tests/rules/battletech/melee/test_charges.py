"""A charge is paid for out of the move before it."""

import pytest

from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.turn.declarations import check
from rules.battletech.turn.resolution import resolve_physical_attacks
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.attacks import break_slot
from tests.support.ground import set_terrain
from tests.support.match import Match

pytestmark = pytest.mark.editions


def run_up(start, path):
    """Red's Atlas, which moves 3/5, ends in 0811 with blue's just ahead."""
    match = Match()
    red, blue = match.add("red", at=start), match.add("blue", at="0810")
    match.start().move(blue)
    match.move(red, path)
    match.ready("red", "blue")
    return match, red, MeleeOrder(attacker=red.id, target=blue.id, kind="charge")


@pytest.mark.parametrize(
    ("start", "path", "mode"),
    [("0813", "F2", Mode.WALK), ("0814", "F3", Mode.RUN), ("0815", "F4", Mode.RUN)],
)
def test_a_walk_with_no_mp_to_spare_becomes_a_run(start, path, mode):
    match, red, charge = run_up(start, path)
    match.declare(red, charge)
    resolve_physical_attacks(match.by(None))
    assert red.turn.mode is mode


@pytest.mark.parametrize(("start", "path"), [("0816", "F5"), ("0812", "B F2")])
def test_it_needs_the_mp_and_no_backing(start, path):
    match, red, charge = run_up(start, path)
    with pytest.raises(Refusal, match="charge"):
        match.declare(red, charge)


def test_the_terrain_of_the_targets_hex_counts():
    match, red, charge = run_up("0815", "F4")
    set_terrain(match.battle, "light-woods", "0810")
    with pytest.raises(Refusal, match="6 MP"):
        match.declare(red, charge)


def test_mp_lost_since_the_move_do_not_count():
    match, red, charge = run_up("0815", "F4")
    break_slot(red, "LL", "Upper Leg")
    assert check(match.by("red"), charge) > 0

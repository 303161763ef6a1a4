"""Where the Core Rulebook's electronics differ from the earlier editions'."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.electronics.probes import sweep
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.board import Cloud
from rules.rolls.initiative import this_turn
from tests.support.attacks import shots
from tests.support.electronics import ECM, MASTER, SLAVE, added, blue, carrying, red
from tests.support.ground import by_edition, set_ground
from tests.support.match import Match

pytestmark = pytest.mark.editions

ARTEMIS = ("LRM 5", "Artemis IV", "IS Ammo LRM-5 Artemis-capable")


def test_case_19_a_spotter_inside_enemy_ecm(battle):
    attacker = red(battle, "0830", MASTER)
    red(battle, "0817", SLAVE)
    assert added(battle, attacker, blue(battle, "0815", ECM)) == by_edition(4, 4, 2)


def test_a_clear_spotter_is_taken_over_a_nearer_one_that_is_jammed(battle):
    attacker = red(battle, "0830", MASTER)
    red(battle, "0813", SLAVE)
    red(battle, "0820", SLAVE)
    blue(battle, "0807", ECM)
    assert added(battle, attacker, blue(battle, "0815")) == 0


def test_a_spotter_without_sight(battle):
    attacker = red(battle, "0830", MASTER)
    red(battle, "0813", SLAVE)
    set_ground(battle, "0814", level=5)
    assert added(battle, attacker, blue(battle, "0815")) == by_edition(0, 0, 4)


def test_a_bubble_between_the_ends(battle):
    attacker, target = red(battle, "0830", *ARTEMIS), blue(battle, "0810")
    blue(battle, "1420", ECM)
    assert shots(battle, attacker, target, "LRM 5")[0].salvo.bonus == by_edition(0, 0, 2)


@pytest.mark.parametrize(("hexes", "bonuses"), [(3, (0, 0, 0)), (6, (2, 2, 0)), (7, (2, 2, 2))])
def test_the_bubble_of_a_watchdog(battle, hexes, bonuses):
    attacker, target = red(battle, "0830", *ARTEMIS), blue(battle, "0820")
    blue(battle, f"08{20 - hexes}", "Watchdog CEWS")
    assert shots(battle, attacker, target, "LRM 5")[0].salvo.bonus == by_edition(*bonuses)


def test_the_probe_of_a_watchdog(battle):
    red(battle, "0830", "Watchdog CEWS")
    lurkers = [blue(battle, f"08{30 - hexes}", hidden=True) for hexes in (3, 5, 6)]
    sweep(battle)
    assert sum(unit.audience == EVERYONE for unit in lurkers) == by_edition(1, 1, 2)


@pytest.mark.editions(since="total-warfare")
@pytest.mark.parametrize(("hexes", "items", "is_cleared"), [(4, (), 1), (5, (), 0), (4, [ECM], 0)])
def test_a_probe_and_smoke(battle, hexes, items, is_cleared):
    attacker, target = red(battle, "0830", "Beagle Active Probe"), blue(battle, "0820", *items)
    battle.board.clouds = [Cloud(hexes=(Hex(8, 30 - hexes),), thick=False)]
    assert added(battle, attacker, target) == 2 + by_edition(1, 1, 1 - is_cleared)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_command_console(hidden):
    match = Match()
    match.add("blue", at="0101")
    match.add("red", at="0830")
    for at in ("0930", "1030"):
        match.add("red", carrying(cockpit="Command Console"), at, hidden=hidden)
    initiative = this_turn(match.start("initiative=7,6").game)
    assert initiative.totals("red") == (6 if hidden else by_edition(8, 8, 6),)
    assert initiative.order[0] == ("blue" if hidden else by_edition("red", "red", "blue"))

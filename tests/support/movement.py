"""Moves for tests of the rules, with paths as players write them."""

from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import plan_move
from rules.battletech.state.passengers import as_it_sets_out
from rules.battletech.units.base import Mode
from tests.support.battle import battle_with, deploy
from tests.support.ground import set_terrain

ATLAS, TANK, VTOL = "Atlas AS7-D", "Manticore Heavy Tank", "Warrior H-7 Attack Helicopter"
HOVER, PLATOON = "Pegasus Scout Hover Tank", "Foot Platoon (Rifle)"
START, AHEAD = Hex(8, 8), Hex(8, 7)


def placed(design=ATLAS, rolled="", ahead="clear", **particulars):
    """A battle, and a unit in 0808 that faces north toward some terrain."""
    battle = battle_with(rolled)
    set_terrain(battle, ahead, AHEAD)
    return battle, deploy(battle, design, str(START), **particulars)


def planned(battle, unit, path="", mode=Mode.WALK, **ending):
    start = as_it_sets_out(battle, unit)
    legs = parse_path(path, start.hex, start.facing, jump=mode is Mode.JUMP)
    return plan_move(battle, Move(unit.id, legs, mode, **ending))


def go(battle, unit, path="", mode=Mode.WALK, **ending):
    return move(battle, planned(battle, unit, path, mode, **ending))

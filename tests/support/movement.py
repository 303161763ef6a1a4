"""Moves for tests of the rules, with paths as players write them."""

from rules.battletech.design.catalog import catalog
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Bridge, Building, Ground
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import draft, draft_slowest, plan_move
from rules.battletech.state.passengers import as_it_sets_out
from rules.battletech.state.roster import add_unit
from rules.battletech.units.this_turn import Mode
from tests.support.battle import battle_with, deploy
from tests.support.ground import set_terrain

ATLAS, TANK, VTOL = "Atlas AS7-D", "Manticore Heavy Tank", "Warrior H-7 Attack Helicopter"
HOVER, PLATOON = "Pegasus Scout Hover Tank", "Foot Platoon (Rifle)"
GRIFFIN, WHEELED = "Griffin GRF-1N", "Hetzer Wheeled Assault Gun"
JUMP_PLATOON = "Jump Platoon (Rifle)"
START, AHEAD = Hex(8, 8), Hex(8, 7)
NORTH_SOUTH = (Direction.NORTH, Direction.SOUTH)
EAST_WEST = (Direction.SOUTHEAST, Direction.NORTHWEST)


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


def drafted(battle, unit, path="", mode=None, **ending):
    """A plan that may be illegal. With no mode, at the slowest gait."""
    mover = Mover(battle, unit)
    legs = parse_path(path, mover.start.hex, mover.start.facing, jump=mode is Mode.JUMP)
    order = Move(unit.id, legs, mode or Mode.WALK, **ending)
    return draft(mover, order) if mode else draft_slowest(mover, order)


def on_a_strip(design, *grounds, motion=None, **particulars):
    """A unit in 0808 that faces north. The grounds run north from its own hex."""
    battle = battle_with()
    battle.board.paint({START.step(Direction.NORTH, n): each for n, each in enumerate(grounds)})
    found = catalog()[design]
    found = found.model_copy(update={"motion": motion}) if motion else found
    return battle, add_unit(battle, found, None, hex=START, **particulars)


def land(*surface, **ground):
    return Ground(surface=surface, **ground)


def house(height=1, level=0, **building):
    return Ground(level=level, building=Building(height=height, **{"cf": 100} | building))


def bridge(deck=0, depth=1, exits=NORTH_SOUTH, cf=100, **ground):
    return Ground(depth=depth, bridge=Bridge(deck=deck, cf=cf, exits=exits), **ground)

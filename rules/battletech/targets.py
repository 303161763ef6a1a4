"""Finding what a player named as a target: a roster unit, or kinds of unit on paper."""

from rules.battletech.battle import Battle
from rules.battletech.designs import Kind
from rules.battletech.units import Unit
from rules.battletech.units.paper import parse_paper
from rules.names import exact, find


def find_target(battle: Battle, typed: str) -> Unit | list[Kind]:
    """A unit's whole name wins over a kind, and a kind over the start of a name."""
    roster = battle.roster()
    way_out = "name a roster unit, or a kind such as mech, vehicle or 2 infantry"
    return exact(typed, roster) or parse_paper(typed) or find(typed, roster, "unit", way_out)

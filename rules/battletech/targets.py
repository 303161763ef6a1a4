"""Finding what a player named as a target: a roster unit, or kinds of unit on paper."""

from rules.battletech.battle import Battle
from rules.battletech.designs import Kind
from rules.battletech.units import Target, Unit
from rules.battletech.units.paper import paper_targets, parse_paper
from rules.names import exact, find
from rules.refusal import Refusal


def find_target(battle: Battle, typed: str) -> Unit | list[Kind]:
    """A unit's whole name wins over a kind, and a kind over the start of a name."""
    roster = battle.roster()
    way_out = "name a roster unit, or a kind such as mech, vehicle or 2 infantry"
    return exact(typed, roster) or parse_paper(typed) or find(typed, roster, "unit", way_out)


def find_one_target(battle: Battle, typed: str) -> Target:
    found = find_target(battle, typed)
    if not isinstance(found, list):
        return found
    if len(found) > 1:
        raise Refusal(f"That names {len(found)} targets; name one.")
    return paper_targets(found)[0]

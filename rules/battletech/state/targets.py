"""Finding what a player named as a target: a roster unit, kinds of unit on paper, or a hex."""

import re
from collections.abc import Callable
from typing import TypeVar

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.units import Target, Unit
from rules.battletech.units.paper import paper_targets, parse_paper
from rules.names import exact, find
from rules.refusal import Refusal

T = TypeVar("T")


def find_target(battle: Battle, typed: str) -> Unit | list[Kind]:
    """A unit's whole name wins over a kind, and a kind over the start of a name."""
    roster = battle.roster()
    remedy = "name a roster unit, or a kind such as mech, vehicle or 2 infantry"
    found = exact(typed, roster) or parse_paper(typed) or find(typed, roster, "unit", remedy)
    return found if isinstance(found, list) else battle.report.note_named(found)


def find_one_target(battle: Battle, typed: str) -> Target:
    found = find_target(battle, typed)
    if not isinstance(found, list):
        return found
    if len(found) > 1:
        raise Refusal(f"That names {len(found)} targets", "name one")
    return paper_targets(found)[0]


def unit_or_hex(
    battle: Battle, typed: str | None, hex_: Hex | None, find_unit: Callable[[Battle, str], T]
) -> T | Hex:
    """For a command with the options target and hex. A hex given as the target is taken as one."""
    if typed and hex_:
        raise Refusal("That names a target and a hex", "give one or the other")
    if hex_:
        return hex_
    if not typed:
        raise Refusal("This command needs a target or a hex", "give one")
    is_label = re.fullmatch(r"[0-9]{4}", typed) and not exact(typed, battle.roster())
    return Hex.parse(typed) if is_label else find_unit(battle, typed)

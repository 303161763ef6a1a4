"""Finding what a player named as a target: a roster unit, kinds of unit on paper, or a hex."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.units import Target, Unit
from rules.battletech.units.paper import paper_targets, parse_paper
from rules.names import exact, find
from rules.refusal import Refusal

T = TypeVar("T")


def find_target(roster: Mapping[str, Unit], typed: str) -> Unit | list[Kind]:
    """A unit's whole name wins over a kind, and a kind over the start of a name."""
    remedy = "name a roster unit, or a kind such as mech, vehicle or 2 infantry"
    return exact(typed, roster) or parse_paper(typed) or find(typed, roster, "unit", remedy)


def find_one_target(battle: Battle, typed: str, roster: Mapping[str, Unit] | None = None) -> Target:
    found = find_target(roster or battle.roster(), typed)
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

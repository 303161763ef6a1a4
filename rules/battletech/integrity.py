"""Checks that a game from a file hangs together, so that no later command trips over it."""

from rules.battletech.artillery.shells import SHELLS
from rules.battletech.battle import Battle
from rules.battletech.board import GROUND
from rules.battletech.hexes import Hex
from rules.battletech.tag import MARKS
from rules.battletech.units import Mech, Unit
from rules.refusal import Refusal, quote


def check_battle(battle: Battle) -> None:
    records = battle.game.records
    for key, unit in battle.units.items():
        _require(unit.id == key and _fits_its_design(unit), f"the sheet of {quote(unit.name)}")
    for label, ground in records.table(GROUND).items():
        _require(ground.terrain in battle.rules.terrain, f"hex {Hex.parse(label)}")
    for mark in records.table(MARKS).values():
        _require(mark.target in battle.units, "a TAG mark")
    for shell in records.table(SHELLS).values():
        named = (shell.target, shell.spotter.unit if shell.spotter else None)
        _require(all(unit is None or unit in battle.units for unit in named), "a shell in the air")


def _fits_its_design(unit: Unit) -> bool:
    design = unit.design
    layers = ((unit.armor, design.armor), (unit.structure, design.structure))
    items = [*unit.wrecked, *unit.spent, *unit.loads, *unit.turn.fired]
    if isinstance(unit, Mech):
        slots = (slot for location in unit.design.slots.values() for slot in location)
        items += [slot.item for slot in slots if slot]
    return all(0 <= item < len(design.items) for item in items) and all(
        left.keys() == full.keys() and all(0 <= left[at] <= full[at] for at in full)
        for left, full in layers
    )


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise Refusal(f"In that file, {what} is damaged; export the game again.")

"""Charging PPC capacitors, and holding the charge from turn to turn."""

from collections.abc import Collection

from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.capacitors import capacitors, charged_pair
from rules.battletech.units.causes import HeatSource


def chargeable(battle: Battle, unit: Unit) -> list[int]:
    """The PPCs that could spend this turn charging."""
    if unit.out_of_action(battle.turn):
        return []
    return [
        ppc
        for ppc, capacitor in capacitors(battle.rules, unit).items()
        if unit.works(capacitor)
        and not unit.weapon_fault(battle.rules, battle.turn, ppc)
        and ppc not in (*unit.charges, *unit.turn.fired)
    ]


def charge(battle: Battle, unit: Unit, ppcs: Collection[int]) -> None:
    unit.charges |= dict.fromkeys(ppcs, battle.turn)
    _heat_up(battle, unit, len(ppcs))


def drain(battle: Battle, unit: Unit, ppcs: Collection[int]) -> None:
    """A charge that was begun in this turn is taken back, heat and all."""
    begun = [ppc for ppc in ppcs if unit.charges.pop(ppc) == battle.turn]
    _heat_up(battle, unit, -len(begun))


def hold_charges(battle: Battle, unit: Unit) -> None:
    """For the turn to come. A unit that has shut down has lost them."""
    if not unit.charges:
        return
    powered = not (unit.destroyed or getattr(unit, "shut_down", False))
    held = [ppc for ppc in unit.charges if powered and charged_pair(battle.rules, unit, ppc)]
    unit.charges = {ppc: unit.charges[ppc] for ppc in held}
    _heat_up(battle, unit, len(held))


def _heat_up(battle: Battle, unit: Unit, charges: int) -> None:
    if charges and unit.has_heat_scale:
        unit.turn.add_heat(HeatSource.CAPACITORS, battle.rules.gunnery.capacitor.heat * charges)

"""Whether a weapon, a gun or a TAG can fire, whatever its target and its ammunition."""

from typing import Self

from rules.battletech.state.battle import Battle
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Unit
from rules.refusal import Refusal


class CannotFire(Refusal):
    """The refusal of one weapon, which need not stop the others."""

    def __init__(self, weapon: str, why: str, remedy: str) -> None:
        super().__init__(f"The {weapon} {why}", remedy)
        self.args = (weapon, why, remedy)  # by which it travels from a worker
        self.weapon, self.why = weapon, why

    def kept(self) -> Self:
        """For later. Its traceback would keep the whole game for the garbage collector to find."""
        return self.with_traceback(None)


def check_can_fire(battle: Battle, unit: Unit) -> None:
    """Refuse a unit that can fire nothing at all."""
    if reason := unit.cannot_fire(battle.rules, battle.turn):
        raise Refusal(f"{unit.name} {reason} and cannot fire", CORRECT_IT)


def check_ready(battle: Battle, unit: Unit, weapon: int) -> None:
    """Refuse one weapon of a unit that can fire."""
    if fault := unit.weapon_fault(battle.rules, battle.turn, weapon):
        remedy = "clear it with /attack unjam:true" if fault.can_be_cleared else CORRECT_IT
        raise CannotFire(unit.design.items[weapon].name, fault.why, remedy)


def ready_weapon(battle: Battle, unit: Unit, weapons: list[int]) -> int:
    """Of several weapons that would do, one that can fire, and has not if that can be had."""
    check_can_fire(battle, unit)
    refusals = {}
    for weapon in sorted(weapons, key=unit.turn.fired.count):
        try:
            check_ready(battle, unit, weapon)
        except CannotFire as refusal:
            refusals[weapon] = refusal.kept()
        else:
            return weapon
    told = refusals[max(weapons, key=unit.works)]  # a jam is more use to hear of than a wreck
    raise CannotFire(f"{told.weapon} of {unit.name}", told.why, told.remedy)

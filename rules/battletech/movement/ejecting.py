"""An ejection that a player asks for."""

from rules.battletech.damage.ejection import eject
from rules.battletech.entering import meet_hazards
from rules.battletech.state.battle import Battle
from rules.battletech.units import Fighter, Mech, Unit
from rules.refusal import Refusal


def eject_by_choice(battle: Battle, unit: Unit) -> Unit:
    """Eject on purpose, and return the warrior. Landing in a hex is entering it."""
    if not isinstance(unit, Mech | Fighter):
        raise Refusal(f"{unit.name} has no ejection seat", "only 'Mechs and fighters do")
    if not unit.can_eject(battle.rules):
        raise Refusal(f"{unit.name} has no ejection seat")
    if unit.destroyed:
        raise Refusal(f"{unit.name} is out of the game ({unit.fate}), so nobody can eject from it")
    warrior = eject(battle, unit)
    if not warrior.destroyed:
        meet_hazards(battle, warrior)
    return warrior

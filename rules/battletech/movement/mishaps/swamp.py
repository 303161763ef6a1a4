"""Sticking fast in a swamp, and getting free."""

from rules.battletech.damage.piloting_rolls import keeps_control
from rules.battletech.movement.hazards import Hazard, swamp_modifier
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, Event, UnitEvent
from rules.battletech.units import Unit


def cross_swamp(battle: Battle, unit: Unit, hazard: Hazard) -> None:
    modifier = "swamp", hazard.modifier
    if hazard.certain or not keeps_control(battle, unit, CheckKind.SWAMP, unit.hex, modifier):
        unit.stuck_on = battle.turn
        battle.report.add(UnitEvent(unit.ref, Event.STUCK))


def pull_free(battle: Battle, unit: Unit, given: int = 0) -> bool:
    """The one try of a turn. `given` is a player's modifier."""
    modifiers = ("swamp", swamp_modifier(battle.rules, unit.kind)), ("modifier", given)
    freed = keeps_control(battle, unit, CheckKind.PULLING_FREE, unit.hex, *modifiers)
    unit.stuck_on = None if freed else battle.turn
    return freed

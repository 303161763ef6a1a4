"""The words for damage that a sheet's points and slots do not show."""

from collections.abc import Iterator

from rules.battletech.design.locations import location_name
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit
from rules.battletech.units.conditions import ConditionKind


def wear_conditions(battle: Battle, unit: Unit) -> Iterator[str]:
    """In words that are not escaped."""
    if unit.suffers(ConditionKind.ONE_WARRIOR_OUT, battle.turn):
        yield "second warrior unconscious"
    if unit.phase.wounded:
        yield "owes a consciousness roll"
    if isinstance(unit, Mech):
        if unit.warriors and unit.warriors < unit.seats:
            yield "one warrior killed"
        yield from (f"{location_name(location)} flooded" for location in unit.flooded)
        for location, number in unit.slots_dented:
            if unit.works(item := unit.slots(location)[number]):
                yield f"{unit.design.items[item].name} in {location} hit once"


def wear_line(unit: Unit) -> str:
    frames = unit.chipped_structure if isinstance(unit, Mech) else []
    halves = [*unit.chipped_armor, *(f"{location} inner" for location in frames)]
    return f"**Half a point less:** {', '.join(halves)}" if halves else ""

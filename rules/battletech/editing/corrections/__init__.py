"""The table has the last word: whatever a sheet tracks can be set by hand. Nothing is triggered."""

from collections.abc import Mapping

from rules.battletech.editing.corrections.equipment import equipment_fields
from rules.battletech.editing.corrections.fields import Field
from rules.battletech.editing.corrections.general import general_fields, point_fields
from rules.battletech.editing.corrections.kinds import kind_fields
from rules.battletech.editing.corrections.wear import wear_fields
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import check_placement
from rules.battletech.units import Troops, Unit
from rules.names import find


def fields_of(battle: Battle, unit: Unit) -> dict[str, Field]:
    found = general_fields(battle, unit) | kind_fields(battle, unit)
    return found | point_fields(unit) | wear_fields(battle, unit) | equipment_fields(battle, unit)


def correct(battle: Battle, unit: Unit, edits: Mapping[str, str]) -> list[tuple[str, str, str]]:
    """Set fields, and return each one's name with its value before and after."""
    battle.game.ask_in_play("edit a unit")
    changes = []
    for typed, value in edits.items():
        name, field = find_field(battle, unit, typed)
        before = str(field)
        field.write(value)
        changes.append((name, before, str(field)))
    check_placement(battle, unit)
    if isinstance(unit, Troops):  # which, unlike a machine, cannot play on with nothing left
        unit.fate = unit.fate or unit.fatal_damage
    return changes


def find_field(battle: Battle, unit: Unit, typed: str) -> tuple[str, Field]:
    known = fields_of(battle, unit)
    spelled = typed.lower().replace("armour", "armor").replace(".", " ").replace(":", " ")
    # `slot CT 1` is the start of `slot CT 10 Engine` too, so whole words are tried first.
    words = spelled.split()
    whole = [name for name in known if name.lower().split()[: len(words)] == words]
    if len(whole) == 1:
        return whole[0], known[whole[0]]
    remedy = "type a few letters, such as armor, and pick from the suggestions"
    named = {name: (name, field) for name, field in known.items()}
    return find(spelled, named, "field", remedy)

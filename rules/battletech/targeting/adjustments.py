"""What a gun has learned about a hex. It lies below movement, which spoils some of it."""

from pydantic import TypeAdapter

from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.records import Record, RecordKind


class Ranging(Record):
    """What one weapon or unit has learned about one hex."""

    misses: int = 0  # that a spotter saw
    has_hit: bool = False


RANGING = RecordKind("battletech.ranging", TypeAdapter(Ranging))


def clear_auto_hit(battle: Battle, unit: Unit) -> None:
    """A gun that moves can miss again, but keeps its adjustments."""
    table = battle.game.records.table(RANGING)
    for key in keys_of(battle, unit):
        table[key].has_hit = False


def keys_of(battle: Battle, unit: Unit) -> list[str]:
    return [key for key in battle.game.records.table(RANGING) if key.startswith(f"{unit.id} ")]

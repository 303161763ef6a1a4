"""The fields of a unit's bins, weapons and critical slots."""

from collections.abc import Iterator

from rules.battletech.design.designs import Part
from rules.battletech.editing.corrections.fields import Field, number, switch
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.loading import rounds_for
from rules.battletech.units import Mech, Unit
from rules.battletech.units.capacitors import capacitors
from rules.battletech.units.conditions import ConditionKind
from rules.names import find


def equipment_fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    def keep_jams(keep: bool) -> None:
        if not keep:
            unit.clear(ConditionKind.AUTOCANNON_JAM)

    def jammed() -> bool:
        return unit.suffers(ConditionKind.AUTOCANNON_JAM, battle.turn)

    jams = {"autocannon jammed": switch(jammed, keep_jams)} if jammed() else {}
    hits = _slots(unit) if isinstance(unit, Mech) else _weapons(unit)
    return jams | dict(_bins(battle, unit)) | dict(_charges(battle, unit)) | dict(hits)


def _charges(battle: Battle, unit: Unit) -> Iterator[tuple[str, Field]]:
    for ordinal, ppc in enumerate(capacitors(battle.rules, unit), 1):
        yield f"capacitor {ordinal} charged", _charge(battle, unit, ppc)


def _charge(battle: Battle, unit: Unit, ppc: int) -> Field:
    def write(charged: bool) -> None:
        if charged:
            unit.charges.setdefault(ppc, battle.turn - 1)
        else:
            unit.charges.pop(ppc, None)

    return switch(lambda: ppc in unit.charges, write)


def _bins(battle: Battle, unit: Unit) -> Iterator[tuple[str, Field]]:
    for ordinal, (index, item) in enumerate(unit.items(Part.AMMO).items(), 1):
        name = f"{ordinal} {item.name.removesuffix(' ammo')}"
        yield f"ammo {name}", _shots(unit, index)
        if rounds := rounds_for(battle, unit, index):
            yield f"round {name}", _round(battle, unit, index, rounds)


def _slots(mech: Mech) -> Iterator[tuple[str, Field]]:
    for location in mech.structure:
        for slot, index in mech.slots(location).items():
            name = mech.design.items[index].name
            yield f"slot {location} {slot} {name} hit", _slot_hit(mech, location, slot)


def _weapons(unit: Unit) -> Iterator[tuple[str, Field]]:
    for ordinal, (index, item) in enumerate(unit.items(Part.WEAPON).items(), 1):
        yield f"weapon {ordinal} {item.name} destroyed", _wrecked(unit, index)


def _round(battle: Battle, unit: Unit, bin_: int, rounds: tuple[str, ...]) -> Field:
    def write(text: str) -> None:
        unit.load(bin_, find(text, rounds, "round"))
        unit.stow(battle.rules)

    return Field(lambda: unit.holds(bin_) or rounds[0], write, rounds)


def _shots(unit: Unit, bin_: int) -> Field:
    full = unit.capacity(bin_)
    return number(lambda: unit.unspent(bin_), lambda n: unit.set_shots(bin_, n), full)


def _slot_hit(mech: Mech, location: str, slot: int) -> Field:
    def is_hit() -> bool:
        return (location, slot) in mech.slots_hit

    def write(hit: bool) -> None:
        if not hit:
            mech.mend_slots(location, [slot])
        elif not is_hit():
            mech.hit_slot(location, slot)

    return switch(is_hit, write)


def _wrecked(unit: Unit, item: int) -> Field:
    def write(wrecked: bool) -> None:
        if wrecked:
            unit.wreck(item)
        else:
            unit.mend(item)

    return switch(lambda: not unit.works(item), write)

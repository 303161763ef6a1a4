"""The fields of a unit's bins, weapons and critical slots."""

from collections.abc import Iterator
from typing import TypeVar

from rules.battletech.design.designs import Part
from rules.battletech.editing.corrections.fields import Field, number, switch
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit
from rules.names import find

T = TypeVar("T")


def equipment_fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    def keep_jams(keep: bool) -> None:
        unit.jams = unit.jams if keep else []

    jams = {"autocannon jammed": switch(lambda: bool(unit.jams), keep_jams)} if unit.jams else {}
    hits = _slots(unit) if isinstance(unit, Mech) else _weapons(unit)
    return jams | dict(_bins(battle, unit)) | dict(hits)


def _bins(battle: Battle, unit: Unit) -> Iterator[tuple[str, Field]]:
    figures = battle.rules.gunnery
    for ordinal, (index, item) in enumerate(unit.items(Part.AMMO).items(), 1):
        name = f"{ordinal} {item.name.removesuffix(' ammo')}"
        yield f"ammo {name}", _shots(unit, index)
        weapon = battle.rules.weapons.get(item.weapon or "")
        special = figures.families[weapon.family].rounds if weapon else ()
        if rounds := [round_ for round_ in special if not figures.rounds[round_].setting]:
            yield f"round {name}", _round(unit, index, ("standard", *rounds))


def _slots(mech: Mech) -> Iterator[tuple[str, Field]]:
    for location in mech.structure:
        for slot, index in mech.slots(location).items():
            name = mech.design.items[index].name
            yield (
                f"slot {location} {slot} {name} hit",
                _hit(mech, mech.slots_hit, (location, slot), name),
            )


def _weapons(unit: Unit) -> Iterator[tuple[str, Field]]:
    for ordinal, (index, item) in enumerate(unit.items(Part.WEAPON).items(), 1):
        yield f"weapon {ordinal} {item.name} destroyed", _hit(unit, unit.wrecked, index, item.name)


def _round(unit: Unit, bin_: int, rounds: tuple[str, ...]) -> Field:
    def write(text: str) -> None:
        unit.filled[bin_] = find(text, {name: name for name in rounds}, "round")

    return Field(lambda: unit.holds(bin_) or rounds[0], write, rounds)


def _shots(unit: Unit, bin_: int) -> Field:
    full = unit.design.items[bin_].shots
    return number(
        lambda: full - unit.spent.get(bin_, 0), lambda n: unit.spent.update({bin_: full - n}), full
    )


def _hit(unit: Unit, hits: list[T], place: T, name: str) -> Field:
    """Whether `place` is among `hits`. The sheet's list of critical hits follows suit."""

    def write(hit: bool) -> None:
        if hit and place not in hits:
            hits.append(place)
            unit.criticals.append(name)
        elif not hit and place in hits:
            hits.remove(place)
            if name in unit.criticals:
                unit.criticals.remove(name)

    return switch(lambda: place in hits, write)

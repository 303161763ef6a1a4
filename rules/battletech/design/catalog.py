"""The designs that come with the bot. docs/unit-files.md describes their format."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

import data
from rules.battletech.design.construction import (
    build_mech,
    structural_integrity,
    suits,
    vehicle_structure,
)
from rules.battletech.design.designs import (
    BattleArmorDesign,
    Design,
    FighterDesign,
    InfantryDesign,
    VehicleDesign,
)
from rules.battletech.design.mounts import read_items

Entry = dict[str, Any]

# Runs of slots that nearly every 'Mech has.
_SHORTHAND = {
    "Core": "Engine x3, Gyro x4, Engine x3",
    "Arm": "Shoulder, Upper Arm",
    "Leg": "Hip, Upper Leg, Lower Leg, Foot",
}


@cache
def catalog() -> Mapping[str, Design]:
    """The built-in designs, by name."""
    designs = [
        build(entry)
        for file, build in _FILES.items()
        for entry in data.read(f"battletech/catalog/{file}.toml")["designs"]
    ]
    return {design.name: design for design in designs}


def _mech(entry: Entry) -> Design:
    slots = {location: list(_lines(listed)) for location, listed in entry.pop("slots").items()}
    return build_mech(**entry, slots=slots)


def _vehicle(entry: Entry) -> Design:
    structure = vehicle_structure(entry["tons"], entry["armor"])
    return VehicleDesign(**_equipped(entry), structure=structure)


def _fighter(entry: Entry) -> Design:
    return FighterDesign(**_equipped(entry), si=structural_integrity(entry["tons"], entry["mp"]))


def _platoon(entry: Entry) -> Design:
    return InfantryDesign(**_equipped(entry))


def _battle_armor(entry: Entry) -> Design:
    figures = _equipped(entry)
    squad = suits(figures.pop("suits"), figures.pop("armor"))
    return BattleArmorDesign(**figures, **squad)


def _equipped(entry: Entry) -> Entry:
    lines = {location: _lines(listed) for location, listed in entry.get("items", {}).items()}
    return entry | {"items": read_items(lines, clan=entry.get("clan", False))}


def _lines(listed: str) -> Iterator[str]:
    """Spell out a list such as `Arm, Medium Laser x2`, one line to a slot or item."""
    for term in filter(None, listed.split(", ")):
        name, _, count = term.partition(" x")
        if name in _SHORTHAND:
            yield from _lines(_SHORTHAND[name])
        else:
            yield from [name] * int(count or 1)


_FILES: dict[str, Callable[[Entry], Design]] = {
    "mechs": _mech,
    "vehicles": _vehicle,
    "fighters": _fighter,
    "infantry": _platoon,
    "battle-armor": _battle_armor,
}

"""How a .mul numbers locations and slots, and what it calls equipment."""

import re
from functools import cache

import data
from rules.battletech.design.designs import (
    Design,
    FighterDesign,
    Item,
    Kind,
    MechDesign,
    Part,
    VehicleDesign,
)
from rules.battletech.units.critical_hits import System
from rules.battletech.units.house_weapons import is_makeshift
from rules.frozen import Frozen

# Attributes of our own, for what the format has no place for.
NAME, FATE, PENALTIES = "firemissionName", "firemissionFate", "firemissionPenalties"
WARRIOR_ON_FOOT = "MechWarrior"

_SYSTEMS = {
    *(Part.ENGINE, Part.GYRO, Part.COCKPIT, Part.SENSORS, Part.LIFE_SUPPORT),
    *(Part.SHOULDER, Part.UPPER_ARM, Part.LOWER_ARM, Part.HAND),
    *(Part.HIP, Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT),
}


class Terms(Frozen):
    directions: tuple[str, ...]
    locations: dict[str, tuple[str, ...]]
    quad_legs: dict[int, str]
    types: dict[Kind, frozenset[str]]
    motive_penalties: tuple[int, ...]
    fighter_systems: dict[str, System]
    vehicle_systems: dict[str, dict[str, System]]
    rounds: dict[str, str]
    weapons: dict[str, str]
    bins: dict[str, str]
    munitions: dict[str, str]


@cache
def terms() -> Terms:
    return Terms.model_validate(data.read("battletech/megamek.toml"))


def motion_of(design: Design) -> str:
    """The `type` of its entry, in lower case."""
    if isinstance(design, MechDesign):
        return "quad" if design.quad else "biped"
    return "aerodyne" if isinstance(design, FighterDesign) else design.motion


def numbered_locations(design: Design) -> tuple[str, ...]:
    """Every location that its kind of unit can have, in MegaMek's order."""
    body: str = design.kind
    if isinstance(design, MechDesign):
        body = motion_of(design)
    elif isinstance(design, VehicleDesign) and "rear-left" in design.armor:
        body = "superheavy"
    return terms().locations[body]


def numbered_slots(design: Design, location: str) -> dict[int, tuple[int, int]]:
    """Our number and the item for each slot, by MegaMek's number.

    It closes up empty slots, except in a head. Other kinds of unit have a slot for each item.
    """
    if not isinstance(design, MechDesign):
        items = [index for index, item in enumerate(design.items) if item.location == location]
        return dict(enumerate(enumerate(items, 1), 1))
    filled = [(number, slot.item) for number, slot in enumerate(design.slots[location], 1) if slot]
    return {slot[0]: slot for slot in filled} if location == "HD" else dict(enumerate(filled, 1))


def type_name(item: Item, munition: str | None) -> str:
    if item.part in _SYSTEMS:
        return "System"
    if item.part not in (Part.WEAPON, Part.AMMO) or item.weapon is None or is_makeshift(item):
        return item.name
    name = item.weapon.removeprefix("Clan ")
    maker = "IS" if name == item.weapon else "CL"
    stem = terms().weapons.get(name, re.sub(r"\W", "", name))
    if item.part is Part.WEAPON:
        return maker + stem
    words = [terms().munitions.get(word, word.title()) for word in (munition or "").split()]
    before, _, after = terms().bins.get(name, f"{stem} Ammo").rpartition(" ")
    return " ".join([maker + before, *words, after])

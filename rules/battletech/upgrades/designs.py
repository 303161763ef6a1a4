"""Designs, as a unit or a roster file holds them.

Format 1 kept the name of all that it did not know, so today's tables can read it again. Every item
keeps its index, by which sheets, orders and buttons refer to it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rules.battletech.design.builds import PartKind, myomer_in, read_build
from rules.battletech.design.construction import explodes
from rules.battletech.design.designs import Item, Part
from rules.battletech.design.mounts import match_bins, read_mount
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.upgrades.slots import regroup_slots
from rules.upgrades import Json

_AS_STANDARD = re.compile(
    r'Its (?P<part>armor|structure|cockpit|gyro|engine) is "(?P<kind>.*)", which the bot does not '
    r"model; it counts as standard\."
)
_CODE = re.compile(r"(type|BAR) ([0-9]{1,9})")
_FLAGS: dict[str, PartKind] = {
    "small_cockpit": ("cockpit", "small"),
    "fire_resistant": ("armor", 35),
}
_SUIT_NAMES = {"ECM Suite": "BA ECM"}  # format 1 gave a suit's the name of a 'Mech's
_BASIC_STEALTH = ("armor", 31)
_NO_GRADE = "It was stored without the grade of its stealth armor, which counts as basic."


@contextmanager
def recovering(design: Json) -> Iterator[None]:
    """Upgrades a design in place, around the upgrade of its sheet.

    A sheet of format 1 names its hits by slot and by the item's name. So it needs the slots as they
    will be, and the names as they were.
    """
    if design["kind"] == "mech":
        regroup_slots(design)
    yield
    old = [Item.model_validate(item) for item in design.get("items", ())]
    items = match_bins([_read_again(item, design) for item in old])
    design["items"] = [item.model_dump(mode="json") for item in items]
    _recover_build(design, items)
    if design["kind"] == "mech" and design.get("clan"):
        _vent(design, items)


def _read_again(item: Item, design: Json) -> Item:
    if item.part in (Part.WEAPON, Part.AMMO):
        return item  # it may be a house rule's, and named like something else
    names = _SUIT_NAMES if design["kind"] == "battle-armor" else {}
    mount = read_mount(names.get(item.name, item.name), clan=design.get("clan", False))
    if mount is None or mount.equipment.part is item.part is Part.UNKNOWN:
        return item
    return mount.equipment.at(item.location, rear=item.rear)


def _recover_build(design: Json, items: tuple[Item, ...]) -> None:
    kinds = [kind for flag, kind in _FLAGS.items() if design.pop(flag, False)]
    warnings = []
    for warning in design.get("warnings", ()):
        if (kind := _kind_in(warning)) is None:
            warnings.append(warning)
        elif kind == ("armor", "stealth") and design["kind"] == "battle-armor":
            kinds.append(_BASIC_STEALTH)
            warnings.append(_NO_GRADE)
        else:
            kinds.append(kind)
    build = read_build(kinds)
    design["built_with"] = sorted({*build.built_with, *myomer_in(items)})
    design["unmodeled"] = list(build.unmodeled)
    design["warnings"] = warnings


def _kind_in(warning: str) -> PartKind | None:
    if not (said := _AS_STANDARD.fullmatch(warning)):
        return None
    if coded := _CODE.fullmatch(said["kind"]):
        return "barrier" if coded[1] == "BAR" else said["part"], int(coded[2])
    return said["part"], said["kind"]


def _vent(design: Json, items: tuple[Item, ...]) -> None:
    """A Clan 'Mech has CASE around what has turned out to be explosive."""
    design["case"] = [
        location
        for location, slots in design["slots"].items()
        if location in design.get("case", ())
        or any(explodes(items[slot["item"]], standard_weapons()) for slot in slots if slot)
    ]

"""One line of an equipment list: a name, with marks that say how the thing is mounted."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rules.battletech.design.designs import Item, Part
from rules.battletech.design.equipment_names import Equipment, identify
from rules.battletech.design.weapons import standard_weapons
from rules.frozen import immutable
from rules.names import MAX_NAME_LENGTH

# Other brackets, such as (OS) and (100), are part of a name.
_MARK = re.compile(r"\((r|t|armored|omnipod|split|st|pt|fl|fr|rl|rr)\)", re.IGNORECASE)
_SHOTS = re.compile(r":shots([0-9]{1,3})#", re.IGNORECASE)


@immutable
class Mount:
    equipment: Equipment
    rear: bool = False
    armored: bool = False
    turreted: bool = False


def read_mount(line: str, *, clan: bool) -> Mount | None:
    """What a line such as `Medium Laser (R) (omnipod)` holds, or None for an empty slot."""
    marks = {mark.lower() for mark in _MARK.findall(line)}
    name = _MARK.sub("", line).partition(":")[0].strip()[:MAX_NAME_LENGTH]
    equipment = identify(name, clan=clan)
    if equipment is None:
        return None
    if equipment.part is Part.AMMO and (shots := _SHOTS.search(line)):
        equipment = replace(equipment, shots=int(shots[1]))
    turreted = not marks.isdisjoint({"t", "st"})
    return Mount(equipment, rear="r" in marks, armored="armored" in marks, turreted=turreted)


def read_items(lines: Mapping[str, Iterable[str]], *, clan: bool) -> tuple[Item, ...]:
    """The items of a unit without critical slots, where each line of a location is one item."""
    return match_bins(
        [
            mount.equipment.at(location, rear=mount.rear, turreted=mount.turreted)
            for location, listed in lines.items()
            for line in listed
            if (mount := read_mount(line, clan=clan)) and mount.equipment.part is not Part.FILLER
        ]
    )


def match_bins(items: Sequence[Item]) -> tuple[Item, ...]:
    """Let a bin feed the weapon on board, where only their Clan or Inner Sphere labels differ."""
    carried = {item.weapon: item.name for item in items if item.part is Part.WEAPON}
    by_name = {name: key for key, name in carried.items()}

    def matched(item: Item) -> Item:
        if item.part is not Part.AMMO or item.weapon is None or item.weapon in carried:
            return item
        twin = by_name.get(standard_weapons()[item.weapon].name)
        return item.model_copy(update={"weapon": twin}) if twin else item

    return tuple(map(matched, items))

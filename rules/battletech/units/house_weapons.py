"""Equipment that a unit file lists and only a house rule knows.

It is a weapon, or a bin of one, for as long as the rule is in force. Every item keeps its index,
so the damage on a sheet stays where it is.
"""

from collections.abc import Mapping

from rules.battletech.design.construction import explodes
from rules.battletech.design.designs import Item, Part, Slot
from rules.battletech.design.equipment_names import bin_size, names_a_bin, names_weapon
from rules.battletech.design.weapons import Weapon, standard_weapons
from rules.battletech.units import Mech, Unit


def refit(unit: Unit, weapons: Mapping[str, Weapon]) -> None:
    added = {key: weapon for key, weapon in weapons.items() if key not in standard_weapons()}
    items = [_fitted(item, added) if is_makeshift(item) else item for item in unit.design.items]
    changes: dict[str, object] = {}
    if isinstance(unit, Mech):
        changes["slots"] = _parted(unit, items, added)
        vented = [item.location for item in items if unit.design.clan and explodes(item, added)]
        changes["case"] = tuple(dict.fromkeys([*unit.design.case, *vented]))
    changes["items"] = tuple(items)
    if any(getattr(unit.design, name) != value for name, value in changes.items()):
        unit.design = unit.design.model_copy(update=changes)


def is_makeshift(item: Item) -> bool:
    """Whether it is unknown, or known by a house rule."""
    if item.weapon is None or item.weapon in standard_weapons():
        return item.part is Part.UNKNOWN
    return names_weapon(item.name, item.weapon)


def _fitted(item: Item, added: Mapping[str, Weapon]) -> Item:
    """A bin keeps the size that it first had."""
    key = max((key for key in added if names_weapon(item.name, key)), key=len, default=None)
    is_bin = key is not None and names_a_bin(item.name, key)
    if key is None or (is_bin and not added[key].shots_per_ton):
        return item.model_copy(update={"part": Part.UNKNOWN, "weapon": None})
    if not is_bin:
        return item.model_copy(update={"name": key, "part": Part.WEAPON, "weapon": key})
    shots = item.shots or bin_size(item.name, added[key].shots_per_ton)
    return item.model_copy(
        update={"name": f"{key} ammo", "part": Part.AMMO, "weapon": key, "shots": shots}
    )


def _parted(
    mech: Mech, items: list[Item], added: Mapping[str, Weapon]
) -> dict[str, tuple[Slot | None, ...]]:
    """Unknown slots of one name were read as one item. Adds those that they turn out to hold."""
    slots = {location: list(listed) for location, listed in mech.design.slots.items()}
    for index, item in enumerate(items.copy()):
        size = added[item.weapon].slots if item.weapon in added and item.weapon else 0
        if not (size and item.part is Part.WEAPON and mech.works(index)):
            continue
        listed = slots[item.location]
        own = [(n, slot) for n, slot in enumerate(listed) if slot and slot.item == index]
        for first in range(size, len(own) - size + 1, size):
            for n, slot in own[first : first + size]:
                listed[n] = Slot(item=len(items), armored=slot.armored)
            items.append(item)
    return {location: tuple(listed) for location, listed in slots.items()}

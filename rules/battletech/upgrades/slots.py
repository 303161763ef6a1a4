"""Sharing out the slots of a 'Mech's equipment that format 1 did not know, and that is known now.

It read all the slots of one name in one location as one item, which may be several.
"""

from collections import defaultdict

from rules.battletech.design.designs import Part
from rules.battletech.design.mounts import Mount, read_mount
from rules.battletech.design.slotting import fill_slots
from rules.upgrades import Json

_REST_OF = "Rest of "


def regroup_slots(design: Json) -> None:
    items, slots = design["items"], design["slots"]
    mounts = {n: mount for n, item in enumerate(items) if (mount := _now_known(item, design))}
    fresh = fill_slots(
        {
            location: [slot and mounts.get(slot["item"]) for slot in listed]
            for location, listed in slots.items()
        }
    )
    pieces: dict[int, list[Json]] = defaultdict(list)  # the old slots of each
    found_in: dict[int, int] = {}  # the old item that held each
    for location, listed in fresh.slots.items():
        for old, new in zip(slots[location], listed, strict=True):
            if new:
                pieces[new.item].append(old)
                if location == fresh.items[new.item].location:
                    found_in.setdefault(new.item, old["item"])

    indexes = _give_indexes(found_in, items)
    unclaimed = mounts.keys() - found_in.values()
    # No index may go, so the outer part of a split weapon stays an unknown item with its slots.
    for index in unclaimed:
        items[index]["name"] = _REST_OF + mounts[index].equipment.name
    for piece, own in pieces.items():
        for slot in own:
            if slot["item"] not in unclaimed:
                slot["item"] = indexes[piece]
    design["warnings"] = [*design.get("warnings", ()), *fresh.warnings]


def _give_indexes(found_in: dict[int, int], items: list[Json]) -> dict[int, int]:
    """The first piece found in an item keeps its index, and further ones go after all the rest."""
    pieces: dict[int, int] = {}
    for piece, old in found_in.items():
        if old in pieces:
            items.append(items[old].copy())
        pieces[len(items) - 1 if old in pieces else old] = piece
    return {piece: index for index, piece in pieces.items()}


def _now_known(item: Json, design: Json) -> Mount | None:
    if item["part"] != Part.UNKNOWN:
        return None
    mount = read_mount(item["name"], clan=design.get("clan", False))
    return mount if mount and mount.equipment.part is not Part.UNKNOWN else None

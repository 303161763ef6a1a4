"""Working out the rest of a design from the figures that a unit file or the catalog gives."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import data
from rules.battletech.design.builds import myomer_in
from rules.battletech.design.designs import Item, MechDesign, Part, SuitClass
from rules.battletech.design.mounts import read_mount
from rules.battletech.design.slotting import Slotting, fill_slots
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import Weapon, standard_weapons
from rules.frozen import Frozen

# Each location's column in the internal structure table.
_TRUNK = {"HD": "head", "CT": "center", "LT": "side", "RT": "side"}
BIPED = _TRUNK | {"LA": "arm", "RA": "arm", "LL": "leg", "RL": "leg"}
QUAD = _TRUNK | dict.fromkeys(("FLL", "FRL", "RLL", "RRL"), "leg")


class Platoon(Frozen):
    troopers: int
    mp: int
    jump_mp: int = 0
    burdened: int


class GearMP(Frozen):
    mp: int = 0
    heavy_mp: int | None = None
    jump_mp: int = 0


class Construction(Frozen):
    structure: dict[int, dict[str, int]]
    heaviest_vehicle: dict[str, int]
    platoons: dict[str, Platoon]
    suit_armor: dict[SuitClass, int]
    troop_mp: dict[Trait, GearMP]


@cache
def construction() -> Construction:
    return Construction.model_validate(data.read("battletech/construction.toml"))


def slot_count(location: str) -> int:
    return 12 if location in ("CT", "LT", "RT", "LA", "RA") else 6


def vehicle_structure(tons: float, locations: Iterable[str]) -> dict[str, int]:
    return dict.fromkeys(locations, math.ceil(tons / 10))


def structural_integrity(tons: float, thrust: int) -> int:
    return max(thrust, int(tons // 10))


def suits(count: int, armor: int) -> dict[str, Any]:
    """The armor and structure of a squad of battle armor."""
    numbers = [str(number) for number in range(1, count + 1)]
    return {"armor": dict.fromkeys(numbers, armor), "structure": dict.fromkeys(numbers, 1)}


def build_mech(
    *,
    tons: int,
    slots: Mapping[str, Sequence[str]],
    clan: bool = False,
    quad: bool = False,
    built_with: Iterable[Trait] = (),
    **figures: Any,
) -> MechDesign:
    """A 'Mech from a line for each of its slots. `figures` go into the design as they are."""
    body = QUAD if quad else BIPED
    mounts = {
        location: [read_mount(line, clan=clan) for line in slots[location]] for location in body
    }
    for location, listed in mounts.items():
        listed.extend([None] * (slot_count(location) - len(listed)))
    slotting = fill_slots(mounts)
    contents = _contents(slotting)
    structure = construction().structure[tons]
    return MechDesign(
        tons=tons,
        clan=clan,
        quad=quad,
        structure={location: structure[column] for location, column in body.items()},
        items=slotting.items,
        slots=slotting.slots,
        case=tuple(
            location
            for location, items in contents.items()
            if any(
                item.part is Part.CASE or (clan and explodes(item, standard_weapons()))
                for item in items
            )
        ),
        case_ii=tuple(
            location
            for location, items in contents.items()
            if any(item.part is Part.CASE_II for item in items)
        ),
        built_with=tuple(sorted({*built_with, *myomer_in(slotting.items)})),
        warnings=tuple(slotting.warnings),
        **figures,
    )


def _contents(slotting: Slotting) -> dict[str, list[Item]]:
    return {
        location: [slotting.items[slot.item] for slot in slots if slot]
        for location, slots in slotting.slots.items()
    }


def explodes(item: Item, weapons: Mapping[str, Weapon]) -> bool:
    """A Clan 'Mech has CASE wherever such an item lies."""
    if (weapon := weapons.get(item.weapon or "")) is None:
        return False
    return not weapon.inert_ammo if item.part is Part.AMMO else weapon.explosion > 0

"""What the rules take for granted about a design and its damage, checked for files that hold both.

Each check yields the faults that it finds, in words that follow "has".
"""

from collections.abc import Iterable, Iterator

from rules.battletech.design.construction import (
    BIPED,
    QUAD,
    construction,
    slot_count,
    structural_integrity,
    suits,
    vehicle_structure,
)
from rules.battletech.design.designs import (
    BattleArmorDesign,
    Design,
    FighterDesign,
    InfantryDesign,
    Kind,
    MechDesign,
    Part,
    VehicleDesign,
)
from rules.battletech.design.locations import TORSOS
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.state.roster import MAX_SUITS
from rules.battletech.unit_files.fields import MOST_HEAT_SINKS, MOST_MP
from rules.battletech.units.critical_hits import ItemCritical, System, SystemCritical
from rules.battletech.units.house_weapons import is_makeshift
from rules.names import MAX_NAME_LENGTH, fold, is_visible

_MOST = 999  # points in a location, shots in a bin or troopers in a platoon
_HEAVIEST, _MOST_ITEMS, _MOST_WARNINGS, _LONGEST_WARNING = 1000, 510, 80, 300
_HULL = {"front", "left", "right", "rear"}
_ADDITIONS = {"rear-left", "rear-right", "turret", "front-turret", "rotor"}
_AIRFRAME = {"nose", "left-wing", "right-wing", "aft"}


def design_faults(design: Design) -> Iterator[str]:
    yield from _unmet(
        {
            "a name that is blank, too long or not on one line": bool(fold(design.chassis))
            and _plain([design.chassis, design.model, getattr(design, "motion", "")]),
            "warnings that are too long": len(design.warnings) <= _MOST_WARNINGS
            and _plain(design.warnings, _LONGEST_WARNING)
            and len(design.unmodeled) <= _MOST_ITEMS
            and _plain(design.unmodeled),
            "an impossible weight": 0 <= design.tons <= _HEAVIEST,
            "an impossible speed": _within([design.mp], MOST_MP)
            and _within([design.jump_mp], _MOST_ITEMS),
            "impossible armor": _within(design.armor.values(), _MOST),
            "too many heat sinks": _within([getattr(design, "heat_sinks", 0)], MOST_HEAT_SINKS),
            "too much equipment": len(design.items) <= _MOST_ITEMS,
            "locations that do not fit its kind and weight": _has_its_body(design),
        }
    )
    places = set(design.structure) if isinstance(design, MechDesign) else {*design.armor, "body"}
    for item in design.items:
        needs_figures = item.part in (Part.WEAPON, Part.AMMO) or item.weapon is not None
        yield from _unmet(
            {
                "equipment whose name is blank, too long or not on one line": bool(item.name)
                and _plain([item.name, item.munition or ""]),
                "equipment in a location that it lacks": item.location in places,
                "a weapon that the bot does not know": not needs_figures
                or item.weapon in standard_weapons()
                or is_makeshift(item),
                "an impossible number of shots": _within([item.shots], _MOST),
            }
        )
    if isinstance(design, MechDesign):
        yield from _slot_faults(design)


def damage_faults(condition: LastingDamage, design: Design) -> Iterator[str]:
    slots = {
        (location, number): slot.item
        for location, listed in getattr(design, "slots", {}).items()
        for number, slot in enumerate(listed, 1)
        if slot
    }
    items = [hit for hit in condition.critical_hits if isinstance(hit, ItemCritical)]
    systems = [hit for hit in condition.critical_hits if isinstance(hit, SystemCritical)]
    slots_hit = [hit.slot for hit in items if hit.slot or slots]
    fate = condition.fate
    shots = {index: item.shots for index, item in enumerate(design.items)}
    yield from _unmet(
        {
            "more points than its design": all(
                points <= full.get(location, -1)
                for left, full in (
                    (condition.armor, design.armor),
                    (condition.structure, design.structure),
                )
                for location, points in left.items()
            )
            and (condition.troopers or 0) <= getattr(design, "troopers", 0)
            and (condition.si or 0) <= getattr(design, "si", 0),
            "a hit on a slot that is empty or hit already": all(
                len(slots.keys() & hits) == len(hits)
                for hits in (slots_hit, condition.slots_dented)
            ),
            "damage to equipment that it lacks": shots.keys()
            >= {*(hit.item for hit in items), *condition.loads}
            and all(slots.get(hit.slot) == hit.item for hit in items if hit.slot),
            "damage in a location that it lacks": design.armor.keys() >= {*condition.chipped_armor}
            and design.structure.keys() >= {*condition.chipped_structure, *condition.flooded},
            "a stabilizer hit in a location that it lacks": design.structure.keys()
            >= {hit.location for hit in systems if hit.location or hit.system is System.STABILIZER},
            "a damaged shield in a location that it lacks": design.structure.keys()
            >= condition.shield_damage.keys(),
            "more shots spent than it carries": all(
                spent <= shots.get(index, -1) for index, spent in condition.spent.items()
            ),
            "a note of damage that is too long or not on one line": _plain(
                [fate.detail if fate else "", *(load.round for load in condition.loads.values())]
            ),
        }
    )


def _has_its_body(design: Design) -> bool:
    armor, structure = set(design.armor), design.structure
    match design:
        case MechDesign():
            body = QUAD if design.quad else BIPED
            table = {float(tons): row for tons, row in construction().structure.items()}
            row = table.get(design.tons)
            return (
                row is not None
                and structure == {location: row[column] for location, column in body.items()}
                and armor == {*body, *(f"{torso}R" for torso in TORSOS)}
            )
        case VehicleDesign():
            return (
                _HULL <= armor <= _HULL | _ADDITIONS
                and (design.kind is Kind.VTOL) == (design.motion == "vtol") == ("rotor" in armor)
                and design.motion in ("vtol", *construction().heaviest_vehicle)
                and 0 < design.tons <= _HEAVIEST
                and structure == vehicle_structure(design.tons, armor)
            )
        case FighterDesign():
            return (
                armor == _AIRFRAME
                and not structure
                and 0 < design.tons <= _HEAVIEST
                and 0 < design.si == structural_integrity(design.tons, design.mp)
            )
        case InfantryDesign():
            return not armor and not structure and 1 <= design.troopers <= _MOST
        case BattleArmorDesign():
            squad = suits(len(armor), 0)["structure"]
            return 1 <= len(armor) <= MAX_SUITS and armor == set(squad) and structure == squad


def _slot_faults(design: MechDesign) -> Iterator[str]:
    filled = {slot.item for slots in design.slots.values() for slot in slots if slot}
    yield from _unmet(
        {
            "the wrong number of slots": {at: len(slots) for at, slots in design.slots.items()}
            == {location: slot_count(location) for location in design.structure},
            "slots that do not match its equipment": filled == set(range(len(design.items))),
            "no engine or no cockpit": {Part.ENGINE, Part.COCKPIT}
            <= {item.part for item in design.items},
            "CASE in a location that it lacks": design.structure.keys()
            >= {*design.case, *design.case_ii},
        }
    )


def _unmet(requirements: dict[str, bool]) -> Iterator[str]:
    return (fault for fault, met in requirements.items() if not met)


def _plain(texts: Iterable[str], longest: int = MAX_NAME_LENGTH) -> bool:
    return all(is_visible(text) and len(text) <= longest for text in texts)


def _within(numbers: Iterable[int], most: int) -> bool:
    return all(0 <= number <= most for number in numbers)

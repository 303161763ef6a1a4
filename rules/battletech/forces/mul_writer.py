"""Writing units as a .mul force list, with their crews and their damage."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rules.audience import EVERYONE
from rules.battletech.damage.ejection import ON_FOOT
from rules.battletech.design.designs import Part
from rules.battletech.forces import mul_terms
from rules.battletech.forces.mul_terms import numbered_locations, numbered_slots, terms, type_name
from rules.battletech.forces.mul_vehicles import stabilizer_hit, vehicle_elements
from rules.battletech.forces.recruits import carrier_numbers
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.fates import Fate, Loss

_MOTIONS = {"vtol": "VTOL", "wige": "WiGE", "umu": "UMU"}


def write_mul(units: Sequence[Unit]) -> bytes:
    root = Element("unit")
    for number, (unit, carrier) in enumerate(zip(units, carrier_numbers(units), strict=True), 1):
        entity = _add(root, "entity", **_identity(unit), **_deployment(unit))
        _add(entity, "pilot", **_pilot(unit))
        _add_locations(entity, unit)
        _add_systems(entity, unit)
        if carrier:
            _add(entity, "Conveyance", id=carrier)
        _add(entity, "Game", id=number)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _add(parent: Element, tag: str, /, **values: object) -> Element:
    """Values that are None or False are left out."""
    given = {
        key: value for key, value in values.items() if value is not None and value is not False
    }
    return SubElement(parent, tag, {k: "true" if v is True else str(v) for k, v in given.items()})


def _identity(unit: Unit) -> dict[str, object]:
    design, motion = unit.design, mul_terms.motion_of(unit.design)
    on_foot = design.name == ON_FOOT.name
    return {
        "chassis": mul_terms.WARRIOR_ON_FOOT if on_foot else design.chassis,
        "model": unit.name if on_foot else design.model,
        "type": _MOTIONS.get(motion, motion.title()),
        mul_terms.NAME: None if unit.name == design.name else unit.name,
        mul_terms.FATE: unit.fate,
    }


def _deployment(unit: Unit) -> dict[str, object]:
    values: dict[str, object] = {"hidden": unit.audience != EVERYONE}
    if unit.offboard:
        # MegaMek knows four directions, so the northeast is to the north.
        edges = enumerate(terms().directions)
        heading = next(
            (n for n, edge in edges if str(unit.offboard.direction).startswith(edge)), -1
        )
        values |= {"offboard": True, "offboard_distance": unit.offboard.hexes}
        values["offboard_direction"] = heading
    return values


def _pilot(unit: Unit) -> dict[str, object]:
    wounds = getattr(unit, "wounds", 0)
    dead = unit.fate in (Fate(Loss.WARRIOR_KILLED), Fate(Loss.CREW_KILLED))
    return {
        "name": unit.name,
        "gunnery": unit.gunnery,
        "piloting": unit.piloting,
        "hits": "Dead" if dead else wounds or None,
        "ejected": unit.abandoned,
        "autoeject": str(unit.auto_eject).lower() if isinstance(unit, Mech) else None,
    }


def _add_locations(entity: Element, unit: Unit) -> None:
    locations = numbered_locations(unit.design)
    # Where two numbers mean the body, equipment lies in the later.
    numbers = {location: number for number, location in enumerate(locations)}
    if isinstance(unit, Infantry) and unit.troopers < unit.design.troopers:
        platoon = _add(entity, "location", index=0)
        _add(platoon, "armor", points=unit.troopers or "Destroyed", type="Internal")
    for location, number in numbers.items():
        if location in (*unit.armor, "body"):
            lost = unit.structure.get(location) == unit.armor.get(location) == 0
            node = _add(entity, "location", index=number, isDestroyed=lost)
            _add_armor(node, unit, location)
            _add_slots(node, unit, location)
            if isinstance(unit, Vehicle) and stabilizer_hit(unit, location):
                _add(node, "stabilizer", isHit=True)
            if len(node) == 0:
                entity.remove(node)


def _add_armor(node: Element, unit: Unit, location: str) -> None:
    for layer, place, left, full in (
        (None, location, unit.armor, unit.design.armor),
        ("Rear", f"{location}R", unit.armor, unit.design.armor),
        ("Internal", location, unit.structure, unit.design.structure),
    ):
        if left.get(place) != full.get(place):
            _add(node, "armor", points=left[place] or "Destroyed", type=layer)


def _add_slots(node: Element, unit: Unit, location: str) -> None:
    munitions = {round_: munition for munition, round_ in terms().rounds.items()}
    for written, (number, index) in numbered_slots(unit.design, location).items():
        item = unit.design.items[index]
        hit = (
            (location, number) in unit.slots_hit
            if isinstance(unit, Mech)
            else not unit.works(index)
        )
        dented = isinstance(unit, Mech) and (location, number) in unit.slots_dented
        if hit or dented or item.part is Part.AMMO or index in unit.spent:
            munition = (
                munitions.get(unit.shell_loads[index])
                if index in unit.shell_loads
                else unit.holds(index)
            )
            _add(
                node,
                "slot",
                index="N/A" if isinstance(unit, BattleArmor) else written,
                type=type_name(item, munition),
                shots=unit.unspent(index) if item.shots else None,
                isHit=hit,
                isDestroyed=hit,
                armorHit=dented or None,
            )


def _add_systems(entity: Element, unit: Unit) -> None:
    if isinstance(unit, Vehicle):
        for tag, values in vehicle_elements(unit):
            _add(entity, tag, **values)
    if isinstance(unit, Fighter):
        _add(entity, "structural", integrity=unit.si)
        _add(entity, "heat", sinks=unit.heat_sinks)
        hits = {
            key: unit.system_hits(system) or None for key, system in terms().fighter_systems.items()
        }
        if any(hits.values()):
            _add(entity, "acriticals", **hits)

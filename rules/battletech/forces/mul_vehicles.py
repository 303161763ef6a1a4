"""What a .mul says of a vehicle's drive, crew, sensors and turret, in both directions."""

from collections.abc import Iterator
from typing import Any

from rules.battletech.design.designs import VehicleDesign
from rules.battletech.forces import mul_terms
from rules.battletech.forces.mul import MOST_SYSTEM_HITS, Node
from rules.battletech.forces.mul_terms import terms
from rules.battletech.units import Vehicle
from rules.battletech.units.critical_hits import System

_HIT = "hit"


def read_drive(entity: Node, design: VehicleDesign) -> dict[str, Any]:
    """Fields of a condition."""
    lost = max((node.number("damage") or 0 for node in entity.all("motive")), default=0)
    stopped = any(node.text("speed").lower() == "immobile" for node in entity.all("movement"))
    return {
        "mp_lost": min(lost, design.mp),
        "immobilized": stopped
        or 0 < design.mp <= lost
        or System.ENGINE in read_hits(entity, design),
        "turret_locked": "turret" in design.structure and any(entity.all("turretlock")),
        "motive_penalties": next(map(_penalties, entity.all("motive")), []),
    }


def read_hits(entity: Node, design: VehicleDesign) -> Iterator[System]:
    for node in entity.all("tcriticals"):
        yield from [System.SENSORS] * (node.number("sensors", MOST_SYSTEM_HITS) or 0)
        systems = terms().vehicle_systems[design.kind]
        yield from (system for key, system in systems.items() if node.text(key).lower() == _HIT)


def vehicle_elements(vehicle: Vehicle) -> Iterator[tuple[str, dict[str, object]]]:
    """Each as its tag and its attributes."""
    lost = vehicle.design.mp if vehicle.immobilized else vehicle.mp_lost
    penalties = sorted(vehicle.motive_penalties)
    if lost or penalties:
        steps = None if penalties == _steps(sum(penalties)) else " ".join(map(str, penalties))
        yield "motive", {"damage": lost, "penalty": sum(penalties), mul_terms.PENALTIES: steps}
    if vehicle.turret_locked:
        yield "turretlock", {"direction": 0}
    systems = terms().vehicle_systems[vehicle.kind]
    hits: dict[str, object] = {"sensors": vehicle.system_hits(System.SENSORS) or None}
    hits |= {key: _HIT for key, system in systems.items() if vehicle.system_hits(system)}
    if any(hits.values()):
        yield "tcriticals", hits


def stabilizer_hit(vehicle: Vehicle, location: str) -> bool:
    if location == "rotor":  # whose stabilizer, to MegaMek, is the flight stabilizer
        return vehicle.system_hits(System.FLIGHT_STABILIZER) > 0
    return location in vehicle.stabilizers_hit


def _penalties(motive: Node) -> list[int]:
    """MegaMek keeps their sum. Our own note of them counts as long as it agrees with that."""
    total, noted = motive.number("penalty") or 0, motive.text(mul_terms.PENALTIES).split()
    steps = [step for step in terms().motive_penalties if str(step) in noted]
    return sorted(steps) if sum(steps) == total else _steps(total)


def _steps(total: int) -> list[int]:
    """The fewest results of the motive table that add up to a penalty, or come nearest."""
    steps: list[int] = []
    for step in sorted(terms().motive_penalties, reverse=True):
        if sum(steps) + step <= total:
            steps.append(step)
    return sorted(steps)

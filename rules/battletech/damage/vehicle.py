"""Damage to ground vehicles and VTOLs."""

import math

from rules.battletech.battle import Battle
from rules.battletech.damage.falls import FALL_GROUP
from rules.battletech.damage.hits import Blow, Spot, in_groups, locate
from rules.battletech.damage.steps import CriticalCheck, Damaged, Fell, VehicleCritical
from rules.battletech.designs import Kind
from rules.battletech.locations import location_name
from rules.battletech.steps import Event, Happened, Trial, Tried
from rules.battletech.units import Paper, Vehicle
from rules.battletech.warrior import destroy
from rules.dice.checks import Needed

# What a cell of the location table can add, apart from a critical check.
TABLE_EVENTS = {
    "slowed": Event.SLOWED,
    "hover-slowed": Event.HOVER_SLOWED,
    "immobilized": Event.IMMOBILIZED,
    "locked": Event.TURRET_LOCKED,
    "rotor-destroyed": Event.ROTOR_DESTROYED,
    "weapon-destroyed": Event.MAIN_WEAPON_DESTROYED,
}
_FATES = {"crew-killed": "crew killed", "fuel": "fuel tank hit", "power-plant": "power plant hit"}


def take(battle: Battle, vehicle: Vehicle, spot: Spot, blow: Blow) -> None:
    location = spot.location
    plates, frame = vehicle.armor[location], vehicle.structure[location]
    stopped = min(blow.points, plates)
    lost = min(blow.points - stopped + blow.internal, frame)
    vehicle.armor[location], vehicle.structure[location] = plates - stopped, frame - lost
    battle.report.add(
        Damaged(vehicle.name, location, (plates, plates - stopped), (frame, frame - lost))
    )
    if lost == frame and location != "rotor":
        destroy(battle, vehicle, f"{location_name(location)} destroyed")
        return
    if frame == 0:
        return  # the stump of a rotor
    events = table_events(spot)
    if lost == frame and Event.ROTOR_DESTROYED not in events:
        events = [Event.ROTOR_DESTROYED]
    for event in events:
        _suffer(battle, vehicle, event)
    for _ in range(spot.critical + (blow.critical_rolls if blow.internal else int(lost > 0))):
        if not vehicle.destroyed:
            check_criticals(battle, vehicle, location)


def table_events(spot: Spot) -> list[Event]:
    events = [TABLE_EVENTS[effect] for effect in spot.effects if effect != "critical"]
    return events or ([Event.SLOWED] if spot.location == "rotor" else [])


def check_criticals(battle: Battle, target: Vehicle | Paper, location: str) -> None:
    roll = battle.dice.roll("critical")
    hits = battle.rules.criticals.hits.at(roll.total, 0)
    battle.report.add(CriticalCheck(target.name, location, roll, hits))
    roll_criticals(battle, target, hits)


def roll_criticals(battle: Battle, target: Vehicle | Paper, hits: int) -> None:
    figures = battle.rules.criticals
    for _ in range(hits):
        if target.destroyed:
            return
        roll = battle.dice.roll("vehicle-critical", 1)
        result = (figures.vtol if target.kind is Kind.VTOL else figures.vehicle)[roll.total - 1]
        weapon = target.main_weapon(battle.rules) if isinstance(target, Vehicle) else None
        name = (
            "" if isinstance(target, Paper) or weapon is None else target.design.items[weapon].name
        )
        battle.report.add(VehicleCritical(target.name, roll, result, name))
        if isinstance(target, Vehicle):
            _suffer_critical(battle, target, result, weapon)


def _suffer(battle: Battle, vehicle: Vehicle, event: Event) -> None:
    if event is Event.SLOWED or (event is Event.HOVER_SLOWED and vehicle.hovers):
        vehicle.mp_lost += 1
        battle.report.add(Happened(vehicle.name, Event.SLOWED))
        if vehicle.design.mp and not vehicle.walking_mp(battle.rules):
            _immobilize(battle, vehicle)
    elif event is Event.IMMOBILIZED:
        _immobilize(battle, vehicle)
    elif event is Event.TURRET_LOCKED and "turret" in vehicle.structure:
        vehicle.turret_locked = True
        battle.report.add(Happened(vehicle.name, event))
    elif event is Event.ROTOR_DESTROYED:
        vehicle.armor["rotor"] = vehicle.structure["rotor"] = 0
        vehicle.immobilized = True
        battle.report.add(Happened(vehicle.name, event))
        _crash(battle, vehicle)
    elif event is Event.MAIN_WEAPON_DESTROYED:
        _lose_main_weapon(battle, vehicle)


def _lose_main_weapon(battle: Battle, vehicle: Vehicle) -> None:
    weapon = vehicle.main_weapon(battle.rules)
    if weapon is not None:
        name = vehicle.design.items[weapon].name
        vehicle.wreck(weapon)
        vehicle.criticals.append(name)
        battle.report.add(Happened(vehicle.name, Event.MAIN_WEAPON_DESTROYED, name))


def _suffer_critical(battle: Battle, vehicle: Vehicle, result: str, weapon: int | None) -> None:
    vehicle.criticals.append(result.replace("-", " ").title())
    if result == "stunned":
        vehicle.stunned_until = battle.turn + battle.rules.criticals.stunned_turns
    elif result == "jammed" and weapon is not None:
        vehicle.jammed_until[weapon] = battle.turn + 1
    elif result == "engine":
        _immobilize(battle, vehicle)
    elif result in _FATES:
        destroy(battle, vehicle, _FATES[result])
        if result == "power-plant" and vehicle.design.case and vehicle.kind is Kind.VEHICLE:
            battle.report.add(Happened(vehicle.name, Event.CREW_SAVED))


def _immobilize(battle: Battle, vehicle: Vehicle) -> None:
    if vehicle.immobilized:
        return
    vehicle.immobilized = True
    battle.report.add(Happened(vehicle.name, Event.IMMOBILIZED))
    terrain = battle.board.terrain(vehicle.hex)
    if vehicle.hovers and terrain.depth:
        destroy(battle, vehicle, "sunk")
    elif vehicle.airborne and terrain.level:
        check = battle.check("piloting", Needed.of(vehicle.piloting, "Piloting"), vehicle)
        battle.report.add(Tried(vehicle.name, Trial.LANDING, check))
        if check.passed:
            vehicle.elevation = 0
    _crash(battle, vehicle)


def _crash(battle: Battle, vehicle: Vehicle) -> None:
    if not vehicle.airborne:
        return
    points = math.floor(vehicle.design.tons / 10 + 0.5) * (vehicle.elevation + 1)
    vehicle.elevation = 0
    with battle.dice.rolled_by(vehicle.team):
        roll = battle.dice.roll("fall", 1)
    side = battle.rules.piloting.fall_sides[roll.total - 1]
    crash = Fell(vehicle.name, roll, side, points, crash=True)
    with battle.report.under(crash), battle.dice.rolled_by(vehicle.team):
        for group in in_groups(points, FALL_GROUP):
            if not vehicle.destroyed:
                take(
                    battle,
                    vehicle,
                    locate(battle, vehicle, side, label="fall-location"),
                    Blow(group),
                )
        if battle.board.terrain(vehicle.hex).depth:
            destroy(battle, vehicle, "sunk")

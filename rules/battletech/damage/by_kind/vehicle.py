"""Damage to ground vehicles and VTOLs."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rules.battletech.damage.armor import absorb, blow_out
from rules.battletech.damage.blow import FALL_GROUP, Blow, Harm, Spot, in_groups
from rules.battletech.damage.by_kind.cargo import harm_passengers
from rules.battletech.damage.by_kind.vehicle_systems import ammunition_force, disable, roll_system
from rules.battletech.damage.hits import locate
from rules.battletech.damage.layers import Worn
from rules.battletech.damage.steps import (
    CriticalCheck,
    Damaged,
    Exploded,
    Fell,
    MotiveRolled,
    SystemHit,
    VehicleCritical,
)
from rules.battletech.damage.warrior import destroy
from rules.battletech.damage.weapon_hits import lose_weapon, working_weapons
from rules.battletech.design.designs import Kind, Part
from rules.battletech.design.locations import Side
from rules.battletech.ruleset.vehicles import MotiveDamage
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent
from rules.battletech.units import PaperTarget, Vehicle
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.critical_hits import System, SystemCritical
from rules.battletech.units.fates import Fate, Loss
from rules.dice.checks import TargetNumber
from rules.report import Assumed

# What a cell of the location table can add, apart from a critical check.
TABLE_EVENTS = {
    "slowed": Event.SLOWED,
    "hover-slowed": Event.HOVER_SLOWED,
    "immobilized": Event.IMMOBILIZED,
    "locked": Event.TURRET_LOCKED,
    "rotor-destroyed": Event.ROTOR_DESTROYED,
    "weapon-destroyed": Event.MAIN_WEAPON_DESTROYED,
}
_FATAL = {
    System.CREW_KILLED: Loss.CREW_KILLED,
    System.FUEL: Loss.FUEL_TANK,
    System.POWER_PLANT: Loss.POWER_PLANT,
    System.TURRET_BLOWN_OFF: Loss.TURRET_BLOWN_OFF,
}
_EXPLOSIVE = (System.FUEL, System.POWER_PLANT)


def take(battle: Battle, vehicle: Vehicle, spot: Spot, blow: Blow, attack: int = 0) -> None:
    """`attack` is the damage of the whole attack, where this blow is only a part of it."""
    attack = attack or blow.points + blow.internal
    location, blow = spot.location, glancing(battle, spot, blow)
    absorbed, frame = absorb(battle, vehicle, location, blow), vehicle.structure[location]
    lost = min(absorbed.through + blow.internal, frame)
    vehicle.structure[location] = frame - lost
    battle.report.add(Damaged.of(vehicle.ref, location, absorbed.worn, Worn(frame, frame - lost)))
    if absorbed.shrugged_off:
        return
    if lost == frame and location != "rotor":
        _wreck(battle, vehicle, Fate(Loss.LOCATION, location))
        return
    if frame == 0:
        return  # the stump of a rotor
    if lost == frame:
        _suffer(battle, vehicle, Event.ROTOR_DESTROYED)
    else:
        suffer_table(battle, vehicle, spot)
    earned = absorbed.checks(spot, reached_structure=lost > 0)
    for modifier in earned + [0] * (blow.critical_rolls if blow.internal else int(lost > 0)):
        check_criticals(battle, vehicle, location, modifier + absorbed.modifier, attack=attack)


def glancing(battle: Battle, spot: Spot, blow: Blow) -> Blow:
    """A rotor may take only a part of each kind of damage, rounded up."""
    if spot.location != "rotor":
        return blow
    battle.cite("vehicles.rotor_divisor")
    parts = battle.rules.vehicles.rotor_divisor
    return replace(blow, points=-(-blow.points // parts), internal=-(-blow.internal // parts))


def suffer_table(battle: Battle, target: Vehicle | PaperTarget, spot: Spot) -> None:
    """What the cell of the location table adds, apart from a critical check."""
    events = [TABLE_EVENTS[effect] for effect in spot.effects if effect in TABLE_EVENTS]
    for event in events or ([Event.SLOWED] if spot.location == "rotor" else []):
        if isinstance(target, Vehicle):
            _suffer(battle, target, event)
        else:
            battle.report.add(UnitEvent(target.ref, event))
    if "motive" in spot.effects:
        roll_motive(battle, target, spot.side)


def roll_motive(
    battle: Battle, target: Vehicle | PaperTarget, side: Side, modifier: int = 0
) -> None:
    table = battle.rules.vehicles.motive
    assert table
    modifier += table.side.get(side, 0)
    if isinstance(target, Vehicle):
        modifier += table.motion.get(target.design.motion, 0)
        modifier += sum(target.fitted(battle.rules.damage.motive).values())
    else:
        battle.report.add(Assumed("a tracked vehicle"))
    roll = battle.dice.roll("motive")
    result = table.results.at(roll.total + modifier, MotiveDamage())
    battle.report.add(MotiveRolled(target.ref, roll, modifier, result))
    if isinstance(target, Vehicle):
        suffer_motive(battle, target, result)


def suffer_motive(battle: Battle, target: Vehicle, result: MotiveDamage) -> None:
    if result.driving and result.driving not in target.motive_penalties:
        target.motive_penalties.append(result.driving)
    _slow(battle, target, target.walking_mp(battle.rules) // 2 if result.halves_mp else result.mp)
    if result.immobilizes:
        immobilize(battle, target)


def driving_number(battle: Battle, vehicle: Vehicle) -> TargetNumber:
    return TargetNumber.of(vehicle.piloting, "Piloting").plus(
        *vehicle.driving_modifiers(battle.rules), *vehicle.interference(battle.rules, battle.turn)
    )


def check_criticals(
    battle: Battle,
    target: Vehicle | PaperTarget,
    location: str,
    modifier: int = 0,
    *,
    attack: int = 0,
) -> None:
    if (tables := battle.rules.vehicles.criticals).kind == "by-location":
        system = roll_system(battle, tables, target, location, modifier)
        if system and isinstance(target, Vehicle):
            _suffer_system(battle, target, location, system, attack)
        return
    roll = battle.dice.roll("critical")
    hits = battle.rules.criticals.hits.at(roll.total + modifier, 0)
    battle.report.add(CriticalCheck(target.ref, location, roll, hits, modifier=modifier))
    roll_criticals(battle, target, hits)


def roll_criticals(battle: Battle, target: Vehicle | PaperTarget, hits: int) -> None:
    figures = battle.rules.vehicles.criticals
    assert figures.kind == "one-die"
    for _ in range(hits):
        roll = battle.dice.roll("vehicle-critical", 1)
        result = (figures.vtol if target.kind is Kind.VTOL else figures.vehicle)[roll.total - 1]
        weapon = target.main_weapon(battle.rules) if isinstance(target, Vehicle) else None
        name = (
            ""
            if isinstance(target, PaperTarget) or weapon is None
            else target.design.items[weapon].name
        )
        battle.report.add(VehicleCritical(target.ref, roll, result, name))
        if isinstance(target, Vehicle):
            _suffer_critical(battle, target, System(result), weapon, figures.stunned_turns)


def _suffer(battle: Battle, vehicle: Vehicle, event: Event) -> None:
    if event is Event.SLOWED or (event is Event.HOVER_SLOWED and vehicle.hovers):
        battle.report.add(UnitEvent(vehicle.ref, Event.SLOWED))
        _slow(battle, vehicle, 1)
    elif event is Event.IMMOBILIZED:
        immobilize(battle, vehicle)
    elif event is Event.TURRET_LOCKED and vehicle.has_turret:
        vehicle.turret_locked = True
        battle.report.add(UnitEvent(vehicle.ref, event))
    elif event is Event.ROTOR_DESTROYED:
        vehicle.armor["rotor"] = vehicle.structure["rotor"] = 0
        vehicle.immobilized = True
        battle.report.add(UnitEvent(vehicle.ref, event))
        crash(battle, vehicle)
    elif event is Event.MAIN_WEAPON_DESTROYED:
        _lose_main_weapon(battle, vehicle)


def _lose_main_weapon(battle: Battle, vehicle: Vehicle) -> None:
    weapon = vehicle.main_weapon(battle.rules)
    if weapon is not None:
        name = vehicle.design.items[weapon].name
        vehicle.wreck(weapon)
        battle.report.add(UnitEvent(vehicle.ref, Event.MAIN_WEAPON_DESTROYED, name))


def _suffer_critical(
    battle: Battle, vehicle: Vehicle, result: System, weapon: int | None, stunned_turns: int
) -> None:
    vehicle.critical_hits.append(SystemCritical(result))
    if result is System.STUNNED:
        until = battle.turn + stunned_turns
        vehicle.conditions.append(Condition(ConditionKind.STUNNED, until=until))
    elif result is System.JAMMED and weapon is not None:
        vehicle.conditions.append(Condition(ConditionKind.MAIN_WEAPON_JAM, weapon, battle.turn + 1))
    elif result is System.ENGINE:
        immobilize(battle, vehicle)
    elif result in _FATAL:
        _suffer_fatal(battle, vehicle, result)
        if result is System.POWER_PLANT and vehicle.design.case and vehicle.kind is Kind.VEHICLE:
            battle.report.add(UnitEvent(vehicle.ref, Event.CREW_SAVED))


def _suffer_system(
    battle: Battle, vehicle: Vehicle, location: str, system: System, attack: int
) -> None:
    if system is System.WEAPON_DESTROYED:
        _destroy_weapon(battle, vehicle, location)
        return
    disable(battle, vehicle, location, system)
    if system is System.ENGINE:
        immobilize(battle, vehicle)
    elif system is System.AMMUNITION:
        _explode_ammunition(battle, vehicle, location)
    elif system is System.CARGO:
        harm_passengers(battle, vehicle, attack)
    elif system is System.ROTOR_DAMAGE:
        _suffer(battle, vehicle, Event.SLOWED)
    elif system is System.ROTOR_DESTROYED:
        _suffer(battle, vehicle, Event.ROTOR_DESTROYED)
    elif system in _FATAL:
        _suffer_fatal(battle, vehicle, system)


def _suffer_fatal(battle: Battle, vehicle: Vehicle, system: System) -> None:
    if system in _EXPLOSIVE:
        destroy(battle, vehicle, Fate(_FATAL[system]))
    else:
        _wreck(battle, vehicle, Fate(_FATAL[system]))


def _wreck(battle: Battle, vehicle: Vehicle, fate: Fate) -> None:
    """Passengers can get out onto dry ground."""
    trapped = vehicle.death_trap or vehicle.airborne or battle.board.depth_under(vehicle)
    destroy(battle, vehicle, fate, escapable=not trapped)


@contextmanager
def _no_way_out(vehicle: Vehicle) -> Iterator[None]:
    before, vehicle.death_trap = vehicle.death_trap, True
    try:
        yield
    finally:
        vehicle.death_trap = before


def _destroy_weapon(battle: Battle, vehicle: Vehicle, location: str) -> None:
    lost, points = lose_weapon(battle, vehicle, working_weapons(vehicle, location))
    vehicle.clear(ConditionKind.MALFUNCTION, lost)
    if points:
        _explode(battle, vehicle, location, vehicle.design.items[lost].name, points)


def _explode_ammunition(battle: Battle, vehicle: Vehicle, location: str) -> None:
    """Every bin goes at once."""
    points = ammunition_force(battle, vehicle)
    for bin_ in vehicle.items(Part.AMMO):
        vehicle.spend(bin_, vehicle.shots(bin_))
    _explode(battle, vehicle, location, "Ammunition", points)


def _explode(battle: Battle, vehicle: Vehicle, location: str, name: str, points: int) -> None:
    """Into the structure or, with CASE, out through the rear armor, which stuns the crew."""
    with battle.report.under(Exploded(vehicle.ref, name, points)), _no_way_out(vehicle):
        if not vehicle.design.case:
            take(battle, vehicle, Spot(location), Blow(0, internal=points))
            return
        armor, frame = blow_out(vehicle, "rear", points), vehicle.structure["rear"]
        battle.report.add(
            Damaged.of(vehicle.ref, "rear", armor, Worn(frame, frame), passed_on=True)
        )
        if armor.through:
            battle.report.add(UnitEvent(vehicle.ref, Event.VENTED, str(armor.through)))
        battle.report.add(SystemHit(vehicle.ref, System.CREW_STUNNED.words))
        disable(battle, vehicle, "rear", System.CREW_STUNNED)


def _slow(battle: Battle, vehicle: Vehicle, mp: int) -> None:
    vehicle.mp_lost += mp
    if vehicle.design.mp and not vehicle.walking_mp(battle.rules):
        immobilize(battle, vehicle)


def immobilize(battle: Battle, vehicle: Vehicle) -> None:
    if vehicle.immobilized:
        return
    vehicle.immobilized = True
    battle.report.add(UnitEvent(vehicle.ref, Event.IMMOBILIZED))
    if vehicle.hovers and battle.board.depth_under(vehicle) and not vehicle.survives_water:
        destroy(battle, vehicle, Fate(Loss.SUNK))
    elif vehicle.airborne and battle.board.terrain(vehicle.hex).open:
        check = battle.check("piloting", driving_number(battle, vehicle), vehicle)
        battle.report.add(CheckRolled(vehicle.ref, CheckKind.LANDING, check))
        if check.passed:
            vehicle.elevation = 0
    crash(battle, vehicle)


def crash(battle: Battle, vehicle: Vehicle) -> None:
    if not vehicle.airborne:
        return
    points = math.floor(vehicle.design.tons / 10 + 0.5) * (vehicle.elevation + 1)
    vehicle.elevation = 0
    with battle.dice.rolled_by(vehicle.team):
        roll = battle.dice.roll("fall", 1)
    side = battle.rules.piloting.fall_sides[roll.total - 1]
    fell = Fell(vehicle.ref, roll, side, points, crash=True)
    with battle.report.under(fell), battle.dice.rolled_by(vehicle.team), _no_way_out(vehicle):
        for group in in_groups(points, FALL_GROUP):
            spot = locate(battle, vehicle, side, label="fall-location")
            take(battle, vehicle, spot, Blow(group, harm=Harm.FALL), points)
        if battle.board.depth_under(vehicle) and not vehicle.survives_water:
            destroy(battle, vehicle, Fate(Loss.SUNK))

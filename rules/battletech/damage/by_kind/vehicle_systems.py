"""A vehicle's critical hits by location: which system a roll finds, and what that disables."""

from rules.battletech.damage.explosives import explosive_force
from rules.battletech.damage.steps import SystemRolled
from rules.battletech.damage.weapon_hits import pick_weapon, working_weapons
from rules.battletech.design.designs import Kind, Part
from rules.battletech.ruleset.vehicles import SystemTables
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import passengers_of
from rules.battletech.units import PaperTarget, Vehicle
from rules.battletech.units.conditions import Condition, ConditionKind, dazed_on
from rules.battletech.units.critical_hits import System, SystemCritical

_ONCE_ONLY = (
    *(System.DRIVER, System.COMMANDER, System.COPILOT, System.PILOT),
    *(System.FLIGHT_STABILIZER, System.ENGINE),
)


def roll_system(
    battle: Battle,
    tables: SystemTables,
    target: Vehicle | PaperTarget,
    location: str,
    modifier: int,
) -> System | None:
    """A result that cannot apply gives way to the next one up, and the last to the first."""
    battle.cite("vehicles.criticals")
    roll, column = battle.dice.roll("critical"), [*map(System, _column(tables, target, location))]
    row = min(roll.total + modifier - tables.lowest, len(column) - 1)
    result = rolled = column[row] if row >= 0 else None
    if rolled and isinstance(target, Vehicle):
        fitted = (_fitted(battle, target, cell) for cell in (*column[row:], *column[:row]))
        result = next((s for s in fitted if _can_apply(battle, tables, target, location, s)), None)
    battle.report.add(SystemRolled(target.ref, location, roll, modifier, result, rolled))
    return result


def disable(battle: Battle, vehicle: Vehicle, location: str, system: System) -> None:
    """Mark what a hit puts out of action. What it does to armor and movement is the caller's."""
    place = location if system is System.STABILIZER else None
    vehicle.critical_hits.append(SystemCritical(system, place))
    if system in (System.CREW_STUNNED, System.COMMANDER):
        last = max(battle.turn, vehicle.last_turn_of(ConditionKind.DAZED))
        vehicle.conditions.append(dazed_on(last + 1))
    elif system is System.WEAPON_JAM:
        weapon = pick_weapon(battle, vehicle, _unjammed(vehicle, location))
        vehicle.conditions.append(Condition(ConditionKind.MALFUNCTION, weapon))
    elif system is System.TURRET_JAM:
        vehicle.conditions.append(Condition(ConditionKind.TURRET_JAM))
    elif system is System.TURRET_LOCKED:
        vehicle.turret_locked = True
    elif system is System.ENGINE:
        cut_power(battle, vehicle)


def cut_power(battle: Battle, vehicle: Vehicle) -> None:
    vehicle.turret_locked = vehicle.has_turret
    for index, weapon in vehicle.weapons(battle.rules).items():
        if weapon.draws_power:
            vehicle.wreck(index, incidental=True)


def ammunition_force(battle: Battle, vehicle: Vehicle) -> int:
    return sum(explosive_force(battle.rules, vehicle, bin_) for bin_ in vehicle.items(Part.AMMO))


def _column(tables: SystemTables, target: Vehicle | PaperTarget, location: str) -> tuple[str, ...]:
    if "turret" in location:
        return tables.columns[Kind.VEHICLE]["turret"]
    columns = tables.columns[target.kind]
    return columns.get(location, columns["side"])


def _fitted(battle: Battle, vehicle: Vehicle, system: System) -> System:
    if system is System.FUEL and vehicle.design.fusion:
        return System.ENGINE
    if system is System.AMMUNITION and not ammunition_force(battle, vehicle):
        return System.WEAPON_DESTROYED
    return system


def _can_apply(
    battle: Battle, tables: SystemTables, vehicle: Vehicle, location: str, system: System
) -> bool:
    if system in _ONCE_ONLY:
        return not vehicle.system_hits(system)
    if system is System.CARGO:
        return bool(passengers_of(battle, vehicle))
    armed = bool(working_weapons(vehicle, location))
    return {
        System.SENSORS: vehicle.system_hits(System.SENSORS) < tables.blinding_sensor_hits,
        System.STABILIZER: armed and location not in vehicle.stabilizers_hit,
        System.WEAPON_JAM: bool(_unjammed(vehicle, location)),
        System.WEAPON_DESTROYED: armed,
        System.TURRET_JAM: not vehicle.turret_stuck,
        System.TURRET_LOCKED: not vehicle.turret_locked,
        System.ROTOR_DAMAGE: vehicle.walking_mp(battle.rules) > 0,
    }.get(system, True)


def _unjammed(vehicle: Vehicle, location: str) -> list[int]:
    jammed = vehicle.jammed_weapons(ConditionKind.MALFUNCTION)
    return [index for index in working_weapons(vehicle, location) if index not in jammed]

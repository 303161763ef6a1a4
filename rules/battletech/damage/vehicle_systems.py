"""A vehicle's critical hits by location: which system a roll finds, and what that disables."""

from rules.battletech.damage.mech_effects import explosive_force
from rules.battletech.damage.steps import SystemRolled
from rules.battletech.damage.weapon_hits import lose_weapon, pick_weapon, working_weapons
from rules.battletech.design.designs import Kind, Part
from rules.battletech.ruleset.vehicles import SystemTables
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import passengers_of
from rules.battletech.units import PaperTarget, Vehicle
from rules.battletech.units.base import system_name

_ONCE_ONLY = ("driver", "commander", "copilot", "pilot", "flight-stabilizer", "engine")


def roll_system(
    battle: Battle,
    tables: SystemTables,
    target: Vehicle | PaperTarget,
    location: str,
    modifier: int,
) -> str | None:
    """A result that cannot apply gives way to the next one up, and the last to the first."""
    battle.cite("vehicles.criticals")
    roll, column = battle.dice.roll("critical"), _column(tables, target, location)
    row = min(roll.total + modifier - tables.lowest, len(column) - 1)
    result = rolled = column[row] if row >= 0 else None
    if rolled and isinstance(target, Vehicle):
        fitted = (_fitted(battle, target, cell) for cell in (*column[row:], *column[:row]))
        result = next((s for s in fitted if _can_apply(battle, tables, target, location, s)), None)
    battle.report.add(SystemRolled(target.ref, location, roll, modifier, result, rolled))
    return result


def disable(battle: Battle, vehicle: Vehicle, location: str, system: str) -> None:
    """Mark what a hit puts out of action. What it does to armor and movement is the caller's."""
    if system == "weapon-destroyed":
        lost = lose_weapon(battle, vehicle, working_weapons(vehicle, location))
        vehicle.malfunctions = [weapon for weapon in vehicle.malfunctions if weapon != lost]
        return
    vehicle.criticals.append(system_name(system))
    if system in ("crew-stunned", "commander"):
        turns = [turn for turn in vehicle.dazed_on if turn >= battle.turn]
        vehicle.dazed_on = [*turns, max([battle.turn, *turns]) + 1]
    elif system == "stabilizer":
        vehicle.unstable.append(location)
    elif system == "weapon-jam":
        vehicle.malfunctions.append(pick_weapon(battle, vehicle, _unjammed(vehicle, location)))
    elif system == "turret-jam":
        vehicle.turret_jammed = True
    elif system == "turret-locked":
        vehicle.turret_locked = True
    elif system == "engine":
        cut_power(battle, vehicle)


def cut_power(battle: Battle, vehicle: Vehicle) -> None:
    vehicle.turret_locked = vehicle.has_turret
    for index, weapon in vehicle.weapons(battle.rules).items():
        if weapon.draws_power:
            vehicle.wreck(index)


def ammunition_force(battle: Battle, vehicle: Vehicle) -> int:
    return sum(explosive_force(battle.rules, vehicle, bin_) for bin_ in vehicle.items(Part.AMMO))


def _column(tables: SystemTables, target: Vehicle | PaperTarget, location: str) -> tuple[str, ...]:
    if "turret" in location:
        return tables.columns[Kind.VEHICLE]["turret"]
    columns = tables.columns[target.kind]
    return columns.get(location, columns["side"])


def _fitted(battle: Battle, vehicle: Vehicle, system: str) -> str:
    if system == "fuel" and vehicle.design.fusion:
        return "engine"
    if system == "ammunition" and not ammunition_force(battle, vehicle):
        return "weapon-destroyed"
    return system


def _can_apply(
    battle: Battle, tables: SystemTables, vehicle: Vehicle, location: str, system: str
) -> bool:
    if system in _ONCE_ONLY:
        return not vehicle.hits(system)
    if system == "cargo":
        return bool(passengers_of(battle, vehicle))
    armed = bool(working_weapons(vehicle, location))
    return {
        "sensors": vehicle.hits("sensors") < tables.blinding_sensor_hits,
        "stabilizer": armed and location not in vehicle.unstable,
        "weapon-jam": bool(_unjammed(vehicle, location)),
        "weapon-destroyed": armed,
        "turret-jam": not (vehicle.turret_locked or vehicle.turret_jammed),
        "turret-locked": not vehicle.turret_locked,
        "rotor-damage": vehicle.walking_mp(battle.rules) > 0,
    }.get(system, True)


def _unjammed(vehicle: Vehicle, location: str) -> list[int]:
    weapons = working_weapons(vehicle, location)
    return [index for index in weapons if index not in vehicle.malfunctions]

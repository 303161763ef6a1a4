"""The fields that only some kinds of unit have."""

from rules.battletech.design.designs import Part
from rules.battletech.editing.corrections.fields import (
    Field,
    count,
    entry,
    flag,
    length,
    membership,
    number,
    optional,
    switch,
    tally,
)
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Troops, Unit, Vehicle
from rules.battletech.units.base import MAX_HEAT, Piloted
from rules.battletech.units.causes import HeatSource, OwedRoll, RollCause
from rules.battletech.units.conditions import Condition, ConditionKind, dazed_on
from rules.battletech.units.critical_hits import System, SystemCritical
from rules.refusal import Refusal

_MOST_HITS = 99


def kind_fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    match unit:
        case Mech():
            return _piloted(battle, unit) | {
                "prone": flag(unit, "prone"),
                "auto-eject": flag(unit, "auto_eject"),
                "damage this phase": count(unit.phase, "damage", 999),
            }
        case Vehicle():
            return _vehicle(battle, unit) | _vehicle_systems(battle, unit)
        case Fighter():
            return _piloted(battle, unit) | _fighter(battle, unit)
        case Infantry():
            return _passenger(battle, unit) | {
                "troopers": count(unit, "troopers", unit.design.troopers),
                "dug in": flag(unit, "dug_in"),
            }
        case BattleArmor():
            return _passenger(battle, unit)


def _piloted(battle: Battle, unit: Piloted) -> dict[str, Field]:
    def set_unconscious(out: bool) -> None:
        unit.knocked_out_on = battle.turn if out else None

    return {
        "wounds": count(unit, "wounds", battle.rules.warrior.fatal_wounds),
        "unconscious": switch(lambda: unit.unconscious, set_unconscious),
        "shut down": flag(unit, "shut_down"),
        "heat": count(unit, "heat", MAX_HEAT),
        "heat to come": entry(unit.turn.heat, HeatSource.BY_HAND, MAX_HEAT),
        "rolls owed": length(unit.phase.owed, OwedRoll(RollCause.BY_HAND), 9),
    }


def _passenger(battle: Battle, troops: Troops) -> dict[str, Field]:
    def carrier_name() -> str | None:
        carrier = passengers.carrier_of(battle, troops)
        return carrier.name if carrier else None

    def set_carrier(text: str | None) -> None:
        if text:
            passengers.seat(battle, troops, battle.own_unit(text))
        else:
            passengers.set_down(battle, troops)

    def set_outside(outside: bool) -> None:
        if not (carrier := passengers.carrier_of(battle, troops)):
            raise Refusal(f"{troops.name} has no carrier", "give it one with field:carrier")
        passengers.seat(battle, troops, carrier, outside=outside)

    def swarmed_name() -> str | None:
        return carrier_name() if troops.swarms else None

    def set_swarmed(text: str | None) -> None:
        if text:
            passengers.swarm(battle, troops, battle.find_unit(text))
        elif troops.swarms:
            passengers.set_down(battle, troops)

    return {
        "carrier": optional(carrier_name, set_carrier),
        "outside": switch(lambda: troops.rides, set_outside),
        "swarming": optional(swarmed_name, set_swarmed),
    }


def _fighter(battle: Battle, fighter: Fighter) -> dict[str, Field]:
    columns = battle.rules.locations["fighter"].values()
    systems = {System(cell.split()[1]) for column in columns for cell in column} - {System.WEAPON}
    return {"SI": count(fighter, "si", fighter.design.si)} | _hits(fighter, sorted(systems))


def _vehicle(battle: Battle, vehicle: Vehicle) -> dict[str, Field]:
    jam_kind, stun_kind = ConditionKind.MAIN_WEAPON_JAM, ConditionKind.STUNNED

    def jam(jammed: bool) -> None:
        weapon = vehicle.main_weapon(battle.rules)
        vehicle.clear(jam_kind)
        if jammed and weapon is not None:
            vehicle.conditions.append(Condition(jam_kind, weapon, battle.turn + 1))

    def stun(until: int) -> None:
        vehicle.clear(stun_kind)
        if until:
            vehicle.conditions.append(Condition(stun_kind, until=until))

    turret = {"turret locked": flag(vehicle, "turret_locked")} if vehicle.has_turret else {}
    return turret | {
        "MP lost": count(vehicle, "mp_lost", vehicle.design.mp),
        "immobilized": flag(vehicle, "immobilized"),
        "stunned through turn": number(
            lambda: vehicle.last_turn_of(stun_kind), stun, battle.turn + 9
        ),
        "jammed": switch(lambda: vehicle.suffers(jam_kind, battle.turn), jam),
    }


def _vehicle_systems(battle: Battle, vehicle: Vehicle) -> dict[str, Field]:
    tables, motive = battle.rules.vehicles.criticals, battle.rules.vehicles.motive
    if tables.kind != "by-location" or motive is None:
        # A vehicle from a file may have these, whatever the tables in play.
        return _running_gear(vehicle, vehicle.motive_penalties, vehicle.stabilizers_hit)
    possible = {system for column in tables.columns[vehicle.kind].values() for system in column}
    lasting = [
        System(key) for key in (*tables.to_hit, *tables.driving, System.ENGINE) if key in possible
    ]
    penalties = [result.driving for result in motive.results.root.values() if result.driving]
    mounts = [location for location in vehicle.structure if location != "rotor"]
    found = _hits(vehicle, lasting) | _running_gear(vehicle, penalties, mounts)
    conditions = {
        f"malfunction {ordinal} {item.name}": Condition(ConditionKind.MALFUNCTION, index)
        for ordinal, (index, item) in enumerate(vehicle.items(Part.WEAPON).items(), 1)
    }
    if vehicle.has_turret:
        conditions["turret jammed"] = Condition(ConditionKind.TURRET_JAM)
    conditions["crew stunned this turn"] = dazed_on(battle.turn)
    conditions["crew stunned next turn"] = dazed_on(battle.turn + 1)
    return found | {name: membership(vehicle.conditions, each) for name, each in conditions.items()}


def _running_gear(vehicle: Vehicle, penalties: list[int], mounts: list[str]) -> dict[str, Field]:
    motive = {f"motive damage {n}": membership(vehicle.motive_penalties, n) for n in penalties}
    stabilizers = {f"stabilizer {at} hit": SystemCritical(System.STABILIZER, at) for at in mounts}
    return motive | {
        name: membership(vehicle.critical_hits, hit) for name, hit in stabilizers.items()
    }


def _hits(unit: Unit, systems: list[System]) -> dict[str, Field]:
    return {
        f"{system.words.lower()} hits": tally(
            unit.critical_hits, SystemCritical(system), _MOST_HITS
        )
        for system in systems
    }

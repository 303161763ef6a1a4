"""Marking the damage of an earlier battle on a new sheet. Nothing is rolled."""

from collections.abc import Iterator

from rules.battletech.artillery.guns import artillery_bins
from rules.battletech.battle import Battle
from rules.battletech.corrections import reconcile
from rules.battletech.damage.troops import WIPED_OUT
from rules.battletech.designs import Part
from rules.battletech.forces.recruits import Condition
from rules.battletech.locations import INWARD, location_name
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.fighter import FATAL_SYSTEM_HITS
from rules.battletech.units.mech import FATAL_ENGINE_HITS

_ARMS = ("LA", "RA", "FLL", "FRL")


def restore(battle: Battle, unit: Unit, condition: Condition) -> None:
    """The condition fits the unit's design. What follows from it, such as a lost arm, is added."""
    for name, value in condition.model_dump(exclude_defaults=True).items():
        if name in type(unit).model_fields:
            setattr(unit, name, getattr(unit, name) | value if isinstance(value, dict) else value)
    # A round that a house rule added may be unknown at this table.
    unit.loads = {
        bin_: unit.loads[bin_]
        for bin_, gun in artillery_bins(battle, unit).items()
        if unit.loads.get(bin_) in battle.rules.payloads(gun)
    }
    _strip_lost_locations(unit)
    reconcile(unit)
    if isinstance(unit, Mech):
        unit.prone = not unit.can_stand
    if isinstance(unit, Vehicle) and unit.structure.get("rotor") == 0:
        unit.immobilized = True
    fatal = battle.rules.warrior.fatal_wounds
    if isinstance(unit, Mech | Fighter | Infantry) and unit.wounds >= fatal:
        unit.wounds, unit.fate = fatal, unit.fate or next(_fates(unit), "warrior killed")
    unit.fate = unit.fate or next(_fates(unit), None)
    if unit.destroyed:
        unit.elevation = 0


def _strip_lost_locations(unit: Unit) -> None:
    for arm in _ARMS:
        if arm in unit.structure and unit.structure[INWARD[arm]] == 0:
            unit.structure[arm] = 0
    for location in (location for location, points in unit.structure.items() if points == 0):
        unit.armor |= dict.fromkeys({location, f"{location}R"} & unit.armor.keys(), 0)


def _fates(unit: Unit) -> Iterator[str]:
    lost = [location for location, points in unit.structure.items() if points == 0]
    match unit:
        case Mech():
            yield from (f"{location_name(at)} destroyed" for at in lost if at in ("HD", "CT"))
            yield from ["cockpit destroyed"] * unit.hits(Part.COCKPIT)
            yield from ["engine destroyed"] * (unit.hits(Part.ENGINE) >= FATAL_ENGINE_HITS)
        case Vehicle():
            yield from (f"{location_name(at)} destroyed" for at in lost if at != "rotor")
        case Fighter():
            yield from ["airframe destroyed"] * (unit.si == 0)
            yield from ["engine destroyed"] * (unit.criticals.count("Engine") >= FATAL_SYSTEM_HITS)
        case Infantry() | BattleArmor():
            yield from [WIPED_OUT] * (unit.troopers == 0)

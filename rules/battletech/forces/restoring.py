"""Marking the damage of an earlier battle on a new sheet. Nothing is rolled."""

from collections.abc import Sequence
from copy import copy

from rules.battletech.damage.by_kind.vehicle_systems import cut_power
from rules.battletech.design.locations import INWARD
from rules.battletech.editing.cleanup import apply_house_weapons_to
from rules.battletech.forces.recruits import LastingDamage, Recruit
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import seat
from rules.battletech.units import Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.critical_hits import System
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Kept
from rules.refusal import Refusal

_ARMS = ("LA", "RA", "FLL", "FRL")


def restore(battle: Battle, unit: Unit, condition: LastingDamage) -> None:
    """The condition fits the unit's design. What follows from it, such as a lost arm, is added."""
    for name in unit.fields_kept(Kept.BETWEEN_BATTLES):
        if (value := copy(getattr(condition, name))) is not None:
            setattr(unit, name, getattr(unit, name) | value if isinstance(value, dict) else value)
    if unit.withdrew:  # from another battle
        unit.fate = None
    if isinstance(unit, Mech):
        _strip_lost_locations(unit)
        unit.prone = not unit.able_to_stand(battle.rules)
    apply_house_weapons_to(battle, unit)
    if isinstance(unit, Vehicle):
        unit.immobilized |= unit.structure.get("rotor") == 0
        by_location = battle.rules.vehicles.criticals.kind == "by-location"
        if unit.system_hits(System.ENGINE) and unit.immobilized and by_location:
            cut_power(battle, unit)
    fatal = battle.rules.warrior.fatal_wounds
    if isinstance(unit, Mech | Fighter | Infantry) and unit.wounds >= fatal:
        unit.wounds, unit.fate = fatal, unit.fate or unit.fatal_damage or Fate(Loss.WARRIOR_KILLED)
    unit.fate = unit.fate or unit.fatal_damage
    if unit.destroyed:
        unit.elevation = 0


def reseat(battle: Battle, units: Sequence[Unit], recruits: Sequence[Recruit]) -> list[Unit]:
    """Put a force's passengers back aboard. Returns those whose carriers cannot take them."""
    left_behind = []
    for unit, recruit in zip(units, recruits, strict=True):
        try:
            if recruit.carrier:
                seat(battle, unit, units[recruit.carrier - 1], outside=recruit.outside)
        except Refusal:
            left_behind.append(unit)
    return left_behind


def _strip_lost_locations(mech: Mech) -> None:
    for arm in _ARMS:
        if arm in mech.structure and not mech.intact(INWARD[arm]):
            mech.structure[arm] = 0
    for location in (location for location in mech.structure if not mech.intact(location)):
        mech.armor |= dict.fromkeys(mech.faces(location), 0)

"""What losing a part or a location does to a 'Mech."""

from rules.battletech.damage.steps import LocationLost
from rules.battletech.damage.warrior import destroy, kill_warrior
from rules.battletech.design.designs import Part
from rules.battletech.design.locations import QUAD_LIMBS
from rules.battletech.electronics.coolant import pod_charge
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import Event, UnitEvent
from rules.battletech.units import Mech
from rules.battletech.units.base import BaseUnit
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.mech import (
    BLINDING_SENSOR_HITS,
    FATAL_ENGINE_HITS,
    FATAL_GYRO_HITS,
    LEG_ACTUATORS,
)

_ARMS = {"LT": "LA", "RT": "RA"}


def explosive_force(rules: Ruleset, unit: BaseUnit, index: int) -> int:
    """The damage that an item would do if a critical hit found it."""
    return charge_of(rules, unit, index) if unit.works(index) else 0


def charge_of(rules: Ruleset, unit: BaseUnit, index: int) -> int:
    """The damage in a bin or a Gauss rifle, whether or not it can still go off."""
    item = unit.design.items[index]
    weapon = rules.weapons.get(item.weapon or "")
    if weapon is None:
        return pod_charge(rules, unit, index)
    if item.part is not Part.AMMO:
        return weapon.explosion
    rounds = weapon.loaded_with(unit.holds(index))
    return 0 if weapon.inert_ammo else unit.unspent(index) * rounds.damage * rounds.rack


def suffer_critical(battle: Battle, mech: Mech, index: int) -> None:
    part = mech.design.items[index].part
    if part is Part.COCKPIT:
        kill_warrior(battle, mech, Fate(Loss.COCKPIT))
    elif part is Part.ENGINE:
        _check_engine(battle, mech)
    elif part is Part.SENSORS and mech.hits(part) == BLINDING_SENSOR_HITS:
        battle.report.add(UnitEvent(mech.ref, Event.BLINDED))
    elif part is Part.GYRO and mech.hits(part) == FATAL_GYRO_HITS:
        battle.report.add(UnitEvent(mech.ref, Event.GYRO_DESTROYED))
        mech.toppling = True
    elif part in (Part.GYRO, Part.HIP, *LEG_ACTUATORS):
        mech.phase.owed.append(OwedRoll(RollCause.CRITICAL_HIT, part))


def lose_location(battle: Battle, mech: Mech, location: str, *, blown_off: bool = False) -> None:
    """Everything in it goes, armor included, and nothing in it explodes."""
    for armor in mech.faces(location):
        mech.armor[armor] = 0
    mech.structure[location] = 0
    battle.report.add(LocationLost(mech.ref, location, blown_off))
    if location in mech.legs:
        mech.toppling = True
    elif location == "HD":
        kill_warrior(battle, mech, Fate(Loss.LOCATION, location))
    elif location in _ARMS:
        limb = QUAD_LIMBS[_ARMS[location]] if mech.design.quad else _ARMS[location]
        if mech.intact(limb):
            lose_location(battle, mech, limb)
        _check_engine(battle, mech)


def _check_engine(battle: Battle, mech: Mech) -> None:
    if mech.hits(Part.ENGINE) >= FATAL_ENGINE_HITS:
        destroy(battle, mech, Fate(Loss.ENGINE))

"""What losing a part or a location does to a 'Mech."""

from rules.battletech.damage.steps import LocationLost
from rules.battletech.damage.warrior import destroy, kill_warrior, lose_a_warrior
from rules.battletech.design.designs import Part
from rules.battletech.design.locations import QUAD_LIMBS
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent
from rules.battletech.units import Mech
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.legs import LEG_PARTS
from rules.battletech.units.mech import FATAL_ENGINE_HITS

_ARMS = {"LT": "LA", "RT": "RA"}


def suffer_critical(battle: Battle, mech: Mech, index: int) -> None:
    item = mech.design.items[index]
    if item.part is Part.COCKPIT:
        lose_a_warrior(battle, mech)
    elif item.part is Part.ENGINE:
        check_engine(battle, mech)
        _check_fuel(battle, mech)
    elif item.part is Part.SENSORS and mech.hits(item.part) == mech.blinding_hits(battle.rules):
        battle.report.add(UnitEvent(mech.ref, Event.BLINDED))
    elif item.part is Part.GYRO:
        _check_gyro(battle, mech)
    elif item.part in LEG_PARTS and item.location in mech.sound_legs:
        battle.cite("damage.legs")
        legs, owed = mech.leg_damage(battle.rules), mech.phase.owed
        owed += legs.rolls_for_hit(item.location, item.part, owed)


def lose_location(battle: Battle, mech: Mech, location: str, *, blown_off: bool = False) -> None:
    """Everything in it goes, armor included, and nothing in it explodes."""
    for armor in mech.faces(location):
        mech.armor[armor] = 0
    mech.structure[location] = 0
    mech.forget_wear(location)
    battle.report.add(LocationLost(mech.ref, location, blown_off))
    if location in mech.legs:
        mech.toppling = True
    elif location == mech.cockpit_location:
        kill_warrior(battle, mech, Fate(Loss.LOCATION, location))
    elif location in _ARMS:
        limb = QUAD_LIMBS[_ARMS[location]] if mech.design.quad else _ARMS[location]
        if mech.intact(limb):
            lose_location(battle, mech, limb)
        check_engine(battle, mech)


def check_engine(battle: Battle, mech: Mech) -> None:
    if mech.hits(Part.ENGINE) >= FATAL_ENGINE_HITS:
        destroy(battle, mech, Fate(Loss.ENGINE))


def _check_fuel(battle: Battle, mech: Mech) -> None:
    numbers = mech.kind_of_engine(battle.rules).explodes_on
    if numbers and not mech.destroyed:
        check = battle.check("explosion", numbers[: mech.hits(Part.ENGINE)][-1])
        battle.report.add(CheckRolled(mech.ref, CheckKind.FUEL, check))
        if check.passed:
            destroy(battle, mech, Fate(Loss.FUEL_EXPLOSION))


def _check_gyro(battle: Battle, mech: Mech) -> None:
    gyro, hits = mech.kind_of_gyro(battle.rules), mech.gyro_hits(battle.rules)
    if hits == gyro.fatal_hits:
        battle.report.add(UnitEvent(mech.ref, Event.GYRO_DESTROYED))
        mech.toppling = True
    elif gyro.shaken_by(hits):
        mech.phase.owed.append(OwedRoll(RollCause.CRITICAL_HIT, Part.GYRO))

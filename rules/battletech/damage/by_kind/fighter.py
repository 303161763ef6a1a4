"""Damage to fighters."""

import math

from rules.battletech.damage.armor import absorb
from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.explosives import Explosion
from rules.battletech.damage.layers import Worn
from rules.battletech.damage.steps import Damaged, Exploded, SystemHit
from rules.battletech.damage.warrior import destroy, wound
from rules.battletech.damage.weapon_hits import lose_weapon, working_weapons
from rules.battletech.design.designs import Part
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.units import Fighter, PaperTarget
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.critical_hits import System, SystemCritical
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.fighter import FATAL_SYSTEM_HITS

_DAMAGE_IN_FLIGHT = OwedRoll(RollCause.DAMAGE_IN_FLIGHT)


def take(battle: Battle, fighter: Fighter, spot: Spot, blow: Blow) -> None:
    location = spot.location
    absorbed = absorb(battle, fighter, location, blow)
    lost = _mark(
        battle, fighter, location, absorbed.worn, -(-absorbed.through // 2) + blow.internal
    )
    if absorbed.shrugged_off:
        return
    if fighter.airborne and _DAMAGE_IN_FLIGHT not in fighter.phase.owed:
        fighter.phase.owed.append(_DAMAGE_IN_FLIGHT)
    over = absorbed.worn.damage > fighter.threshold(location)
    causes = {"over threshold": over, "SI lost": lost > 0}
    check_system(battle, fighter, spot, blow, [cause for cause, holds in causes.items() if holds])


def explode(battle: Battle, fighter: Fighter, explosion: Explosion) -> None:
    """A share of the damage comes off the SI, and at least 1."""
    figures, item = battle.rules.damage.fighters, fighter.design.items[explosion.item]
    cased = fighter.design.clan or fighter.items(Part.CASE)
    share = figures.explosion_share * (figures.case_share if cased else 1)
    si = 1 if fighter.items(Part.CASE_II) else max(1, math.floor(explosion.points * share))
    with battle.report.under(Exploded(fighter.ref, item.name, explosion.points)):
        _mark(battle, fighter, item.location, Worn(0, 0), si)
        wound(battle, fighter, figures.explosion_wounds, "explosion")


def _mark(battle: Battle, fighter: Fighter, location: str, armor: Worn, si: int) -> int:
    """Return the SI that it lost."""
    frame = Worn(fighter.si, max(0, fighter.si - si))
    fighter.si = frame.after
    battle.report.add(Damaged.of(fighter.ref, location, armor, frame, si=True))
    if fighter.si == 0:
        destroy(battle, fighter, Fate(Loss.AIRFRAME))
    return frame.lost


def check_system(
    battle: Battle, target: Fighter | PaperTarget, spot: Spot, blow: Blow, causes: list[str]
) -> None:
    """Check the system at risk once for each cause. A penetration has its own in their place."""
    causes = ["penetration"] * blow.critical_rolls if blow.internal else causes
    for cause in [*causes, *(["natural 12"] if blow.natural_twelve else [])]:
        if not spot.effects:
            return
        check = battle.check("critical", battle.rules.criticals.fighter)
        battle.report.add(CheckRolled(target.ref, CheckKind.SYSTEM, check, cause))
        if check.passed and isinstance(target, Fighter):
            _lose(battle, target, System(spot.effects[0]), spot.location)
        elif check.passed:
            battle.report.add(SystemHit(target.ref, System(spot.effects[0]).words))


def _lose(battle: Battle, fighter: Fighter, system: System, location: str) -> None:
    if system is System.WEAPON:
        _hit_weapon(battle, fighter, location)
        return
    fighter.critical_hits.append(SystemCritical(system))
    battle.report.add(SystemHit(fighter.ref, system.words))
    if system is System.ENGINE and fighter.system_hits(system) >= FATAL_SYSTEM_HITS:
        destroy(battle, fighter, Fate(Loss.ENGINE))
    elif system is System.CREW:
        wound(battle, fighter, 1, "crew hit")
    elif system in (System.CONTROL, System.AVIONICS) and fighter.airborne:
        fighter.phase.owed.append(OwedRoll(RollCause.CRITICAL_HIT, system))
    elif system is System.FUEL:
        check = battle.check("explosion", battle.rules.criticals.fighter_fuel)
        battle.report.add(CheckRolled(fighter.ref, CheckKind.FUEL, check))
        if check.passed:
            destroy(battle, fighter, Fate(Loss.FUEL_EXPLOSION))


def _hit_weapon(battle: Battle, fighter: Fighter, location: str) -> None:
    if weapons := working_weapons(fighter, location):
        explosion = lose_weapon(battle, fighter, weapons)
        if explosion.points:
            explode(battle, fighter, explosion)
    else:
        battle.report.add(SystemHit(fighter.ref, "No weapon there"))

"""Damage to fighters."""

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.steps import Damaged, SystemHit
from rules.battletech.damage.warrior import destroy, wound
from rules.battletech.damage.weapon_hits import lose_weapon, working_weapons
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled
from rules.battletech.units import Fighter, PaperTarget
from rules.battletech.units.base import system_name
from rules.battletech.units.fighter import FATAL_SYSTEM_HITS

_DAMAGE_IN_FLIGHT = "damage in flight"


def take(battle: Battle, fighter: Fighter, spot: Spot, blow: Blow) -> None:
    location = spot.location
    plates, si = fighter.armor[location], fighter.si
    stopped = min(blow.points, plates)
    lost = min((blow.points - stopped) // 2 + blow.internal, si)
    fighter.armor[location], fighter.si = plates - stopped, si - lost
    battle.report.add(
        Damaged(fighter.ref, location, (plates, plates - stopped), (si, si - lost), si=True)
    )
    if fighter.si == 0:
        destroy(battle, fighter, "airframe destroyed")
    if fighter.airborne and _DAMAGE_IN_FLIGHT not in fighter.phase.owed:
        fighter.phase.owed.append(_DAMAGE_IN_FLIGHT)
    causes = {"over threshold": blow.points > fighter.threshold(location), "SI lost": lost > 0}
    check_system(battle, fighter, spot, blow, [cause for cause, holds in causes.items() if holds])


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
            _lose(battle, target, spot.effects[0], spot.location)
        elif check.passed:
            battle.report.add(SystemHit(target.ref, system_name(spot.effects[0])))


def _lose(battle: Battle, fighter: Fighter, system: str, location: str) -> None:
    if system == "weapon":
        _hit_weapon(battle, fighter, location)
        return
    name = system_name(system)
    fighter.criticals.append(name)
    battle.report.add(SystemHit(fighter.ref, name))
    if system == "engine" and fighter.criticals.count(name) >= FATAL_SYSTEM_HITS:
        destroy(battle, fighter, "engine destroyed")
    elif system == "crew":
        wound(battle, fighter, 1, "crew hit")
    elif system in ("control", "avionics") and fighter.airborne:
        fighter.phase.owed.append(f"{system} hit")
    elif system == "fuel":
        check = battle.check("explosion", battle.rules.criticals.fighter_fuel)
        battle.report.add(CheckRolled(fighter.ref, CheckKind.FUEL, check))
        if check.passed:
            destroy(battle, fighter, "fuel exploded")


def _hit_weapon(battle: Battle, fighter: Fighter, location: str) -> None:
    if weapons := working_weapons(fighter, location):
        lose_weapon(battle, fighter, weapons)
    else:
        battle.report.add(SystemHit(fighter.ref, "No weapon there"))

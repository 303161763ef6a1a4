"""A hit on a paper target: every roll that needs no sheet, and what to mark."""

from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.by_kind import fighter, mech, vehicle
from rules.battletech.damage.steps import Marked, SystemAtRisk
from rules.battletech.design.designs import Kind
from rules.battletech.state.battle import Battle
from rules.battletech.units import PaperTarget
from rules.battletech.units.critical_hits import System
from rules.report import Assumed


def take(battle: Battle, target: PaperTarget, spot: Spot, blow: Blow) -> None:
    blow = vehicle.glancing(battle, spot, blow)
    battle.report.add(Marked(target.ref, spot.armor_of(spot.location), blow.points, blow.internal))
    checks = [0] * (spot.critical + blow.critical_rolls)
    checks += [] if blow.pierces is None else [blow.pierces]
    if target.kind is Kind.MECH:
        for modifier in checks:
            if mech.roll_critical_check(battle, target, spot.location, modifier).blown_off:
                return
    elif target.kind in (Kind.VEHICLE, Kind.VTOL):
        vehicle.suffer_table(battle, target, spot)
        if spot.location == "turret":
            battle.report.add(Assumed("a turret (without one, the side attacked is hit)"))
        for modifier in checks:
            vehicle.check_criticals(battle, target, spot.location, modifier)
    elif target.kind is Kind.FIGHTER:
        if not blow.internal:
            system = System(spot.effects[0]).words
            battle.report.add(SystemAtRisk(target.ref, system, battle.rules.criticals.fighter))
        fighter.check_system(battle, target, spot, blow, [])

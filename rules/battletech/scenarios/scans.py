"""Scanning the enemy, which each of the attacker's units tries once in each End Phase."""

from rules.audience import BYSTANDER
from rules.battletech.design.designs import Part
from rules.battletech.electronics.power import running
from rules.battletech.electronics.probes import probes_of
from rules.battletech.scenarios.contest import Contest, in_the_field
from rules.battletech.scenarios.model import Scan
from rules.battletech.state.steps import UnitStep
from rules.battletech.terrain.sight import is_in_sight
from rules.battletech.units import Mech, Unit
from rules.dice.checks import Check, TargetNumber
from rules.report import Ref
from rules.scenarios.books import Role


class ScanRolled(UnitStep):
    target: Ref
    check: Check


def reach_of_scan(contest: Contest, goal: Scan, unit: Unit) -> int:
    return max([goal.reach, *(probe.range for probe in probes_of(contest.battle.rules, unit))])


def unscanned(contest: Contest) -> list[Unit]:
    """Those in view."""
    enemies = in_the_field(contest.force(Role.DEFENDER, BYSTANDER))
    return [enemy for enemy in enemies if enemy.hex and enemy.id not in contest.tally.scanned]


def scan(contest: Contest, goal: Scan) -> None:
    """Each takes the nearest that it can see. A hidden unit keeps its sensors quiet."""
    battle = contest.battle
    for unit in contest.force(Role.ATTACKER, BYSTANDER):
        if unit.hex is None or unit.cannot_fire(battle.rules, battle.turn):
            continue
        away = {each.id: unit.hex.distance(each.hex) for each in unscanned(contest) if each.hex}
        reach = reach_of_scan(contest, goal, unit)
        near = (
            battle.units[key] for key in sorted(away, key=away.__getitem__) if away[key] <= reach
        )
        seen = (enemy for enemy in near if is_in_sight(battle.board, unit, enemy, battle.turn))
        if enemy := next(seen, None):
            check = battle.check("scan", _number(contest, goal, unit, enemy), unit)
            battle.report.add(ScanRolled(unit.ref, enemy.ref, check))
            if check.passed:
                contest.counting().scanned.append(enemy.id)


def _number(contest: Contest, goal: Scan, unit: Unit, enemy: Unit) -> TargetNumber:
    rules = contest.battle.rules
    is_half_blind = isinstance(unit, Mech) and unit.hits(Part.SENSORS)
    return TargetNumber.of(unit.piloting, "Piloting").plus(
        ("scan", goal.modifier),
        ("probe", goal.probe if probes_of(rules, unit) else 0),
        ("sensors", goal.sensor_hit if is_half_blind else 0),
        ("stealth", goal.stealth if running(enemy, rules.electronics.switched) else 0),
    )

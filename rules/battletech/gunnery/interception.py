"""Anti-missile systems. Each meets the first salvos of a turn that hit from within its arc."""

from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.situation import Situation
from rules.battletech.gunnery.steps import Disrupted, Intercepted, LoneMissileMet
from rules.battletech.ruleset.attacks import WorsensCluster
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs
from rules.battletech.targeting.ammunition import draw
from rules.battletech.units import PaperTarget, Unit
from rules.battletech.units.causes import HeatSource


def ready_systems(battle: Battle, situation: Situation) -> list[int]:
    stood, source = situation.target, situation.attacker.hex if situation.attacker else None
    if stood is None or isinstance(stood, PaperTarget) or stood.out_of_action(battle.turn):
        return []
    unit = battle.units[stood.id]
    return [
        index
        for index, weapon in stood.weapons(battle.rules).items()
        if weapon.intercepts
        and stood.works(index)
        and unit.turn.intercepted.count(index) < battle.rules.gunnery.salvos_met
        and arcs.bears(stood, stood.design.items[index], source, stood.turn.twist)
        and (not weapon.shots_per_ton or unit.shots_for(index))
    ]


def intercept(battle: Battle, situation: Situation, missiles: int) -> int:
    """How many of the missiles that would land get through."""
    if (engaged := _engage(battle, situation)) is None:
        return missiles
    unit, system, weapon = engaged
    with battle.dice.rolled_by(unit.team):
        roll = battle.dice.roll("ams", weapon.intercepts)
    bursts = draw(unit, unit.bins_of(system), roll.total) if weapon.shots_per_ton else roll.total
    return missiles - battle.report.add(Intercepted(unit.ref, roll, min(bursts, missiles))).downed


def disrupt(battle: Battle, situation: Situation, figures: WorsensCluster) -> bool:
    """Whether a system meets the salvo before its cluster roll."""
    if unit := _fire_burst(battle, situation, figures):
        battle.report.add(Disrupted(unit.ref))
    return unit is not None


def downs_lone_missile(battle: Battle, situation: Situation) -> bool:
    figures = battle.rules.gunnery.anti_missile
    if not (
        isinstance(figures, WorsensCluster) and (unit := _fire_burst(battle, situation, figures))
    ):
        return False
    with battle.dice.rolled_by(unit.team):
        roll = battle.dice.roll("ams", 1)
    return battle.report.add(
        LoneMissileMet(unit.ref, roll, roll.total <= figures.lone_missile)
    ).downed


def _fire_burst(battle: Battle, situation: Situation, figures: WorsensCluster) -> Unit | None:
    if (engaged := _engage(battle, situation)) is None:
        return None
    unit, system, _ = engaged
    draw(unit, unit.bins_of(system), figures.shots)
    battle.cite("gunnery.anti_missile")
    return unit


def _engage(battle: Battle, situation: Situation) -> tuple[Unit, int, Weapon] | None:
    systems = ready_systems(battle, situation)
    if not (systems and situation.order.target):
        return None
    unit = battle.units[situation.order.target]
    weapon = unit.weapons(battle.rules)[systems[0]]
    unit.turn.intercepted.append(systems[0])
    unit.turn.add_heat(HeatSource.ANTI_MISSILE, weapon.heat)
    return unit, systems[0], weapon

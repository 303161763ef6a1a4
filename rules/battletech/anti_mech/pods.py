"""Anti-personnel pods and B-pods, which go off at troops before they can climb."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from rules.battletech.anti_mech.orders import AntiMechKind
from rules.battletech.damage.blow import in_groups
from rules.battletech.damage.by_kind import troops as losses
from rules.battletech.ruleset.troops import Pod
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import BattleArmor, Infantry, Mech, PaperTarget, Target, Troops, Unit
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.dice.source import Roll


class PodFired(UnitStep):
    """The parent of what it does."""

    name: str
    roll: Roll | None = None


class ReadyPod(NamedTuple):
    item: int
    figures: Pod


def ready_pod(battle: Battle, unit: Target, troops: Troops, kind: AntiMechKind) -> ReadyPod | None:
    """The one that meets this attack. A kind that harms only platoons goes first."""
    if isinstance(unit, PaperTarget) or unit.out_of_action(battle.turn):
        return None
    # `unit` may be a copy from before this phase's attacks, which have set pods off.
    fired = battle.units[unit.id].jammed_weapons(ConditionKind.POD_FIRED)
    ready = (
        ReadyPod(item, pod)
        for trait, pod in battle.rules.troops.anti_mech.pods.items()
        if pod.suits or isinstance(troops, Infantry)
        for item in unit.working(trait)
        if item not in fired and _guards(unit, item, pod, kind)
    )
    return min(ready, key=lambda pod: pod.figures.suits, default=None)


def fire_pod(battle: Battle, unit: Unit, pod: ReadyPod, troops: Troops) -> None:
    unit.conditions.append(Condition(ConditionKind.POD_FIRED, pod.item))
    with (
        battle.dice.rolled_by(unit.team),
        attack_by(battle, AttackSource.of(unit, pod.figures.name)),
    ):
        roll = battle.dice.roll("pod", 1) if isinstance(troops, Infantry) else None
        with battle.report.under(PodFired(unit.ref, pod.figures.name, roll)):
            if isinstance(troops, Infantry) and roll:
                factor = losses.exposure(battle, troops, troops.hex)
                points, divisor = (
                    pod.figures.platoon[roll.total - 1],
                    losses.armor_divisor(battle, troops),
                )
                losses.kill_troopers(battle, troops, points, factor, divisor=divisor)
            else:
                losses.harm_troops(battle, troops, pod.figures.suits)


def chances_of_losses(battle: Battle, pod: ReadyPod | None, troops: Troops) -> dict[int, Fraction]:
    """By how many of them it kills."""
    if pod is None:
        return {0: Fraction(1)}
    if isinstance(troops, BattleArmor):
        return _suits_lost(troops, pod.figures.suits)
    factor = losses.exposure(battle.unreported(), troops, troops.hex)
    divisor, faces = losses.armor_divisor(battle, troops), pod.figures.platoon
    tolls = Counter(min(losses.toll(points, factor, divisor), troops.troopers) for points in faces)
    return {toll: Fraction(ways, len(faces)) for toll, ways in tolls.items()}


def _suits_lost(squad: BattleArmor, points: int) -> dict[int, Fraction]:
    def lost(living: list[int], hits: list[int]) -> dict[int, Fraction]:
        if not (living and hits):
            return {squad.troopers - len(living): Fraction(1)}
        chances: dict[int, Fraction] = {}
        for left, alike in Counter(living).items():
            after = living.copy()
            after.remove(left)
            after += [left - hits[0]] if left > hits[0] else []
            for dead, chance in lost(after, hits[1:]).items():
                chances[dead] = chances.get(dead, 0) + chance * alike / len(living)
        return chances

    return lost([squad.points_left(n) for n in squad.suits], in_groups(points, losses.SUIT_GROUP))


def _guards(unit: Unit, item: int, pod: Pod, kind: AntiMechKind) -> bool:
    if not (pod.one_side and isinstance(unit, Mech)):
        return True
    location = unit.design.items[item].location
    return location == "CT" or (location in unit.legs) == (kind is AntiMechKind.LEG)

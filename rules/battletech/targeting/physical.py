"""What the blow of one body on another comes to, whether it is meant or an accident."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from rules.battletech.damage.blow import Blow, Harm, Spot, in_groups
from rules.battletech.damage.by_kind.troops import armor_divisor, exposure
from rules.battletech.damage.hits import HitTable
from rules.battletech.damage.strike import strike
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.ruleset.attacks import Share
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import RollsOwed
from rules.battletech.targeting import to_hit
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.causes import OwedRoll, RollCause


@dataclass(kw_only=True)
class PhysicalAttack(to_hit.Attack):
    attacker: Unit
    target: Target
    kind: str  # among the ruleset's
    distance: int = 1


def _base(attack: PhysicalAttack) -> Modifiers:
    figures = attack.battle.rules.melee
    maneuver = attack.kind.replace("-", " "), figures.kinds[attack.kind].base
    return (
        [("Piloting", attack.attacker.piloting), maneuver] if figures.adds_piloting else [maneuver]
    )


def _piloting_skills(attack: PhysicalAttack) -> Modifiers:
    rules, target = attack.battle.rules, attack.target
    if not rules.melee.kinds[attack.kind].compares_piloting or isinstance(target, PaperTarget):
        return []
    stand_in = rules.melee.immobile_piloting if target.is_immobile(rules) else None
    skill = target.piloting if stand_in is None else stand_in
    return [("piloting skills", attack.attacker.piloting - skill)]


def _attacker_state(attack: PhysicalAttack) -> Modifiers:
    return attack.attacker.melee_modifiers(attack.battle.rules)


def target_state(attack: to_hit.Attack) -> Modifiers:
    battle = attack.battle
    wading = attack.target is not None and battle.wading(attack.target)
    water = "target wading", battle.rules.melee.target_wading if wading else 0
    return [*to_hit.target_stance(attack), water]


MODIFIERS = (_base, _piloting_skills, _attacker_state, target_state)


def points_of(share: Share | None, tons: float) -> int:
    if share is None:
        return 0
    return (math.ceil(tons * share.times / share.tons) if share.tons else 0) + share.plus


def charge_damage(rules: Ruleset, unit: Unit, hexes: int) -> int:
    charge = rules.melee.kinds["charge"]
    times = 1 + rules.to_hit.target_moved.at(hexes, 0) if charge.by_movement_modifier else hexes
    return points_of(charge.damage, unit.design.tons * times)


def deal(
    battle: Battle,
    target: Target,
    share: Share | None,
    points: int,
    side: Side,
    table: HitTable | None = None,
    on_contact: Callable[[Spot, Blow], Blow] = lambda _, blow: blow,
) -> None:
    """In the groups of `share`, and on its table unless another is given."""
    if share and points:
        blows = [Blow(group, harm=Harm.PHYSICAL) for group in in_groups(points, share.group)]
        factor = exposure(battle, target, target.hex)
        table = table or (HitTable.NORMAL if target.prone else HitTable.keyed(share.table))
        strike(
            battle,
            target,
            blows,
            side,
            table=table,
            factor=factor,
            divisor=armor_divisor(battle, target),
            on_contact=on_contact,
        )


def owe(battle: Battle, target: Target, event: str | None) -> None:
    """A piloting roll, when the phase ends."""
    if event is None:
        return
    roll = OwedRoll(RollCause.PHYSICAL_ATTACK, event)
    if isinstance(target, Mech):
        target.phase.owed.append(roll)
    elif target.kind is Kind.MECH:
        battle.report.add(RollsOwed(target.ref, (roll,), on_paper=True))

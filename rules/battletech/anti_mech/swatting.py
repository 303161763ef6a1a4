"""A 'Mech swats at the troops who swarm it, and punches itself if it misses."""

import math
from dataclasses import replace
from fractions import Fraction

from rules.battletech.anti_mech.orders import SwatOrder
from rules.battletech.damage.clinging import grip, throw_off
from rules.battletech.design.locations import Side
from rules.battletech.melee import planning as melee
from rules.battletech.melee.limbs import ways
from rules.battletech.melee.orders import Limb, MeleeKind, MeleeOrder
from rules.battletech.melee.planning import MeleeRoll
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by
from rules.battletech.state.passengers import swarmers_of
from rules.battletech.targeting import physical
from rules.battletech.targeting.arcs import ARMS
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.units import Mech, Troops
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.phase_start import Stage, as_it_stood, under_attack
from rules.dice.checks import TargetNumber
from rules.frozen import immutable
from rules.refusal import Refusal

SWAT = "swat"

_LIMBS = dict(zip(ARMS, (Limb.LEFT, Limb.RIGHT), strict=True))


@immutable
class SwatPlan:
    order: SwatOrder
    attacker: Mech
    target: Troops
    swings: list[MeleeRoll]  # each with the damage of a punch

    @property
    def chance(self) -> Fraction:
        """Of being rid of them."""
        return 1 - math.prod((1 - each.needed.chance for each in self.swings), start=Fraction(1))


def plan(battle: Battle, order: SwatOrder) -> SwatPlan:
    """It is a punch in all but its number, and is planned as one."""
    mech = order.attacking(battle)
    if not isinstance(mech, Mech):
        raise Refusal("Only a 'Mech can swat", "a vehicle shakes troops off by flank speed")
    swarmers = swarmers_of(battle, mech)
    if swarmers is None or order.target not in (None, swarmers.id):
        who = f"{battle.units[order.target].name} is not" if order.target else "Nobody is"
        raise Refusal(f"{who} swarming {mech.name}", "use /melee")
    stood = as_it_stood(mech, Stage.PHYSICAL)
    arms = ways(battle, stood, MeleeKind.PUNCH, order.limb, behind=False)
    fired = {mech.design.items[item].location for item in mech.turn.fired}
    free = [arm for arm in arms if order.limb or fired.isdisjoint(arm.limbs)]
    swings = []
    for arm in free or arms:
        punch = MeleeOrder(
            attacker=mech.id, kind=MeleeKind.PUNCH, limb=_LIMBS[arm.limbs[0]], to_hit=0
        )
        (swing,) = melee.plan(battle, punch).swings
        needed = TargetNumber.of(mech.piloting, "Piloting").plus(
            (SWAT, battle.rules.troops.anti_mech.shaking.swat),
            *arm.modifiers,
            grip(battle, swarmers),
        )
        needed = needed if order.to_hit is None else TargetNumber.of(order.to_hit)
        swings.append(replace(swing, needed=needed.plus(("modifier", order.modifier))))
    return SwatPlan(order, stood, swarmers, swings)


def swat(battle: Battle, plan: SwatPlan) -> None:
    """The second arm holds back once the first has rid it of them."""
    mech, swarmers = battle.units[plan.attacker.id], plan.target
    punch = battle.rules.melee.kinds[MeleeKind.PUNCH].damage
    battle.report.add(Engaged(mech.ref, swarmers.ref, SWAT))
    mech.turn.fought = True
    with under_attack(mech, Stage.PHYSICAL), attack_by(battle, AttackSource.of(mech, SWAT)):
        for swing in plan.swings:
            if not swarmers_of(battle, mech):
                return
            check = battle.check("to-hit", swing.needed)
            battle.report.add(AttackRolled(SWAT, check, swing.details))
            if check.passed:
                throw_off(battle, mech, points=swing.damage)
            else:
                physical.deal(battle, mech, punch, swing.damage, Side.FRONT)

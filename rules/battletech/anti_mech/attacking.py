"""Rolling a leg or swarm attack, and the hits of troops who are swarming already."""

from rules.battletech.anti_mech.harm import leg_damage, strike_from_swarm, strike_leg
from rules.battletech.anti_mech.orders import AntiMechKind
from rules.battletech.anti_mech.planning import AntiMechPlan, check_has_not_attacked
from rules.battletech.anti_mech.pods import fire_pod
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by
from rules.battletech.state.steps import UnitStep
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.units import PaperTarget, Troops, Unit
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.phase_start import Stage, under_attack
from rules.refusal import Refusal
from rules.report import Ref

SWARMING = "swarming"


class LaunchersDropped(UnitStep):
    pass


class BeatenOff(UnitStep):
    """A pod has left too few to make the attack."""


class Attached(UnitStep):
    target: Ref


def attack(battle: Battle, plan: AntiMechPlan) -> None:
    """A pod goes off first, and the attack is made by those whom it leaves."""
    troops, target = battle.units[plan.attacker.id], plan.order.attacked(battle)
    assert isinstance(troops, Troops)
    kind, before = plan.order.kind, troops.troopers
    battle.report.add(Engaged(troops.ref, target.ref, kind.words))
    troops.turn.climbed = True
    for launcher in plan.launchers:
        troops.wreck(launcher, incidental=True)
    if plan.launchers:
        battle.report.add(LaunchersDropped(troops.ref))
    with (
        under_attack(target, Stage.WEAPONS),
        attack_by(battle, AttackSource.of(troops, kind.words)),
    ):
        if plan.pod and not isinstance(target, PaperTarget):
            fire_pod(battle, target, plan.pod, troops)
        if (lost := before - troops.troopers) not in plan.numbers:
            battle.report.add(BeatenOff(troops.ref))
            return
        check = battle.check("to-hit", plan.numbers[lost])
        battle.report.add(AttackRolled(kind.words, check))
        if check.passed and kind is AntiMechKind.LEG:
            strike_leg(
                battle, target, leg_damage(battle, plan.attacker, plan.attacker.troopers - lost)
            )
        elif check.passed and not isinstance(target, PaperTarget):
            _attach(battle, troops, target)


def strike_now(battle: Battle, swarmers: Troops) -> None:
    """On a friendly table, ahead of the moment when they would strike by themselves."""
    if battle.game.started:
        raise Refusal(
            f"{swarmers.name} is swarming, and strikes by itself when the weapons are rolled",
            "to let go, use /unit move",
        )
    check_has_not_attacked(battle, swarmers)
    _strike(battle, swarmers)


def strike_from_swarms(battle: Battle) -> None:
    """All who have held on since an earlier turn, and have yet to strike in this one."""
    for unit in battle.survivors():
        swarmers = passengers.swarmers_of(battle, unit)
        if swarmers and not swarmers.turn.climbed:
            with battle.dice.rolled_by(swarmers.team):
                _strike(battle, swarmers)


def _strike(battle: Battle, swarmers: Troops) -> None:
    target = passengers.carrier_of(battle, swarmers)
    assert target
    swarmers.turn.climbed = True
    battle.report.add(Engaged(swarmers.ref, target.ref, SWARMING))
    with (
        under_attack(target, Stage.WEAPONS),
        attack_by(battle, AttackSource.of(swarmers, SWARMING)),
    ):
        strike_from_swarm(battle, swarmers, target)


def _attach(battle: Battle, troops: Troops, target: Unit) -> None:
    """The fire of the same phase may have left nobody to hold on, or nothing to hold on to."""
    if not (troops.destroyed or target.destroyed):
        passengers.swarm(battle, troops, target)
        battle.report.add(Attached(troops.ref, target.ref))

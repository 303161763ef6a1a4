"""Rolling a physical attack, and what it does to both units."""

from contextlib import ExitStack

from rules.battletech.damage.strike import side_facing
from rules.battletech.design.locations import Side
from rules.battletech.melee.contact import Contact
from rules.battletech.melee.momentum import after_a_hit, after_a_miss
from rules.battletech.melee.planning import MeleePlan, MeleeRoll
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by, note_hit
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.targeting.physical import deal, owe
from rules.battletech.units import Target, Unit
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.phase_start import Stage, under_attack


def fight(battle: Battle, plan: MeleePlan) -> None:
    attacker, target = battle.units[plan.attacker.id], plan.order.attacked(battle)
    kind = plan.order.kind.words
    battle.report.add(Engaged(attacker.ref, target.ref, kind))
    attacker.turn.fought, attacker.turn.twist = True, plan.attacker.turn.twist
    attacker.turn.mode = plan.attacker.turn.mode
    with ExitStack() as stack, attack_by(battle, AttackSource.of(attacker, kind)):
        # A unit that a domino knocks over still makes its own attack of this phase.
        for unit in battle.survivors() if plan.maneuver.displaces else (attacker, target):
            stack.enter_context(under_attack(unit, Stage.PHYSICAL))
        for swing in plan.swings:
            if heat := swing.way.weapon.figures.heat:
                attacker.turn.add_heat(HeatSource.WEAPONS, heat)
            check = battle.check("to-hit", swing.needed)
            battle.report.add(AttackRolled(kind, check, swing.details))
            if check.passed:
                _hit(battle, plan, attacker, target, swing)
            else:
                owe(battle, attacker, plan.maneuver.miss_rolls)
                after_a_miss(battle, plan, attacker, target)


def _hit(battle: Battle, plan: MeleePlan, attacker: Unit, target: Target, swing: MeleeRoll) -> None:
    maneuver = plan.maneuver
    note_hit(battle, target)
    if maneuver.damage:
        side = plan.order.side or side_facing(battle, plan.target, plan.attacker.hex)
        damage = battle.dice.roll("burst", swing.dice).total if swing.dice else swing.damage
        contact = Contact(battle, attacker, target, swing.way)
        deal(battle, target, maneuver.damage, damage, side, plan.table, contact.land)
        contact.prick_attacker()
    deal(battle, attacker, maneuver.recoil, plan.recoil, Side.FRONT)
    if maneuver.displaces:
        after_a_hit(battle, plan, attacker, target)
    owe(battle, target, maneuver.target_rolls)
    owe(battle, attacker, maneuver.attacker_rolls)

"""The screens on which one choice is a whole attack: a physical one, or a TAG."""

from bot.base.controls import Choice
from bot.base.reply import Reply
from bot.commands.battletech.panel import anti_mech
from bot.commands.battletech.panel.common import name_of, offer_ready, shown
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Options
from bot.render.battletech.choices import blow_facts, needs
from bot.render.report import describe
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.state.battle import Battle
from rules.battletech.tactics import attacks
from rules.battletech.targeting.tag import TagPlan
from rules.battletech.turn import pending

_MOST_LISTED = 12


@group.button("melee", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    return shown(screen(Battle(context.game).unreported()))


@group.button("tag", lookup=True)
async def show_marks(context: Context, options: Options) -> Reply:  # noqa: ARG001
    battle, back = Battle(context.game).unreported(), call("play fire")
    line = "A homing shell that lands in this turn takes what is marked."
    panel = Panel(battle.game, "Mark a target with TAG", line, back=back)
    panel.menu("Mark", call("tag"), (_mark(battle, plan) for plan in attacks.marks(battle)))
    panel.back_button(back)
    return panel.reply()


def screen(battle: Battle) -> Panel:
    blows = attacks.blows(battle)
    declared = [
        step for step in pending.pending(battle) if isinstance(step, pending.AttackDeclared)
    ]
    hint = "Each unit can make one." if blows else "No unit can make another."
    panel = Panel(battle.game, "Physical attacks", *map(describe, declared[:_MOST_LISTED]), hint)
    panel.menu("Attack", call("melee"), (_blow(battle, plan) for plan in blows))
    attackers = {step.attacker.id: step.attacker.name for step in declared if step.attacker}
    taking_back = (Choice(label=name, options={"attacker": key}) for key, name in attackers.items())
    panel.menu("Withdraw", call("attack withdraw"), taking_back)
    anti_mech.offer(panel, battle)
    offer_ready(panel, primary=not blows)
    return panel


def _blow(battle: Battle, plan: MeleePlan) -> Choice:
    order = plan.order
    attacker, target = name_of(battle, order.attacker), name_of(battle, order.target)
    return Choice(
        label=f"{attacker}: {order.kind.words} {target}",
        description=blow_facts(plan),
        options=call(
            "melee", attacker=attacker, target=target, kind=order.kind, twist=order.twist
        ).options,
    )


def _mark(battle: Battle, plan: TagPlan) -> Choice:
    order = plan.order
    unit, target = name_of(battle, order.attacker), name_of(battle, order.target)
    options = call("tag", unit=unit, target=target, twist=order.twist).options
    return Choice(label=f"{unit} marks {target}", description=needs(plan.needed), options=options)

"""The screen of leg attacks, swarms and swats."""

from bot.base.controls import Choice
from bot.base.reply import Reply
from bot.commands.battletech.panel.common import name_of, offer_ready, shown
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Options
from bot.render.battletech.steps.anti_mech import maneuver, plan_facts
from rules.battletech.anti_mech.planning import AntiMechPlan
from rules.battletech.anti_mech.swatting import SWAT, SwatPlan
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.anti_mech import anti_mech_attacks

_HINTS = {
    AntiMechPlan: "A leg attack or a swarm takes the place of the troops' fire.",
    SwatPlan: "A swat is the 'Mech's physical attack.",
}


@group.button("anti-mech", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    battle = Battle(context.game).unreported()
    plans = anti_mech_attacks(battle)
    hints = dict.fromkeys(_HINTS[type(plan)] for plan in plans)
    panel = Panel(battle.game, "Legs and swarms", *hints or ["No unit can make another."])
    panel.menu("Attack", call("anti-mech"), (_choice(battle, plan) for plan in plans))
    offer_ready(panel)
    return shown(panel)


def offer(panel: Panel, battle: Battle) -> None:
    """The way to the screen, if it has anything to choose."""
    if plans := anti_mech_attacks(battle):
        only_swats = all(isinstance(plan, SwatPlan) for plan in plans)
        panel.button("Swat" if only_swats else "Legs and swarms", call("play anti-mech"))


def _choice(battle: Battle, plan: AntiMechPlan | SwatPlan) -> Choice:
    attacker, target = name_of(battle, plan.order.attacker), name_of(battle, plan.order.target)
    if isinstance(plan, SwatPlan):
        label, how = f"{SWAT} ({plan.order.limb})", {"kind": SWAT, "limb": plan.order.limb}
    else:
        label, how = f"{maneuver(plan)} on {target}", {"kind": plan.order.kind}
    return Choice(
        label=f"{attacker}: {label}",
        description=plan_facts(plan),
        options={"attacker": attacker, "target": target, **how},
    )

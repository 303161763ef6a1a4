"""The words for leg attacks, swarms and riders."""

from bot.base.markdown import escape, rolled, working
from bot.render.battletech.names import subject
from bot.render.battletech.steps.attacks import titled
from bot.render.chances import percent
from bot.render.report import Tail, describe
from rules.battletech.anti_mech.attacking import Attached, BeatenOff, LaunchersDropped
from rules.battletech.anti_mech.harm import SideRolled
from rules.battletech.anti_mech.orders import AntiMechKind
from rules.battletech.anti_mech.planning import AntiMechPlan
from rules.battletech.anti_mech.pods import PodFired
from rules.battletech.anti_mech.swatting import SWAT, SwatPlan
from rules.battletech.damage.clinging import InTheWay, ThrownOff


def maneuver(plan: AntiMechPlan | SwatPlan) -> str:
    return SWAT if isinstance(plan, SwatPlan) else plan.order.kind.words


def plan_lines(plan: AntiMechPlan | SwatPlan) -> list[str]:
    if isinstance(plan, SwatPlan):
        swings = (
            f"{titled(SWAT, swing.details)} {working(swing.needed)}, {swing.damage} damage"
            for swing in plan.swings
        )
        return [*swings, "A miss punches the 'Mech itself."]
    lines = [f"{titled(maneuver(plan), ())} {working(plan.needed)}", f"A hit does {_deals(plan)}."]
    if plan.pod:
        chance = percent(plan.chance)
        lines.append(f"The target's {plan.pod.figures.name} fires first, which makes it {chance}.")
    return [*lines, "The suits drop their launchers for good."] if plan.launchers else lines


def plan_facts(plan: AntiMechPlan | SwatPlan) -> str:
    """In the few words that a menu has room for."""
    if isinstance(plan, SwatPlan):
        swing = plan.swings[0]
        facts = [f"{swing.damage} damage", "to itself on a miss"]
        return ", ".join([f"Needs {swing.needed.value}+", percent(plan.chance), *facts])
    facts = [f"Needs {plan.needed.value}+", percent(plan.chance), _deals(plan)]
    if plan.pod:
        facts.append("a pod fires first")
    if plan.launchers:
        facts.append("drops launchers")
    return ", ".join(facts)


def _deals(plan: AntiMechPlan) -> str:
    is_leg = plan.order.kind is AntiMechKind.LEG
    return f"{plan.damage} damage {'and a critical check' if is_leg else 'in each later turn'}"


@describe.register
def _(step: PodFired) -> str:
    return f"{escape(step.unit.name)} fires its {step.name}" + (
        f": {rolled(step.roll)}" if step.roll else ""
    )


@describe.register
def _(step: LaunchersDropped) -> str:
    return f"{escape(step.unit.name)} drops its launchers"


@describe.register
def _(step: BeatenOff) -> str:
    return f"**{escape(step.unit.name)}** has too few left to attack"


@describe.register
def _(step: Attached) -> str:
    return f"**{escape(step.unit.name)}** clings to {escape(step.target.name)}"


@describe.register
def _(step: SideRolled) -> str:
    return f"Side {rolled(step.roll)}: {step.side}"


@describe.register
def _(step: InTheWay) -> str:
    result = "**in the way**" if step.struck else "clear"
    return Tail(f"{subject(step.unit.name)} {rolled(step.roll)}: {result}")


@describe.register
def _(step: ThrownOff) -> str:
    dice = " and ".join(map(rolled, step.rolls))
    return f"**{escape(step.unit.name)}** is thrown off{dice and f', for {dice}'}"

"""The words for what electronics and coolant do."""

from bot.base.markdown import checked, escape, sentence_case
from bot.render.report import describe
from rules.battletech.electronics import steps
from rules.battletech.ruleset.electronics import NetworkKind


@describe.register
def _(step: steps.Jamming) -> str:
    if isinstance(step.system, NetworkKind):
        system = step.system.words
    else:
        system = sentence_case(step.system) if step.system else "probe"
    if step.by == step.attacker:
        return escape(f"{step.by.name}'s stealth jams its own {system}.")
    whose = f"{step.attacker.name}'s" if step.attacker else "the"
    return escape(f"{step.by.name}'s ECM jams {whose} {system}.")


@describe.register
def _(step: steps.Probed) -> str:
    return f"**{escape(step.unit.name)}'s probe finds something**"


@describe.register
def _(step: steps.SwitchedOver) -> str:
    return f"{escape(step.unit.name)} switches its {step.system} {'on' if step.on else 'off'}"


@describe.register
def _(step: steps.Cooled) -> str:
    used = f"{escape(step.unit.name)} uses its {step.system}, to sink {step.heat} more heat"
    if step.check is None:
        return used
    return checked(f"{used}. They hold on", step.check, "they do", "**wrecked**")

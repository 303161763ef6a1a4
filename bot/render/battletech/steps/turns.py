"""The words for what the sequence of play does by itself."""

from bot.base.markdown import escape
from bot.render.battletech.steps.units import move_headline
from bot.render.report import describe
from rules.battletech.turn import queue
from rules.battletech.turn.deployment import Deployed, Hid
from rules.battletech.turn.moves import StoodStill
from rules.battletech.turn.resolution import TagUsed
from rules.names import listed


@describe.register
def _(step: Deployed) -> str:
    return f"{escape(step.unit.name)} deploys in {step.hex}, facing {step.facing}"


@describe.register
def _(step: Hid) -> str:
    return f"{escape(step.unit.name)} goes into hiding"


@describe.register
def _(step: StoodStill) -> str:
    names = listed([escape(unit.name) for unit in step.units])
    return f"{names} {'stand' if step.units[1:] else 'stands'} still"


@describe.register
def _(step: queue.QueuedMoveMade) -> str:
    return f"**{move_headline(step.moved)}**, as it was queued"


@describe.register
def _(step: queue.QueuedShotFired) -> str:
    return f"**{escape(step.unit.name)} fires**, as it was queued"


@describe.register
def _(step: queue.QueuedOrderLapsed) -> str:
    return escape(f"⚠ The order queued for {step.unit.name} has lapsed. {step.reason}.")


@describe.register
def _(step: TagUsed) -> str:
    who = f"{step.attacker.name} aims its TAG" if step.attacker else "TAG"
    return f"**{escape(f'{who} at {step.target.name}')}**"

"""The words for crippling damage, and for leaving the map."""

from bot.base.markdown import escape
from bot.render.battletech.names import CRIPPLINGS
from bot.render.report import describe
from rules.battletech.movement.leaving import LeftAboard, LetGo
from rules.battletech.turn.withdrawal import MustWithdraw, NoNearerHome


@describe.register
def _(step: MustWithdraw) -> str:
    name, cause = escape(step.unit.name), CRIPPLINGS[step.cause]
    return f"**{name} is crippled** ({cause}), and must head for the {step.edge} edge"


@describe.register
def _(step: NoNearerHome) -> str:
    return f"⚠ {escape(step.unit.name)} must withdraw, and is no nearer the {step.edge} edge."


@describe.register
def _(step: LeftAboard) -> str:
    return escape(f"{step.unit.name} leaves with {step.carrier.name}")


@describe.register
def _(step: LetGo) -> str:
    return f"{escape(step.unit.name)} lets go, and stays on the map"

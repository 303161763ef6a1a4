"""The words for what is still to happen in a turn."""

from bot.base.markdown import counted, escape
from bot.render.report import describe
from rules.names import listed
from rules.warstrike.turns import InCloseCombat, VolleysHeld, YetToAct


@describe.register
def _(step: YetToAct) -> str:
    return f"Yet to act: {listed([escape(squad.name) for squad in step.squads])}"


@describe.register
def _(step: VolleysHeld) -> str:
    return f"{escape(step.squad.name)} holds {counted(step.volleys, 'volley')}"


@describe.register
def _(step: InCloseCombat) -> str:
    return f"In close combat: {listed([escape(squad.name) for squad in step.squads])}"

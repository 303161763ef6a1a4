"""The words for what befalls buildings and bridges."""

from bot.base.markdown import change, counted, escape, sentence_case
from bot.render.report import describe
from rules.battletech.damage.collapse import BuildingDamaged, Collapsed, Overloaded
from rules.battletech.damage.steps import Sheltered
from rules.names import listed

_MOST_LISTED_HEXES = 6


def collapse_words(step: Collapsed) -> str:
    hexes = list(map(str, step.hexes))
    if len(hexes) > _MOST_LISTED_HEXES:
        hexes[1:] = [f"{len(hexes) - 1} more hexes"]
    return f"the {'bridge' if step.bridge else 'building'} in {listed(hexes)} collapses"


@describe.register
def _(step: BuildingDamaged) -> str:
    built = "Bridge" if step.bridge else "Building"
    return f"{built} in {step.hex}: CF {change(step.before, step.after)}"


@describe.register
def _(step: Overloaded) -> str:
    return f"{step.tons} tons in {step.hex} are too much for CF {step.cf}"


@describe.register
def _(step: Collapsed) -> str:
    return f"**{sentence_case(collapse_words(step))}**"


@describe.register
def _(step: Sheltered) -> str:
    return f"The building spares {escape(step.unit.name)} {counted(step.points, 'point')}"

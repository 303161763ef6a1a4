"""The words for skids, collisions and displacement."""

from bot.base.markdown import checked, counted, escape
from bot.render.battletech.names import subject
from bot.render.report import describe
from rules.battletech.movement.mishaps import steps
from rules.battletech.movement.mishaps.steps import Obstacle, Shove
from rules.names import listed

_SHOVES = {
    Shove.DRIVEN_BACK: "is driven back to",
    Shove.FOLLOWS: "moves into",
    Shove.MAKES_WAY: "is pushed on into",
    Shove.STEPS_ASIDE: "steps into",
    Shove.VEERS: "veers off into",
    Shove.SLIDES: "slides into",
}
_OBSTACLES = {
    Obstacle.RISE: "higher ground",
    Obstacle.CLOSED_TERRAIN: "terrain that it cannot enter",
    Obstacle.BUILDING: "the building",
}


@describe.register
def _(step: steps.Displaced) -> str:
    where = f"{_SHOVES[step.how]} {step.hex}" if step.hex else "is driven back a hex"
    return f"{subject(step.unit.name)} {where}"


@describe.register
def _(step: steps.HeldInPlace) -> str:
    behind = f"{_OBSTACLES[step.obstacle]} in {step.hex}"
    return f"{escape(step.unit.name)} is backed against {behind}, so nobody moves"


@describe.register
def _(step: steps.Skidded) -> str:
    slides = f"**{escape(step.unit.name)} {'sideslips' if step.sideslip else 'skids'}**"
    if not step.hexes:
        return f"{slides} where it stands"
    return f"{slides} {step.direction}, for up to {counted(step.hexes, 'hex', 'hexes')}"


@describe.register
def _(step: steps.Ambushed) -> str:
    enemies = listed([escape(enemy.name) for enemy in step.enemies])
    return f"{escape(step.unit.name)} runs into {enemies}, which ends its move"


@describe.register
def _(step: steps.Scraped) -> str:
    return f"{escape(step.unit.name)} has scraped along for {counted(step.hexes, 'hex', 'hexes')}"


@describe.register
def _(step: steps.RanInto) -> str:
    return f"{escape(step.unit.name)} hits {_OBSTACLES[step.obstacle]} in {step.hex}"


@describe.register
def _(step: steps.Collided) -> str:
    verb = "lands on" if step.from_above else "rams"
    what = f"{escape(step.unit.name)} {verb} {escape(step.target.name)} on"
    return checked(what, step.check, "**hit**", "miss")

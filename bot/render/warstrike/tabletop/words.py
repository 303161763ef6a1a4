"""Terrain, positions, moves and measurements in words."""

from bot.base.markdown import change, escape
from bot.render.report import describe
from rules.names import listed
from rules.warstrike.ground.routes import Route
from rules.warstrike.ground.terrain import Feature, Position, Tabletop
from rules.warstrike.morale.retreat import Retreated
from rules.warstrike.movement import Move, Moved
from rules.warstrike.ruleset.terms import ShotType, Terrain, inches, named
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.ranges import measure_as, visibility
from rules.warstrike.table_setup import GroundShifted


def table_size(table: Tabletop) -> str:
    return f"{inches(table.width)} by {inches(table.depth)}"


def feature_line(feature: Feature) -> str:
    width, depth = feature.size
    where = f"at {feature.center}, {width:g}×{depth:g}"
    if feature.kind is Terrain.WALL:
        where = "from {} to {}".format(*feature.ends)
    return f"{feature.name} {where}, {inches(feature.height)} high"


def spot(position: Position) -> str:
    """9,12 (3" up)."""
    up = f" ({inches(position.elevation)} up)" if position.elevation else ""
    return f"{position.point}{up}"


def how_far(distance: float, height: float) -> str:
    level = f", {inches(abs(height))} {'up' if height > 0 else 'down'}" if height else ""
    return f"{inches(distance)} away{level}"


def sighting(engagement: Engagement) -> str:
    """15" away, 3" up, Concealed (Ruins B), hard cover (Ruins B)."""
    return f"{how_far(engagement.range, engagement.height)}, {exposure(engagement)}"


def exposure(engagement: Engagement) -> str:
    level, cause = visibility(engagement)
    seen = f"{named(level)} ({cause})" if cause else named(level)
    return f"{seen}, {engagement.cover_name}" if engagement.cover else seen


def shot_lines(engagement: Engagement) -> list[str]:
    """The distance as each shot type measures it."""
    lines = []
    for shot in ShotType:
        measured = measure_as(engagement, shot)
        how = " diagonally" if measured.diagonal else ""
        band = ", long range" if measured.long else ""
        if shot is ShotType.GRENADE and measured.distance > engagement.squad.stats.th:
            band = ", beyond its Throw"
        lines.append(f"- {named(shot)}: {inches(measured.distance)}{how}{band}")
    return lines


def move_cost(move: Move) -> str:
    allowed = f"{named(move.action)}: {inches(move.route.cost)} of {inches(move.allowance)}"
    return f"{allowed}{_extras(move.route)}."


def _extras(route: Route) -> str:
    costs = {"for woods and ruins": route.rough, "to climb": route.climb}
    extras = [f"{inches(cost)} {what}" for what, cost in costs.items() if cost]
    return f", with {listed(extras)}" if extras else ""


def _way(route: Route) -> str:
    return " → ".join([*map(str, route.points[:-1]), spot(route.end)])


@describe.register
def _(step: Moved) -> str:
    left = " It leaves the cover and visibility that the roster gave it."
    return f"{_way(step.move.route)}. {move_cost(step.move)}{left if step.left_shelter else ''}"


@describe.register
def _(step: Retreated) -> str:
    squad, enemy = escape(step.squad.name), escape(step.enemy.name)
    if step.route is None:
        return f"{squad} has no room to move away from {enemy}, and stays."
    return f"{squad} moves {inches(step.route.length)} away from {enemy}: {_way(step.route)}."


@describe.register
def _(step: GroundShifted) -> str:
    return f"{escape(step.squad.name)}: elevation {change(inches(step.before), inches(step.after))}"

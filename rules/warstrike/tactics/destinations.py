"""Where a squad should go to win the table's scenario."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from rules.game import Game
from rules.scenarios.books import Role
from rules.warstrike.ground.geometry import Point
from rules.warstrike.scenarios.contest import Contest, GoalStrip, Marker
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of
from rules.warstrike.tactics.allowance import enemies


class Intent(Enum):
    HOLD_MARKER = auto()
    BREAK_THROUGH = auto()
    BLOCK = auto()
    FIGHT = auto()


class Destination(NamedTuple):
    intent: Intent
    point: Point
    radius: float  # within which the squad has arrived
    marker: int | None = None

    def short_by(self, point: Point) -> float:
        """The inches that are left to go from there."""
        return max(0, point.distance_to(self.point) - self.radius)


def destination(game: Game, squad: Squad) -> Destination | None:
    """By public facts alone. With no objective it is the nearest enemy, and off the table None."""
    if squad.position is None or not squad.models:
        return None
    contest, foes = Contest.of(game), enemies(game, squad)
    near = ruleset_of(game).close_combat_range
    if contest and (role := contest.engagement.role_of(squad.team)):
        if markers := contest.markers:
            marker = _marker_for(
                squad, contest.squads(role), markers, contest.engagement.teams[role]
            )
            return Destination(Intent.HOLD_MARKER, marker.point, marker.radius, marker.number)
        if (goal := contest.goal) and role is Role.ATTACKER:
            middle = Point(squad.position.point.x, (goal.line + goal.edge) / 2)
            return Destination(Intent.BREAK_THROUGH, middle, abs(goal.line - middle.y))
        if goal and foes:
            return Destination(Intent.BLOCK, _in_the_way(squad, foes, goal), near)
    return Destination(Intent.FIGHT, position_of(foes[0]).point, near) if foes else None


def _marker_for(
    squad: Squad, side: Sequence[Squad], markers: Sequence[Marker], team: str
) -> Marker:
    """Each marker takes the nearest free squad. Any others go where their side is not ahead."""
    points = {each.id: each.position.point for each in side if each.position and each.models}
    pairs = [(key, marker) for key in points for marker in markers]
    sent: dict[str | None, Marker] = {}
    for key, marker in sorted(pairs, key=lambda pair: points[pair[0]].distance_to(pair[1].point)):
        if key not in sent and marker not in sent.values():
            sent[key] = marker
    start = position_of(squad).point

    def reluctance(marker: Marker) -> tuple[bool, float]:
        distance = start.distance_to(marker.point)
        return marker.holder == team and distance > marker.radius, distance

    return sent.get(squad.id) or min(markers, key=reluctance)


def _in_the_way(squad: Squad, foes: Sequence[Squad], goal: GoalStrip) -> Point:
    """Between the goal and the enemy that is nearest to it, and no farther from the goal."""
    start = position_of(squad).point
    leading = min(
        (position_of(foe).point for foe in foes), key=lambda point: abs(point.y - goal.edge)
    )
    return Point(leading.x, min(start.y, leading.y, key=lambda y: abs(y - goal.edge)))

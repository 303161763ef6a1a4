"""Lining a team's squads up along its own edge of the tabletop."""

from collections.abc import Iterator

from rules.game import Game
from rules.scenarios.choosing import engagement_of
from rules.seats import same_team
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.terrain import Tabletop
from rules.warstrike.ruleset.scenarios import WarStrikeScenario
from rules.warstrike.state.roster import squads
from rules.warstrike.state.tabletop import neighbor, standing, tabletop_of

_USUAL_ZONE = 12  # inches from the edge
_RANKS = (4, 7, 10)  # inches behind the front of the zone
_IN_THE_MIDDLE = Point(0, 0)
_GAP = 6  # inches between the squads of a rank


def line_up(game: Game, shift: Point = _IN_THE_MIDDLE) -> None:
    """Place the squads of the actor's team that have no position, as far as there is room."""
    table = tabletop_of(game)
    points = _points(table, _zone(game), north=holds_the_north(game, game.actor.team))
    shifted = (Point(point.x + shift.x, point.y + shift.y) for point in points)
    positions = map(table.position, filter(table.holds, shifted))
    for squad in squads(game).values():
        if squad.position is None and same_team(squad.team, game.actor.team):
            squad.position = next((at for at in positions if not neighbor(game, squad, at)), None)


def holds_the_north(game: Game, team: str | None) -> bool:
    """Whether a team does: by where it stands, or else by where the enemy does."""
    middle = tabletop_of(game).depth / 2
    placed = [(same_team(s.team, team), at.point.y > middle) for s, at in standing(game)]
    is_own, is_north = max(placed, key=lambda each: each[0], default=(True, False))
    return is_north if is_own else not is_north


def _zone(game: Game) -> float:
    """Of the actor's team. It never reaches past the middle of the table."""
    engagement = engagement_of(game, WarStrikeScenario)
    role = engagement.role_of(game.actor.team) if engagement else None
    zone = engagement.scenario.zone(role) if engagement and role else None
    return min(zone, tabletop_of(game).depth / 2) if zone else _USUAL_ZONE


def _points(table: Tabletop, zone: float, *, north: bool) -> Iterator[Point]:
    """From the middle outward. The north's are the south's, turned about the table's center."""
    reach = (table.width - 1) // 2 // _GAP
    for depth in (zone - behind for behind in _RANKS if behind < zone):
        for file in sorted(range(-reach, reach + 1), key=abs):
            x = table.width / 2 + file * _GAP
            yield Point(table.width - x, table.depth - depth) if north else Point(x, depth)

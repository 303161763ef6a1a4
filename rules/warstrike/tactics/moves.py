"""The moves that a squad may make, and how to reach any point by directions and distances."""

import math
from collections.abc import Iterator, Sequence

from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import MAX_LEGS, Point
from rules.warstrike.ground.routes import route, within_reach
from rules.warstrike.movement import Move, plan_move
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of, tabletop_of
from rules.warstrike.tactics.allowance import paces

_BEARINGS = 24  # round the edge of a squad's reach
_MOST_STOPS = 24  # on one bearing


def legal_move(
    game: Game, squad: Squad, way: Sequence[Point], elevation: float | None = None
) -> Move | None:
    """At the slowest pace that gets there."""
    try:
        move = plan_move(game, squad, way, elevation)
    except Refusal:
        return None
    return move if move.action in paces(game, squad) and not move.is_too_far else None


def reach_of(game: Game, squad: Squad, count: int = _BEARINGS) -> dict[Action, list[Point]]:
    """For each pace that it has left, the farthest points of a straight move, all the way round."""
    ruleset, table, start = ruleset_of(game), tabletop_of(game), position_of(squad)
    bearings = [math.tau * n / count for n in range(count)]
    return {
        pace: [
            next(within_reach(ruleset, table, start, bearing, allowance), start.point)
            for bearing in bearings
        ]
        for pace, allowance in allowances(game, squad).items()
    }


def allowances(game: Game, squad: Squad) -> dict[Action, int]:
    return {pace: ruleset_of(game).moves[pace] * squad.stats.mv for pace in paces(game, squad)}


def onward(game: Game, squad: Squad, way: Sequence[Point], bearing: float) -> Iterator[Move]:
    """The moves that add one leg to a way, inch by inch and then as far as the squad can go.

    The bearing is in radians from east.
    """
    if len(way) >= MAX_LEGS:
        return
    ruleset, table, start = ruleset_of(game), tabletop_of(game), position_of(squad)
    left: float = max(allowances(game, squad).values(), default=0)
    if way:
        so_far = route(ruleset, table, start, way)
        start, left = so_far.end, left - so_far.cost
    ahead = Point(start.point.x + math.cos(bearing), start.point.y + math.sin(bearing))
    step = max(1, math.ceil(left / _MOST_STOPS))
    reached = 0
    for length in range(step, int(left) + 1, step):
        if move := legal_move(game, squad, [*way, start.point.toward(ahead, length).rounded(1)]):
            reached = length
            yield move
    end = next(within_reach(ruleset, table, start, bearing, left), start.point)
    if start.point.distance_to(end) > reached + 0.2 and (
        move := legal_move(game, squad, [*way, end])
    ):
        yield move


def floors(game: Game, squad: Squad, way: Sequence[Point]) -> list[Move]:
    """The moves that end on each floor at the end of a way, an inch apart. The ground is first."""
    table = tabletop_of(game)
    ground, top = table.ground(way[-1]), table.highest_footing(way[-1])
    levels = [*(ground + up for up in range(math.ceil(top - ground))), top]
    return [move for level in levels if (move := legal_move(game, squad, way, level))]


def after(squad: Squad, move: Move) -> Squad:
    """A copy of the squad, as it would stand once it had moved."""
    there = squad.model_copy(update={"action": move.action, "moved": move.action})
    there.follow(move.route)
    return there

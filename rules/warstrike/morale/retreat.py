"""Where a squad on the tabletop goes when it falls back or withdraws."""

import math

from rules.game import Game
from rules.report import Ref, Step
from rules.warstrike.ground.routes import Route, route, within_reach
from rules.warstrike.ground.terrain import Position
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import Visibility
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import neighbor, sight_between, standing, tabletop_of


class Retreated(Step):
    squad: Ref
    enemy: Ref
    route: Route | None  # None if it has no room


def retreat(game: Game, squad: Squad, enemy: Squad | None = None) -> bool:
    """Move a full Mv straight away from an enemy, by default the nearest that the squad can see.

    Returns False if the tabletop does not show them both, so that the players must move it.
    """
    if (start := squad.position) is None:
        return False
    enemy = enemy or _nearest_enemy(game, squad, start)
    if not (enemy and enemy.position):
        return False
    ruleset, table, threat = ruleset_of(game), tabletop_of(game), enemy.position.point
    away = math.atan2(start.point.y - threat.y, start.point.x - threat.x)
    ends = within_reach(ruleset, table, start, away, squad.stats.mv)
    end = next((end for end in ends if not neighbor(game, squad, table.position(end))), None)
    taken = route(ruleset, table, start, [end]) if end and end != start.point else None
    if taken:
        squad.follow(taken)
    game.report.add(Retreated(squad.ref, enemy.ref, taken))
    cite(game.report, Ruling.RETREAT)
    return True


def _nearest_enemy(game: Game, squad: Squad, start: Position) -> Squad | None:
    """One that is Hidden counts only if all are."""
    nearest_first = sorted(standing(game), key=lambda each: start.distance_to(each[1]))
    enemies = [other for other, _ in nearest_first if squad.opposes(other)]
    for enemy in enemies:
        sight = sight_between(game, squad, enemy)
        if sight and sight.visibility is not Visibility.HIDDEN:
            return enemy
    return next(iter(enemies), None)

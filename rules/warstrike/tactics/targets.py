"""The enemies that a squad can shoot at, and the ranges that matter where nothing is measured."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.game import Game
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.ranges import reach
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import enemies, firings
from rules.warstrike.tactics.ways_to_fire import rough_mean

_A_HAIR = 0.1  # inches


class Target(NamedTuple):
    engagement: Engagement
    mean: float  # kills, by `rough_mean`


def engage(game: Game, squad: Squad, enemy: Squad, distance: float | None = None) -> Engagement:
    """The distance counts only where there is no tabletop to measure it."""
    order = ShootingOrder(target=SquadLink.to(enemy), range=None if squad.position else distance)
    return Engagement.of(game, squad, enemy, order)


def targets(game: Game, squad: Squad) -> list[Target]:
    """The best first."""
    return sorted(each_target(game, squad), key=lambda target: -target.mean)


def each_target(game: Game, squad: Squad) -> Iterator[Target]:
    """With no tabletop any enemy may be in range, and is weighed as if it were point-blank."""
    if not (actions := firings(game, squad)):
        return
    start, longest = squad.position, max(_reaches(game, squad))
    for enemy in enemies(game, squad):
        if start and enemy.position and start.point.distance_to(enemy.position.point) > longest:
            continue
        engagement = engage(game, squad, enemy, 0)
        if (mean := rough_mean(engagement, actions[0])) is not None:
            yield Target(engagement, mean)


def range_bands(game: Game, squad: Squad, enemy: Squad) -> list[float]:
    """The far end of each stretch in which the squad can fire, and its numbers stay the same."""
    ruleset, stats = ruleset_of(game), squad.stats
    ends: set[float] = {*_reaches(game, squad), stats.aw}
    engagement = engage(game, squad, enemy)
    if ruleset.visibility[engagement.concealment].needs_spotting:
        ends.add(stats.aw * ruleset.awareness_factor)
    for weapon in map(ruleset.weapon, squad.carried):
        if step := ruleset.shots[weapon.shot].inches_per_evasion:
            ends.update(full - _A_HAIR for full in range(step, reach(squad, weapon) + 1, step))
    return [
        end
        for firing in firings(game, squad)[:1]
        for end in sorted(ends)
        if rough_mean(engagement.with_order(range=end), firing) is not None
    ]


def _reaches(game: Game, squad: Squad) -> set[int]:
    return {reach(squad, weapon) for weapon in map(ruleset_of(game).weapon, squad.carried)}

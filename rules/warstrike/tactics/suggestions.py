"""A few good moves, each the best for one aim among the spots that a squad can reach."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

from rules.game import Game
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.routes import route, within_reach
from rules.warstrike.ground.sight import look
from rules.warstrike.ground.terrain import Feature, Position
from rules.warstrike.movement import Move
from rules.warstrike.ruleset.terms import Action, Firing, Terrain
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of, tabletop_of
from rules.warstrike.tactics.allowance import enemies, firings
from rules.warstrike.tactics.destinations import Destination, Intent, destination
from rules.warstrike.tactics.moves import allowances, legal_move
from rules.warstrike.tactics.ways_to_fire import rough_mean

_THREATS = 3  # the nearest enemies, which are all that a move is weighed against
_STAND_OFF = 2  # inches short of an enemy


class Aim(Enum):
    OBJECTIVE = auto()
    ASSAULT = auto()
    SHOT = auto()
    COVER = auto()
    CLOSER = auto()
    AWAY = auto()


class Suggestion(NamedTuple):
    aim: Aim
    move: Move
    enemy: Squad  # the one that it is about, or else the nearest
    objective: Destination | None = None


def suggest_moves(
    game: Game, squad: Squad, reach: Mapping[Action, Sequence[Point]]
) -> list[Suggestion]:
    """In the order of their aims. A faster pace is suggested only where it does better."""
    if not (reach and (threats := enemies(game, squad)[:_THREATS])):
        return []
    survey, nearest = Survey(game, squad, threats, reach), threats[0]
    found = [
        *(Suggestion(Aim.COVER, move, nearest) for move in survey.best(survey.shelter)),
        *(Suggestion(Aim.AWAY, move, nearest) for move in survey.best(survey.safety)),
    ]
    if Firing.ADVANCE in firings(game, squad):
        shots = survey.best(survey.kills, only=Action.ADVANCE)
        found += [Suggestion(Aim.SHOT, move, nearest) for move in shots]
    if (goal := destination(game, squad)) and goal.intent is not Intent.FIGHT:
        found += [Suggestion(Aim.OBJECTIVE, move, nearest, goal) for move in survey.toward(goal)]
    for enemy in threats:
        found += survey.approaches(enemy)
    return sorted(found, key=lambda suggestion: suggestion.aim.value)


class Survey:
    """The spots that one squad can reach at each pace, and how good they are for it."""

    def __init__(
        self,
        game: Game,
        squad: Squad,
        threats: Sequence[Squad],
        reach: Mapping[Action, Sequence[Point]],
    ) -> None:
        self._game, self._squad, self._threats = game, squad, threats
        self._ruleset, self._table = ruleset_of(game), tabletop_of(game)
        self._start = position_of(squad)
        self._spots = {
            pace: list(dict.fromkeys(self._spots_within(reach[pace], allowance)))
            for pace, allowance in allowances(game, squad).items()
        }

    @property
    def spots(self) -> Mapping[Action, Sequence[Position]]:
        """Another squad may stand too near to some of them."""
        return self._spots

    def best(self, worth: Callable[[Position], float], only: Action | None = None) -> list[Move]:
        """For each pace, the move that is worth most, if that beats standing and slower paces."""
        worth = cache(worth)
        to_beat, found = worth(self._start), {}
        for spots in (spots for pace, spots in self._spots.items() if only in (None, pace)):
            better = sorted((s for s in spots if worth(s) > to_beat), key=worth, reverse=True)
            moves = (legal_move(self._game, self._squad, [s.point], s.elevation) for s in better)
            if move := next(filter(None, moves), None):
                to_beat = worth(move.route.end)
                found[move.action] = move  # a slower pace may turn out to reach it
        return list(found.values())

    def approaches(self, enemy: Squad) -> Iterator[Suggestion]:
        """Nearer at each pace, until it is near enough to assault."""
        goal, near = position_of(enemy), self._ruleset.close_combat_range
        if self._start.distance_to(goal) <= near:
            return
        for move in self.best(partial(_nearness, goal)):
            if move.route.end.distance_to(goal) <= near:
                yield Suggestion(Aim.ASSAULT, move, enemy)
                return
            yield Suggestion(Aim.CLOSER, move, enemy)

    def toward(self, goal: Destination) -> list[Move]:
        """Nearer at each pace, until it has arrived."""
        for pace, allowance in allowances(self._game, self._squad).items():
            straight = self._short_of(goal.point, allowance, goal.radius / 2)
            self._spots[pace].append(self._table.position(straight))
        return self.best(lambda spot: -goal.short_by(spot.point))

    def shelter(self, spot: Position) -> float:
        """The Ev and the To that terrain gives it there, added up over the threats."""
        ruleset = self._ruleset
        sights = (look(ruleset, self._table, position_of(each), spot) for each in self._threats)
        return sum(
            ruleset.visibility[sight.visibility].evasion + ruleset.hard_cover * bool(sight.cover)
            for sight in sights
        )

    def safety(self, spot: Position) -> float:
        return min(spot.distance_to(position_of(each)) for each in self._threats)

    def kills(self, spot: Position) -> float:
        """Of an Advance's volley from there, at the nearest enemy."""
        enemy = self._threats[0]
        sight = look(self._ruleset, self._table, spot, position_of(enemy))
        there = self._squad.model_copy(update={"position": spot, "moved": Action.ADVANCE})
        order = ShootingOrder(target=SquadLink.to(enemy))
        return (
            rough_mean(Engagement(self._ruleset, there, enemy, order, sight), Firing.ADVANCE) or 0
        )

    def _spots_within(self, edge: Sequence[Point], allowance: int) -> list[Position]:
        """Among equals the first is taken, so those nearest to the enemy come first."""
        ruleset, table, start = self._ruleset, self._table, self._start
        halfway = (start.point.toward(point, 0.5).rounded(1) for point in edge[::2])
        charges = (self._short_of(position_of(each).point, allowance) for each in self._threats)
        spots = [table.position(point) for point in (*edge, *halfway, *charges)]
        spots += [
            spot
            for feature in table.features
            for spot in self._spots_at(feature)
            if start.point.distance_to(spot.point) <= allowance
            if route(ruleset, table, start, [spot.point], spot.elevation).cost <= allowance
        ]
        return sorted(spots, key=self.safety)

    def _spots_at(self, feature: Feature) -> list[Position]:
        """Either side of a wall, or else the middle, on the ground and on the top floor."""
        table, center = self._table, feature.center.rounded(1)
        if feature.kind is not Terrain.WALL:
            return [table.position(center), table.position(center, table.highest_footing(center))]
        length = math.hypot(*feature.size)
        across, up = (side / length for side in feature.size)
        sides = (Point(center.x - side * up, center.y + side * across) for side in (1, -1))
        return [table.position(point.rounded(1)) for point in sides]

    def _short_of(self, goal: Point, allowance: int, by: float = _STAND_OFF) -> Point:
        start = self._start.point
        bearing = math.atan2(goal.y - start.y, goal.x - start.x)
        farthest = start.distance_to(goal) - by
        ends = within_reach(self._ruleset, self._table, self._start, bearing, allowance)
        return next((end for end in ends if start.distance_to(end) <= farthest), start)


def _nearness(goal: Position, spot: Position) -> float:
    return -abs(spot.distance_to(goal) - _STAND_OFF)

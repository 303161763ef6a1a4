"""A scenario on one tabletop: where its objectives lie, and who has them."""

import math
from typing import NamedTuple, Self

from pydantic import Field, TypeAdapter

from rules.audience import BYSTANDER
from rules.frozen import immutable
from rules.game import Game
from rules.records import Record, RecordKind
from rules.scenarios.books import Engagement, Role
from rules.scenarios.choosing import engagement_of
from rules.seats import same_team
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ruleset.scenarios import WarStrikeScenario
from rules.warstrike.state.deployment import holds_the_north
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import tabletop_of


class Tally(Record):
    """What the start of the game fixed, and what the markers have earned since."""

    attacker_north: bool
    attacker_models: int = Field(ge=0)
    earned: dict[Role, int] = Field(default_factory=dict)


TALLY = RecordKind("warstrike.tally", TypeAdapter(Tally))


class Marker(NamedTuple):
    number: int
    point: Point
    radius: int
    holder: str | None


class GoalStrip(NamedTuple):
    """The strip along the defender's edge."""

    line: float  # how far north it begins
    edge: float
    needed: int  # models
    reached: int

    def holds(self, point: Point) -> bool:
        return min(self.line, self.edge) <= point.y <= max(self.line, self.edge)


class Objectives(NamedTuple):
    markers: tuple[Marker, ...] = ()
    goal: GoalStrip | None = None


NO_OBJECTIVES = Objectives()


def squads_of(game: Game, team: str) -> list[Squad]:
    return [s for s in game.records.table(SQUADS).seen_by(BYSTANDER) if same_team(s.team, team)]


def objectives_of(game: Game) -> Objectives:
    contest = Contest.of(game)
    return Objectives(contest.markers, contest.goal) if contest else NO_OBJECTIVES


@immutable
class Contest:
    game: Game
    engagement: Engagement[WarStrikeScenario]

    @classmethod
    def of(cls, game: Game) -> Self | None:
        engagement = engagement_of(game, WarStrikeScenario)
        return cls(game, engagement) if engagement else None

    @property
    def scenario(self) -> WarStrikeScenario:
        return self.engagement.scenario

    @property
    def tally(self) -> Tally:
        """During the set-up, as it would be if the game started now."""
        is_fixed = self.game.started or self.game.status.over
        return (self.game.records.only(TALLY) if is_fixed else None) or self.opening_tally()

    def opening_tally(self) -> Tally:
        north = holds_the_north(self.game, self.engagement.teams[Role.ATTACKER])
        return Tally(attacker_north=north, attacker_models=self.models(Role.ATTACKER))

    def squads(self, role: Role) -> list[Squad]:
        return squads_of(self.game, self.engagement.teams[role])

    def models(self, role: Role) -> int:
        return sum(len(squad.models) for squad in self.squads(role))

    def is_north(self, role: Role) -> bool:
        return self.tally.attacker_north == (role is Role.ATTACKER)

    def edge(self, role: Role) -> int:
        return tabletop_of(self.game).depth if self.is_north(role) else 0

    @property
    def markers(self) -> tuple[Marker, ...]:
        table, radius = tabletop_of(self.game), self.scenario.marker_radius
        turned = self.is_north(Role.ATTACKER)
        shares = ((100 - x, 100 - y) if turned else (x, y) for x, y in self.scenario.markers)
        points = (Point(table.width * x / 100, table.depth * y / 100).rounded(1) for x, y in shares)
        return tuple(Marker(n, at, radius, self._holder(at)) for n, at in enumerate(points, 1))

    @property
    def goal(self) -> GoalStrip | None:
        if (depth := self.scenario.goal_depth) is None:
            return None
        edge = self.edge(Role.DEFENDER)
        needed = max(1, math.ceil(self.tally.attacker_models * self.scenario.goal_percent / 100))
        strip = GoalStrip(abs(edge - depth), edge, needed, 0)
        there = (count for point, count in self._placed(Role.ATTACKER) if strip.holds(point))
        return strip._replace(reached=sum(there))

    def held(self, role: Role) -> int:
        return sum(marker.holder == self.engagement.teams[role] for marker in self.markers)

    def _holder(self, marker: Point) -> str | None:
        """The side with more models in its radius, on whatever floor."""
        radius = self.scenario.marker_radius
        near = {
            role: sum(count for at, count in self._placed(role) if at.distance_to(marker) <= radius)
            for role in Role
        }
        ahead = (role for role in Role if near[role] > near[role.other])
        return next((self.engagement.teams[role] for role in ahead), None)

    def _placed(self, role: Role) -> list[tuple[Point, int]]:
        return [(s.position.point, len(s.models)) for s in self.squads(role) if s.position]

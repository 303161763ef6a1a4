"""WarStrike's scenarios, as the shared frame sees them. Importing this registers them."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.game import Game
from rules.house.entries import HouseEntry
from rules.records import ONLY
from rules.refusal import Refusal
from rules.report import Step
from rules.scenarios.books import Engagement, Role, ScenarioBook, register
from rules.warstrike.ruleset.scenarios import WarStrikeScenario
from rules.warstrike.ruleset.terms import inches
from rules.warstrike.scenarios.contest import TALLY, Contest, GoalStrip, Marker
from rules.warstrike.scenarios.scoring import score

_Engagement = Engagement[WarStrikeScenario]


class DeploysWithin(Step):
    team: str
    zone: int
    north: bool


class HowToWin(Step):
    scenario: WarStrikeScenario


class MarkerStands(Step):
    marker: Marker


class GoalStands(Step):
    goal: GoalStrip


class PointsStand(Step):
    points: Mapping[str, int]  # by team


@register
class WarStrikeScenarios(ScenarioBook[WarStrikeScenario]):
    game = "warstrike"
    built_in = ("last-squad-standing", "hold-the-ground", "break-the-line")
    model = WarStrikeScenario

    def read(
        self, fields: Mapping[str, HouseEntry], common: Mapping[str, Any]
    ) -> WarStrikeScenario:
        scenario = HouseEntry((), None).build(self.model, common, fields)
        if scenario.goal_depth and scenario.markers:
            raise fields["goal_depth"].mistake("would make the markers pointless", "keep only one")
        if scenario.goal_depth and not scenario.attacker_zone:
            raise HouseEntry((), None).missing("attacker_zone", "how far in the attacker may start")
        return scenario

    def check_playable(self, game: Game, engagement: _Engagement) -> None:
        contest = Contest(game, engagement)
        for role, team in engagement.teams.items():
            if not contest.models(role):
                raise Refusal(
                    f"Team {team} has no squad to play {engagement.scenario.name} with",
                    "add one, or play without it by /game scenario remove:true",
                )
            _check_deployed(contest, role)
        if (goal := contest.goal) and goal.reached and not game.started:
            raise Refusal("The attacker would start in its goal", "use a deeper tabletop")

    def begin(self, game: Game, engagement: _Engagement) -> None:
        game.records.table(TALLY)[ONLY] = Contest(game, engagement).opening_tally()

    def forget(self, game: Game) -> None:
        game.records.table(TALLY).clear()

    def terms(self, game: Game, engagement: _Engagement) -> Iterator[Step]:
        contest = Contest(game, engagement)
        yield HowToWin(engagement.scenario)
        for role, team in engagement.teams.items():
            if zone := engagement.scenario.zone(role):
                yield DeploysWithin(team, zone, contest.is_north(role))

    def briefing(self, game: Game, engagement: _Engagement) -> Iterator[Step]:
        contest = Contest(game, engagement)
        yield from map(MarkerStands, contest.markers)
        if goal := contest.goal:
            yield GoalStands(goal)
        yield PointsStand({t: score(contest, role).points for role, t in engagement.teams.items()})


def _check_deployed(contest: Contest, role: Role) -> None:
    """A game that takes a scenario up once it has started is played from where it stands."""
    scenario, edge = contest.scenario, contest.edge(role)
    zone = None if contest.game.started else scenario.zone(role)
    for squad in (each for each in contest.squads(role) if each.models and scenario.needs_tabletop):
        if squad.position is None:
            raise Refusal(
                f"{scenario.name} is played on the tabletop, and {squad.name} is not on it",
                "place it with /squad edit at",
            )
        if zone and abs(squad.position.point.y - edge) > zone:
            raise Refusal(
                f"In {scenario.name}, {squad.name} must start within {inches(zone)} of the "
                f"{'north' if edge else 'south'} edge",
                "move it with /squad edit at",
            )

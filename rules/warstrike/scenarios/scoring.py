"""The score of a battle, and its result."""

from rules.game import Game
from rules.records import ONLY
from rules.report import Step
from rules.scenarios.books import Role
from rules.scenarios.choosing import chosen
from rules.system import all_pieces
from rules.teams.readiness import sides
from rules.victory import BattleResult, EndedBy, Score, leader
from rules.warstrike.scenarios.contest import TALLY, Contest, squads_of
from rules.warstrike.state.squads import SQUAD_KIND


class MarkersScored(Step):
    team: str
    markers: int
    points: int  # in all


def score_markers(game: Game) -> None:
    """As a turn ends."""
    if not (game.started and (contest := Contest.of(game))):
        return
    for role, team in contest.engagement.teams.items():
        if held := contest.held(role):
            earned = game.records.table(TALLY).setdefault(ONLY, contest.tally).earned
            earned[role] = earned.get(role, 0) + held * contest.scenario.marker_points
            game.report.add(MarkersScored(team, held, score(contest, role).points))


def scores(game: Game) -> dict[str, Score]:
    """A game of squads alone that has no scenario scores a point for each model killed."""
    if contest := Contest.of(game):
        return {team: score(contest, role) for role, team in contest.engagement.teams.items()}
    if chosen(game) or {piece.ref.kind for piece in all_pieces(game)} != {SQUAD_KIND}:
        return {}
    return {team: Score(points=_kills(game, team)) for team in sides(game)}


def score(contest: Contest, role: Role, *, has_won: bool = False) -> Score:
    """The goal is an objective of both sides, which only the winner has met."""
    scenario, team = contest.scenario, contest.engagement.teams[role]
    goals = int(scenario.goal_depth is not None)
    return Score(
        points=contest.tally.earned.get(role, 0)
        + scenario.kill_points * _kills(contest.game, team),
        objectives=len(scenario.markers) + goals,
        objectives_met=contest.held(role) + goals * has_won,
    )


def result(game: Game) -> BattleResult | None:
    if not ((contest := Contest.of(game)) and (decided := _decision(contest))):
        return None
    (ended_by, winner), teams = decided, contest.engagement.teams
    final = {team: score(contest, role, has_won=role is winner) for role, team in teams.items()}
    team = teams[winner] if winner else leader(final)
    return BattleResult(winner=team, ended_by=ended_by, turn=game.turn, scores=final)


def _decision(contest: Contest) -> tuple[EndedBy, Role | None] | None:
    """With no winner of its own, the points decide it."""
    goal, left = contest.goal, [role for role in Role if contest.models(role)]
    if goal and goal.reached >= goal.needed:
        return EndedBy.OBJECTIVE, Role.ATTACKER
    if len(left) < len(Role):
        return EndedBy.LAST_SIDE, next(iter(left), None)
    if goal and contest.models(Role.ATTACKER) < goal.needed:
        return EndedBy.OBJECTIVE, Role.DEFENDER
    if contest.game.turn >= contest.engagement.last_turn:
        return EndedBy.TURN_LIMIT, Role.DEFENDER if goal else None
    return None


def _kills(game: Game, team: str) -> int:
    return sum(squad.kills for squad in squads_of(game, team))

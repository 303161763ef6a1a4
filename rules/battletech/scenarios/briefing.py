"""What the teams are told of their scenario, before the start and during the game."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.scenarios import markers, prize, scoring
from rules.battletech.scenarios.contest import Contest, contest_of
from rules.battletech.scenarios.model import (
    Attrition,
    Breakthrough,
    Extraction,
    Goal,
    Markers,
    Mines,
    RoleTerms,
)
from rules.battletech.state.battle import Battle
from rules.battletech.value.teams import public_value
from rules.report import Ref, Step
from rules.scenarios.books import Role


class Mission(Step):
    role: Role | None  # None for someone on neither side
    goal: Goal
    near: Edge
    far: Edge


class ForcesCompared(Step):
    ratio: tuple[int, int]
    values: tuple[int, int]  # of what is in view


class Posted(Step):
    team: str
    side: RoleTerms
    follows: bool  # by the enemy's edge


class MinesPromised(Step):
    team: str
    mines: Mines


class Standing(Step):
    points: dict[str, int]  # by team


class QuotaReached(Step):
    goal: Goal
    done: int
    needed: int  # of those in view, for a viewer who may not know of all


class PrizeSeen(Step):
    hex: Hex
    bearer: Ref | None
    is_secret: bool


class Objective(NamedTuple):
    """A place on the map."""

    hex: Hex
    radius: int = 0
    holder: str | None = None


def terms(contest: Contest) -> Iterator[Step]:
    scenario = contest.scenario
    yield Mission(None, contest.goal, contest.near_edge, contest.far_edge)
    first, second = (public_value(contest.battle, contest.team(role)).points for role in Role)
    if first and second:
        yield ForcesCompared(scenario.ratio, (first, second))
    for role in Role:
        follows = scenario.same_edge and role is Role.DEFENDER
        if follows or scenario.side(role) != RoleTerms():
            yield Posted(contest.team(role), scenario.side(role), follows)
    if scenario.mines.fields:
        yield MinesPromised(contest.team(Role.DEFENDER), scenario.mines)


def briefing(contest: Contest) -> Iterator[Step]:
    battle, goal, actor = contest.battle, contest.goal, contest.battle.game.actor
    yield Mission(contest.engagement.role_of(actor.team), goal, contest.near_edge, contest.far_edge)
    if isinstance(goal, Markers):
        yield markers.as_they_stand(contest, goal)
    if isinstance(goal, Attrition | Markers):
        yield Standing({contest.team(r): scoring.points(contest, r, BYSTANDER) for r in Role})
    if (quota := scoring.quota(contest, actor)) and quota.needed:
        yield QuotaReached(goal, quota.done, quota.needed)
    if known := prize.known_prize(battle, actor):
        bearer = prize.bearer_of(battle, known)
        hex_, is_secret = prize.whereabouts(battle, known), known.audience != EVERYONE
        yield PrizeSeen(hex_, bearer.ref if bearer else None, is_secret)


def objectives(battle: Battle) -> list[Objective]:
    """Those that the actor knows of."""
    contest = contest_of(battle) if battle.board.layout.size else None
    if contest and isinstance(goal := contest.goal, Markers):
        held = markers.as_they_stand(contest, goal).holders
        return [Objective(hex_, goal.radius, team) for hex_, team in held.items()]
    known = contest and prize.known_prize(battle, battle.game.actor)
    return [Objective(prize.whereabouts(battle, known))] if known else []


def way_out(battle: Battle) -> Edge | None:
    """The edge that the attacker must leave by to win."""
    contest = contest_of(battle) if battle.board.layout.size else None
    if contest and isinstance(contest.goal, Breakthrough | Extraction):
        return contest.far_edge if isinstance(contest.goal, Breakthrough) else contest.near_edge
    return None

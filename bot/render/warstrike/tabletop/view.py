"""What the tabletop's picture shows, as plain data."""

import math
from collections.abc import Mapping, Sequence

from bot.base.markdown import counted
from bot.render.warstrike.scenarios import goal_line, marker_line
from bot.render.warstrike.tabletop.words import feature_line, spot, table_size
from rules.frozen import immutable
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.routes import within_reach
from rules.warstrike.ground.terrain import Position, Tabletop
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.terms import Action, named
from rules.warstrike.scenarios.contest import NO_OBJECTIVES, Objectives
from rules.warstrike.state.squads import Squad

_BEARINGS = 120  # round the outline of a squad's reach


@immutable
class Token:
    number: int
    squad: Squad
    position: Position


@immutable
class TabletopView:
    table: Tabletop
    tokens: Sequence[Token]
    reach: Mapping[Action, Sequence[Point]]  # of one squad, as an outline for each action
    objectives: Objectives = NO_OBJECTIVES

    @property
    def description(self) -> str:
        """Alt text, with what matters most first."""
        markers, goal = self.objectives
        lists = {
            "Squads": [_in_words(token) for token in self.tokens],
            "Objectives": [*map(marker_line, markers), *([goal_line(goal)] if goal else [])],
            "Outlines of a straight move": [named(action) for action in self.reach],
            "Terrain": [feature_line(feature) for feature in self.table.features],
        }
        sentences = [f"{name}: {'; '.join(words)}." for name, words in lists.items() if words]
        return " ".join([f"Tabletop, {table_size(self.table)}.", *sentences])


def _in_words(token: Token) -> str:
    squad = token.squad
    team = f" of team {squad.team}" if squad.team else ""
    strength = counted(len(squad.models), "model")
    return f"{token.number}, {squad.name}{team}, {strength} at {spot(token.position)}"


def tabletop_view(
    ruleset: Ruleset,
    table: Tabletop,
    tokens: Sequence[Token],
    objectives: Objectives,
    mover: Token | None,
) -> TabletopView:
    reach = {
        action: _outline(ruleset, table, mover.position, factor * mover.squad.stats.mv)
        for action, factor in ruleset.moves.items()
        if mover
    }
    return TabletopView(table, tokens, reach, objectives)


def _outline(ruleset: Ruleset, table: Tabletop, start: Position, move: int) -> list[Point]:
    bearings = (math.tau * n / _BEARINGS for n in range(_BEARINGS))
    return [next(within_reach(ruleset, table, start, way, move), start.point) for way in bearings]

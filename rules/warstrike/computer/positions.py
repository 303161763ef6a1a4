"""Which action a squad takes, and where it ends up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.game import Game
from rules.warstrike.computer.estimates import NEAREST, Estimates
from rules.warstrike.computer.goals import goal_of
from rules.warstrike.ground.sight import Sight, look
from rules.warstrike.ground.terrain import Position
from rules.warstrike.movement import Move
from rules.warstrike.ruleset.terms import Action, Firing, Visibility
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of, tabletop_of
from rules.warstrike.tactics.allowance import enemies, firings
from rules.warstrike.tactics.moves import legal_move, reach_of
from rules.warstrike.tactics.suggestions import Survey

BEARINGS = 12  # in which it tries a move, besides those toward enemies and terrain

_NEXT_TURN = 0.3  # what a shot that is only in prospect counts for
_CAUTION = 0.8  # and the enemy's answer
_DRAWN_FIRE = 0.35  # the part of a threat that counts even where a friend is as good a target
_RESTLESSNESS = 0.05  # what a move must gain


class Plan(NamedTuple):
    action: Action
    move: Move | None = None
    fires_first: bool = False


class _Option(NamedTuple):
    worth: float
    action: Action
    spot: Position
    fires_first: bool


class Planner:
    """For a squad on the tabletop that may still move, and has an enemy there."""

    def __init__(self, game: Game, estimates: Estimates, squad: Squad) -> None:
        self._game, self._estimates, self._squad = game, estimates, squad
        self._ruleset, self._table = ruleset_of(game), tabletop_of(game)
        self._start, self._foes = position_of(squad), enemies(game, squad)[:NEAREST]
        self._firings = firings(game, squad)
        self._sights_at_start = self._sights_from(self._start)
        seen = zip(self._foes, self._sights_at_start, strict=True)
        shot = max(estimates.fire(squad, *each, Firing.OPEN_FIRE) for each in seen)
        self._goal = goal_of(game, estimates, squad, shot)
        self._other_prey = [self._threat_to_friends(foe) for foe in self._foes]

    def plan(self) -> Plan:
        stand = max(self._ways_to_stand(), key=lambda option: option.worth)
        better = (move for move in self._moves() if move.worth > stand.worth + _RESTLESSNESS)
        for option in sorted(better, key=lambda option: -option.worth):
            spot = option.spot
            if move := legal_move(self._game, self._squad, [spot.point], spot.elevation):
                return Plan(move.action, move, option.fires_first)
        return Plan(stand.action)

    def _ways_to_stand(self) -> Iterator[_Option]:
        squad = self._squad
        begun = squad.action if squad.acted else None
        for action in [begun] if begun else [Action.OPEN_FIRE, Action.GET_DOWN]:
            yield self._weigh(self._taking(action), action, self._start)

    def _moves(self) -> Iterator[_Option]:
        survey = Survey(
            self._game, self._squad, self._foes, reach_of(self._game, self._squad, BEARINGS)
        )
        direct = survey.toward(self._goal.destination)
        for pace, nearby in survey.spots.items():
            spots = dict.fromkeys([*nearby, *(m.route.end for m in direct if m.action is pace)])
            moved = self._taking(pace)
            moved.cover, moved.visibility = False, Visibility.CLEAR
            yield from (self._weigh(moved, pace, spot) for spot in spots)

    def _taking(self, action: Action) -> Squad:
        """It has rallied, since no plan matters otherwise."""
        down = action is Action.GET_DOWN
        markers = self._squad.markers if self._squad.acted else max(0, self._squad.markers - 1)
        changes = {"action": action, "gone_to_ground": down, "fell_back": False, "markers": markers}
        return self._squad.model_copy(update=changes)

    def _weigh(self, squad: Squad, action: Action, spot: Position) -> _Option:
        estimates, sights = self._estimates, self._sights_from(spot)
        before, after = (self._fire(action, each) for each in (self._sights_at_start, sights))
        seen = list(zip(self._foes, sights, strict=True))
        assaults = (
            estimates.assault(squad, foe, sight)
            for foe, sight in seen
            if action is not Action.GET_DOWN
            if spot.distance_to(position_of(foe)) <= self._ruleset.close_combat_range
        )
        now = max(before, after) + max([0, *assaults])
        later = max(estimates.threat(squad, foe, sight) for foe, sight in seen)
        worth = now + _NEXT_TURN * later - _CAUTION * self._danger(squad, spot)
        return _Option(
            worth + self._goal.worth(spot.point), action, spot, fires_first=before > after
        )

    def _fire(self, action: Action, sights: Sequence[Sight]) -> float:
        if action is Action.GET_DOWN or Firing(action) not in self._firings:
            return 0
        seen = zip(self._foes, sights, strict=True)
        return max(self._estimates.fire(self._squad, *each, Firing(action)) for each in seen)

    def _danger(self, squad: Squad, spot: Position) -> float:
        """To hide from an enemy that has other targets only passes its fire on to them."""
        total = 0.0
        for foe, elsewhere in zip(self._foes, self._other_prey, strict=True):
            threat = self._threat(foe, squad, spot)
            added = _DRAWN_FIRE * threat + (1 - _DRAWN_FIRE) * max(0, threat - elsewhere)
            total += added * self._estimates.vigor(foe, foe.markers)
        return total

    def _threat_to_friends(self, foe: Squad) -> float:
        friends = [each for each in enemies(self._game, foe) if each is not self._squad][:NEAREST]
        return max((self._threat(foe, each, position_of(each)) for each in friends), default=0)

    def _threat(self, foe: Squad, squad: Squad, spot: Position) -> float:
        sight = look(self._ruleset, self._table, position_of(foe), spot)
        return self._estimates.threat(foe, squad, sight)

    def _sights_from(self, spot: Position) -> list[Sight]:
        return [look(self._ruleset, self._table, spot, position_of(foe)) for foe in self._foes]

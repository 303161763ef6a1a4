"""Two simple styles, against which the best one is measured."""

from collections.abc import Sequence

from rules.warstrike.assault.rounds import FightInPlay
from rules.warstrike.computer.orders import Act, Go, Order, Shoot
from rules.warstrike.computer.player import Player
from rules.warstrike.computer.positions import BEARINGS
from rules.warstrike.movement import Move
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.shooting.odds import ShootingOdds
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import enemies, firings, paces, plain_actions
from rules.warstrike.tactics.close_combat import FightChoices, WayToFight
from rules.warstrike.tactics.moves import legal_move, reach_of
from rules.warstrike.tactics.suggestions import Aim, Survey
from rules.warstrike.tactics.ways_to_fire import WayToFire, ways_to_fire


class Rush(Player):
    """Closes on the nearest enemy, fires all that it can at it, and assaults."""

    def choose_action(self, squad: Squad) -> Order | None:
        if move := self._charge(squad):
            return Go.by(squad, move)
        for target in self.targets(squad):
            if ways := ways_to_fire(self.game, target.engagement, firings(self.game, squad)[0]):
                return Shoot(squad.name, ways[0].order)
        return None

    def choose_assault(self, fights: Sequence[FightInPlay]) -> FightInPlay:
        return fights[0]

    def choose_round(self, choices: FightChoices) -> WayToFight:
        return choices.rounds[0]

    def _charge(self, squad: Squad) -> Move | None:
        """It gives up its shots for a run only if that brings it near enough to assault."""
        if not (paces(self.game, squad) and (nearest := enemies(self.game, squad)[:1])):
            return None
        survey = Survey(self.game, squad, nearest, reach_of(self.game, squad, BEARINGS))
        if not (moves := list(survey.approaches(nearest[0]))):
            return None
        runs = moves[-1].aim is Aim.ASSAULT or not any(self.targets(squad))
        return moves[-1 if runs else 0].move


class AtRandom(Player):
    """Takes any action, and fires in any way at any enemy."""

    def choose_action(self, squad: Squad) -> Order | None:
        action = None if squad.acted else self.chance.choice(list(Action))
        if action is Action.GET_DOWN and action in plain_actions(self.game, squad):
            return Act(squad.name, action)
        if action in paces(self.game, squad):
            point = self.chance.choice(reach_of(self.game, squad, BEARINGS)[action])
            if move := legal_move(self.game, squad, [point]):
                return Go.by(squad, move)
        if way := self._any_way_to_fire(squad):
            return Shoot(squad.name, way.order)
        is_idle = Action.OPEN_FIRE in plain_actions(self.game, squad)
        return Act(squad.name, Action.OPEN_FIRE) if is_idle else None

    def choose_assault(self, fights: Sequence[FightInPlay]) -> FightInPlay | None:
        return self.chance.choice([*fights, None])

    def choose_round(self, choices: FightChoices) -> WayToFight | None:
        return self.chance.choice([*choices.rounds, *[None] * choices.may_withdraw])

    def choose_defense(self, ways: Sequence[ShootingOdds]) -> ShootingOdds:
        return self.chance.choice(ways)

    def _any_way_to_fire(self, squad: Squad) -> WayToFire | None:
        if not (targets := list(self.targets(squad))):
            return None
        engagement = self.chance.choice(targets).engagement
        ways = ways_to_fire(self.game, engagement, firings(self.game, squad)[0])
        return self.chance.choice(ways) if ways else None

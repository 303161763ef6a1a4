"""The computer's best play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from rules.game import Game
from rules.warstrike.assault.rounds import FightInPlay
from rules.warstrike.computer.estimates import IN_THE_OPEN, Estimates
from rules.warstrike.computer.fire import Gunnery
from rules.warstrike.computer.orders import Act, Go, Lose, Order
from rules.warstrike.computer.player import Player
from rules.warstrike.computer.positions import Planner
from rules.warstrike.ground.sight import Sight
from rules.warstrike.morale.leadership import best_officer
from rules.warstrike.ruleset.terms import Action, Firing
from rules.warstrike.shooting.casualties import fallen_to
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import sight_between
from rules.warstrike.tactics.allowance import enemies, firings, paces, plain_actions
from rules.warstrike.tactics.close_combat import FightChoices, WayToFight

_WORTH_AN_EXCHANGE = 1.25  # how much more firepower other casualties must save


class Best(Player):
    def __init__(self, game: Game, chance: Random) -> None:
        super().__init__(game, chance)
        self._estimates = Estimates(game)

    def choose_action(self, squad: Squad) -> Order | None:
        game, officer = self.game, best_officer(self.game, squad)
        if not (paces(game, squad) and enemies(game, squad)):
            return self._fire(squad) or self._stand(squad, Action.GET_DOWN)
        action, move, fires_first = Planner(game, self._estimates, squad).plan()
        if move:
            volley = self._fire(squad, Firing(action)) if fires_first else None
            return volley or Go.by(squad, move, officer)
        volley = None if action is Action.GET_DOWN else self._fire(squad)
        return volley or self._stand(squad, action)

    def choose_assault(self, fights: Sequence[FightInPlay]) -> FightInPlay | None:
        def outlook(fight: FightInPlay) -> float:
            sides = fight.attacker, fight.defender
            return self._estimates.assault(*sides, self._sight(*sides))

        best = max(fights, key=outlook)
        return best if outlook(best) > 0 else None

    def choose_round(self, choices: FightChoices) -> WayToFight | None:
        fight = choices.fight
        squad, enemy = fight.next_to_fight, fight.waiting.squad(self.game)
        rounds = 2 * ruleset_of(self.game).close_combat_rounds - fight.record.rounds_taken
        sights = self._sight(squad, enemy), self._sight(enemy, squad)
        is_losing = self._estimates.close_combat(squad, enemy, sights, rounds) < 0
        return None if is_losing and choices.may_withdraw else choices.rounds[0]

    def choose_casualties(self, squad: Squad) -> Iterator[Order]:
        """The most numerous have fallen, and they are not always the worst armed."""
        firepower = cache(partial(self._estimates.firepower_of, squad))
        for attack, loss in enumerate(reversed(squad.fresh_losses), 1):
            lost = fallen_to(squad, loss)
            weakest = sorted([*lost, *squad.models], key=firepower)[: loss.count]
            if sum(map(firepower, lost)) > _WORTH_AN_EXCHANGE * sum(map(firepower, weakest)):
                kits = Counter(map(squad.kit, weakest)).items()
                yield Lose(squad.name, attack, ", ".join(f"{n} {kit}" for kit, n in kits))

    def _fire(self, squad: Squad, firing: Firing | None = None) -> Order | None:
        """By default in the action that it has begun, or else on Open Fire."""
        if not (left := firings(self.game, squad)):
            return None
        gunnery = Gunnery(self.game, self._estimates, squad)
        return gunnery.choose(list(self.targets(squad)), firing or left[0])

    def _stand(self, squad: Squad, action: Action) -> Order | None:
        if action not in plain_actions(self.game, squad):
            return None
        return Act(squad.name, action, best_officer(self.game, squad))

    def _sight(self, squad: Squad, target: Squad) -> Sight:
        return sight_between(self.game, squad, target) or IN_THE_OPEN

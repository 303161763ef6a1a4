"""What every style shares: going through a phase, as far as the next roll of the dice."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random

from rules.game import Game
from rules.system import Decision
from rules.warstrike.assault.rounds import FightInPlay
from rules.warstrike.computer.orders import (
    Assault,
    Cancel,
    Defend,
    Order,
    Shoot,
    Strike,
    Withdraw,
    give,
)
from rules.warstrike.shooting.odds import ShootingOdds
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.ranges import reach
from rules.warstrike.shooting.split_fire import held_orders
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.squads import Squad, commonest_first
from rules.warstrike.tactics.allowance import enemies, squads_to_command
from rules.warstrike.tactics.close_combat import (
    FightChoices,
    WayToFight,
    fight_choices,
    possible_assaults,
)
from rules.warstrike.tactics.targets import Target, each_target, range_bands
from rules.warstrike.tactics.ways_to_fire import can_fire_held


class Player(ABC):
    """It gives each order in its own copy of the game too, so that later ones allow for it."""

    def __init__(self, game: Game, chance: Random) -> None:
        self.game, self.chance = game, chance

    # What a style chooses.

    @abstractmethod
    def choose_action(self, squad: Squad) -> Order | None:
        """The next part of its action, which it may have begun. None once it has no more to do."""

    @abstractmethod
    def choose_assault(self, fights: Sequence[FightInPlay]) -> FightInPlay | None:
        """Of those that one squad could begin, the nearest first."""

    @abstractmethod
    def choose_round(self, choices: FightChoices) -> WayToFight | None:
        """None to withdraw."""

    def choose_defense(self, ways: Sequence[ShootingOdds]) -> ShootingOdds:
        return ways[0]

    def choose_casualties(self, squad: Squad) -> Iterator[Order]:  # noqa: ARG002
        return iter(())

    # The phases.

    def act(self) -> Decision:
        """What the dice do in the copy tells it nothing, so it stops there and looks again."""
        orders = []
        for order in self._actions():
            orders.append(order)
            give(self.game, order)
            if self.game.dice.rolls:
                return Decision(orders, done=False)
        return Decision(orders)

    def react(self) -> Decision:
        for fight, defenses, _, _ in fight_choices(self.game):
            if defenses:
                overload = self.choose_defense(defenses).engagement.order.overload
                order = Defend(fight.defender.name, fight.attacker.name, overload)
                return Decision([order], done=False)
        return Decision()

    def fight(self) -> Decision:
        for choices in fight_choices(self.game):
            squad, enemy = choices.fight.due.name, choices.fight.waiting.name
            if way := choices.rounds and self.choose_round(choices):
                return Decision([Strike(squad, enemy, way.contact, way.overload)], done=False)
            if choices.may_withdraw:
                return Decision([Withdraw(squad, enemy)], done=False)
        return Decision()

    # What a style builds on.

    def targets(self, squad: Squad) -> Iterator[Target]:
        """The nearest first."""
        for target in each_target(self.game, squad):
            yield target._replace(engagement=self._at_its_range(target.engagement))

    def _at_its_range(self, engagement: Engagement) -> Engagement:
        """With nothing to measure, it claims to be no nearer than its commonest gun must be."""
        if engagement.sight:
            return engagement
        squad = engagement.squad
        gun = ruleset_of(self.game).weapon(commonest_first(squad.models)[0][0])
        bands = range_bands(self.game, squad, engagement.target)
        longest = max((end for end in bands if end <= reach(squad, gun)), default=reach(squad, gun))
        return engagement.with_order(range=longest)

    def _actions(self) -> Iterator[Order]:
        """The rearmost squads first, and the assaults once it is known what their fire has done."""
        squads = sorted(squads_to_command(self.game), key=self._place_in_line)
        for squad in squads:
            yield from self.choose_casualties(squad)
        for squad in squads:
            while order := self.choose_action(squad) or self._release(squad):
                yield order
        for squad in squads:
            fights = list(possible_assaults(self.game, squad)) if squad.position else []
            if fights and (fight := self.choose_assault(fights)):
                yield Assault(squad.name, fight.defender.name)

    def _place_in_line(self, squad: Squad) -> tuple[bool, float]:
        nearest = next((enemy.position for enemy in enemies(self.game, squad)), None)
        distance = squad.position.distance_to(nearest) if squad.position and nearest else 0
        return not squad.acted, -distance

    def _release(self, squad: Squad) -> Order | None:
        """The volleys may be those of a player for whom it stands in."""
        if not held_orders(self.game, squad):
            return None
        return Shoot(squad.name, None) if can_fire_held(self.game, squad) else Cancel(squad.name)

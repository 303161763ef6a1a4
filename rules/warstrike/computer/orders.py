"""The computer's orders, each given by the rule that a player's command calls."""

from abc import ABC, abstractmethod
from typing import Self

from rules.frozen import immutable
from rules.game import Game
from rules.warstrike.assault.rounds import FightInPlay, declare, ongoing
from rules.warstrike.ground.geometry import Point
from rules.warstrike.morale.activation import activate
from rules.warstrike.movement import Move, make_move, plan_move
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.shooting import split_fire
from rules.warstrike.shooting.casualties import choose_casualties, recent_loss
from rules.warstrike.shooting.orders import ShootingOrder
from rules.warstrike.state.roster import find_squad, own_squad
from rules.warstrike.state.squads import Squad


@immutable
class Order(ABC):
    squad: str  # its name

    @abstractmethod
    def give(self, game: Game, squad: Squad) -> None: ...


@immutable
class Act(Order):
    action: Action
    officer: int | None = None

    def give(self, game: Game, squad: Squad) -> None:
        activate(game, squad, self.action, self.officer)


@immutable
class Go(Order):
    way: tuple[Point, ...]
    elevation: float
    pace: Action
    officer: int | None = None

    @classmethod
    def by(cls, squad: Squad, move: Move, officer: int | None = None) -> Self:
        route = move.route
        return cls(squad.name, route.points[1:], route.end.elevation, move.action, officer)

    def give(self, game: Game, squad: Squad) -> None:
        move = plan_move(game, squad, self.way, self.elevation, self.pace)
        make_move(game, squad, move, self.officer)


@immutable
class Shoot(Order):
    volley: ShootingOrder | None  # None for those that it holds, and no more

    def give(self, game: Game, squad: Squad) -> None:
        split_fire.fire(game, squad, self.volley)


@immutable
class Hold(Order):
    volley: ShootingOrder

    def give(self, game: Game, squad: Squad) -> None:
        split_fire.hold(game, squad, self.volley, _new_id(game, squad))


@immutable
class Cancel(Order):
    def give(self, game: Game, squad: Squad) -> None:
        split_fire.cancel(game, squad)


@immutable
class Lose(Order):
    attack: int  # 1 is the latest
    models: str

    def give(self, game: Game, squad: Squad) -> None:
        choose_casualties(game, squad, recent_loss(squad, self.attack), self.models)


@immutable
class Assault(Order):
    enemy: str

    def give(self, game: Game, squad: Squad) -> None:
        declare(game, squad, find_squad(game, self.enemy), None, _new_id(game, squad)).close_in()


@immutable
class Defend(Order):
    enemy: str
    overload: bool

    def give(self, game: Game, squad: Squad) -> None:
        _fight(game, squad, self.enemy).defend(overload=self.overload)


@immutable
class Strike(Order):
    enemy: str
    contact: int | None
    overload: bool

    def give(self, game: Game, squad: Squad) -> None:
        _fight(game, squad, self.enemy).take_round(self.contact, overload=self.overload)


@immutable
class Withdraw(Order):
    enemy: str

    def give(self, game: Game, squad: Squad) -> None:
        _fight(game, squad, self.enemy).withdraw(squad)


def give(game: Game, order: object) -> None:
    if not isinstance(order, Order):
        raise TypeError(f"{order!r} is no order of WarStrike's")
    order.give(game, own_squad(game, order.squad))


def _fight(game: Game, squad: Squad, enemy: str) -> FightInPlay:
    fight = ongoing(game, squad, find_squad(game, enemy))
    assert fight
    return fight


def _new_id(game: Game, squad: Squad) -> str:
    """A squad holds volleys once in a turn at most, and makes one assault."""
    return f"turn {game.turn} squad {squad.id}"

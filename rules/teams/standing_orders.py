"""What a team has the bot do for it, so that the game need not wait.

They are public, since whether a phase waits must depend on no secret.
"""

from collections.abc import Iterable
from functools import cache

from pydantic import Field, TypeAdapter

import data
from rules.frozen import Frozen
from rules.game import Game
from rules.names import find, fold
from rules.records import Record, RecordKind


class StandingOrder(Frozen):
    text: str
    choices: dict[str, str]  # each with its meaning, the default first
    when_hiding: str | None = None  # the default of a team that may have hidden pieces


class GivenOrders(Record):
    given: dict[str, str] = Field(default_factory=dict)


STANDING_ORDERS = RecordKind("standing-orders", TypeAdapter(GivenOrders), undoable=False)  # by team


@cache
def all_standing_orders() -> dict[str, StandingOrder]:
    return TypeAdapter(dict[str, StandingOrder]).validate_python(data.read("standing_orders.toml"))


def standing_order(game: Game, team: str | None, name: str) -> str:
    choices = all_standing_orders()[name].choices
    given = game.records.table(STANDING_ORDERS).get(fold(team or ""), GivenOrders()).given.get(name)
    return given if given and given in choices else next(iter(choices))


def find_standing_order(typed: str) -> str:
    return find(typed, list(all_standing_orders()), "standing order")


def give(game: Game, team: str, name: str, typed: str) -> str:
    value = find(typed, list(all_standing_orders()[name].choices), f"value of {name} called")
    _orders_of(game, team)[name] = value
    return value


def allow_for_hidden_pieces(game: Game, teams: Iterable[str]) -> None:
    """The pieces in view cannot tell whether these teams have a choice to make."""
    for team in teams:
        for name, order in all_standing_orders().items():
            if order.when_hiding:
                _orders_of(game, team).setdefault(name, order.when_hiding)


def _orders_of(game: Game, team: str) -> dict[str, str]:
    return game.records.table(STANDING_ORDERS).setdefault(fold(team), GivenOrders()).given

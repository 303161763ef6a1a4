"""A campaign's game masters, who outlast the seats of any one battle."""

from pydantic import TypeAdapter

from rules.game import ConsentNeeded, Game
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.seats import SEATS


class GameMaster(Record):
    """Its presence is all that it says."""


GAME_MASTERS = RecordKind("game-master", TypeAdapter(GameMaster))  # by player


def masters(game: Game) -> list[str]:
    return list(game.campaign.records.table(GAME_MASTERS))


def is_master(game: Game, *, manages: bool | None) -> bool:
    """The terminal has no permissions, so there anyone is one until somebody is named."""
    named = masters(game)
    return game.actor.player in named or (not named if manages is None else manages)


def check_master(game: Game, to: str, *, manages: bool | None) -> None:
    if not is_master(game, manages=manages):
        raise Refusal(f"Only a game master, or someone with Manage Channel, can {to}", "ask them")


def ask_a_master(game: Game, what: str, about: str = "") -> None:
    """The first that is named, unless one is at this table and sees it done."""
    named = masters(game)
    if named and {game.actor.player, *game.records.table(SEATS)}.isdisjoint(named):
        game.consents_needed.append(
            ConsentNeeded(what=what, players=(named[0],), referee_suffices=False, about=about)
        )


def appoint(game: Game, player: str) -> None:
    game.campaign.records.table(GAME_MASTERS)[player] = GameMaster()


def remove(game: Game, player: str) -> None:
    if game.campaign.records.table(GAME_MASTERS).pop(player, None) is None:
        raise Refusal("That player is no game master", "/campaign standings names them")

"""Who is notified. A player hears when they are awaited, unless they have chosen otherwise."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from rules.game import Game
from rules.records import Record, RecordKind
from rules.seats import REFEREE_TEAM, is_computer, members, side_of


class Pinged(Record):
    on: bool = True  # at each new turn too; or else never


PINGED = RecordKind("pinged", TypeAdapter(Pinged), undoable=False)  # by player


def choose_pings(game: Game, *, on: bool) -> None:
    game.records.table(PINGED)[game.actor.player] = Pinged(on=on)


def at_a_new_turn(game: Game) -> list[str]:
    return [player for player, choice in game.records.table(PINGED).items() if choice.on]


def to_ping(game: Game, teams: Iterable[str] = (), players: Iterable[str] = ()) -> list[str]:
    """Never the actor or the computer. The referee answers for a team that has no player."""
    seated, choices = members(game.records), game.records.table(PINGED)
    called = [p for team in teams for p in seated.get(side_of(team, seated) or REFEREE_TEAM, ())]
    return [
        player
        for player in dict.fromkeys([*called, *players])
        if player != game.actor.player
        and not is_computer(player)
        and choices.get(player, Pinged()).on
    ]

"""Which teams are ready to move on. `rules.turn` acts on their word."""

from pydantic import TypeAdapter

from rules.game import Game
from rules.records import Record, RecordKind
from rules.system import Milestone


class Ready(Record):
    until: Milestone


class Note(Record):
    """Its presence is all that it says."""


READY = RecordKind("ready", TypeAdapter(Ready), undoable=False)  # by team
WARNED = RecordKind("warned", TypeAdapter(Note), undoable=False)  # by team
PINGED = RecordKind("pinged", TypeAdapter(Note), undoable=False)  # by player


def not_ready(game: Game) -> list[str]:
    return [team for team in game.teams if team not in game.records.table(READY)]


def declare_ready(game: Game, until: Milestone) -> Milestone | None:
    """Give the actor's team's word. Once all have, return the nearest milestone among them."""
    assert game.actor.team
    table = game.records.table(READY)
    table[game.actor.team] = Ready(until=until)
    if not_ready(game):
        return None
    return min((table[team].until for team in game.teams), key=list(Milestone).index)


def first_warning(game: Game) -> bool:
    """Note that the actor's team has been warned, and say whether that is news."""
    table, team = game.records.table(WARNED), game.actor.team or ""
    is_first = team not in table
    table[team] = Note(audience=game.actor.secrets)
    return is_first


def moved_on(game: Game) -> None:
    game.records.table(READY).clear()
    game.records.table(WARNED).clear()

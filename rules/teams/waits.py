"""The record of whom a started game waits for, by which the bot keeps the time."""

from collections.abc import Mapping

from pydantic import TypeAdapter

from rules.game import Game
from rules.records import Record, RecordKind

SILENT_DAYS = 7  # after which a team is not asked whether the game may end


class Wait(Record):
    """Its minutes count from 0 whenever its occasion or its limit changes."""

    occasion: str
    limit: int | None = None  # in minutes
    alarm: int | None = None  # the minute at which the bot next looks at it

    def keep_to(self, limit: int | None) -> None:
        if limit != self.limit:
            self.limit, self.alarm = limit, limit and limit // 2


class Silence(Record):
    """The minutes of the waits that have run out since a team last gave an order."""

    minutes: int = 0


class Attended(Record):
    """The computer plays no further than this without a person, or a game could run on for ever."""

    through: int  # a turn


ATTENDED = RecordKind("attended", TypeAdapter(Attended), undoable=False)
WAITS = RecordKind("wait", TypeAdapter(Wait), undoable=False)  # by team
SILENCES = RecordKind("silence", TypeAdapter(Silence), undoable=False)  # by team


def silent_teams(game: Game, waited: Mapping[str, int]) -> list[str]:
    """`waited` has the minutes of each wait that is under way. The computer only rests."""
    earlier = game.records.table(SILENCES)
    return [
        team
        for team in game.teams
        if team not in game.unmanned_teams
        if earlier.get(team, Silence()).minutes + waited.get(team, 0) >= SILENT_DAYS * 24 * 60
    ]

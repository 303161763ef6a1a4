"""Who plays for which team, and how far the game has come."""

from pydantic import Field, TypeAdapter

from rules.audience import Viewer
from rules.names import fold
from rules.records import Record, RecordKind, Records

REFEREE_TEAM = "referee"


class Seat(Record):
    team: str


class Campaign(Record):
    started: bool = False
    agreed: list[str] = Field(default_factory=list)  # the teams that have said /game start
    over: bool = False  # from /game end until the table is cleared or another game starts
    revealed_through: int = 0  # the last command whose secrets /game end has opened


# What is agreed between people is no move in the game, so undo leaves it alone.
SEATS = RecordKind("seat", TypeAdapter(Seat), undoable=False)  # by player
CAMPAIGN = RecordKind("campaign", TypeAdapter(Campaign), undoable=False)


def viewer_of(records: Records, player: str) -> Viewer:
    seat = records.table(SEATS).get(player)
    if seat and seat.team == REFEREE_TEAM:
        return Viewer(player, sees_all=True)
    return Viewer(player, seat.team if seat else None)


def members(records: Records) -> dict[str, list[str]]:
    """The players of each team, and of the referee's."""
    by_team: dict[str, list[str]] = {}
    for player, seat in records.table(SEATS).items():
        by_team.setdefault(seat.team, []).append(player)
    return dict(sorted(by_team.items()))


def same_team(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and fold(one) == fold(other)

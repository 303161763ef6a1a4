"""Who plays for which team, and how far the game has come."""

from collections.abc import Iterable

from pydantic import Field, TypeAdapter

from rules.audience import Viewer
from rules.frozen import Frozen
from rules.names import fold
from rules.records import Record, RecordKind, Records

REFEREE_TEAM = "referee"
COMPUTER_PREFIX = "computer:"  # of its id as a player, which ends in its team


class Seat(Record):
    team: str


class FormerSeats(Record):
    """The teams whose secrets a player may still know."""

    left: dict[str, int] = Field(default_factory=dict)  # by team: the higher, the later


class Opened(Record):
    """How far a player has opened their personal secrets, by ending a game."""

    through: int  # the last command


Totals = dict[str, dict[str, int]]  # of secrets: by side, then by what is counted


class Proposal(Frozen):
    """A summary of the set-up, as the channel was shown it."""

    table: str  # the digest of all that is public
    totals: Totals  # none with a referee, who alone sees them


class GameStatus(Record):
    started: bool = False
    proposal: Proposal | None = None
    agreed: list[str] = Field(default_factory=list)  # the teams that have consented to it
    over: bool = False  # from /game end until the table is cleared or another game starts
    revealed_through: int = 0  # the last command whose secrets /game end has opened
    vacant: list[str] = Field(default_factory=list)  # teams that were left with secrets in them
    conceded: list[str] = Field(default_factory=list)  # teams whose opponents play on without them


# What is agreed between people is no move in the game, so undo leaves it alone.
SEATS = RecordKind("seat", TypeAdapter(Seat), undoable=False)  # by player
FORMER_SEATS = RecordKind("former-seat", TypeAdapter(FormerSeats), undoable=False)  # by player
OPENED = RecordKind("opened", TypeAdapter(Opened), undoable=False)  # by player
STATUS = RecordKind("status", TypeAdapter(GameStatus), undoable=False)


def viewer_of(records: Records, player: str) -> Viewer:
    seat = records.table(SEATS).get(player) if records.has(SEATS) else None
    return seated_viewer(player, seat.team) if seat else Viewer(player)


def seated_viewer(player: str, team: str) -> Viewer:
    return Viewer(player, sees_all=True) if team == REFEREE_TEAM else Viewer(player, team)


def members(records: Records) -> dict[str, list[str]]:
    """The players of each team, and of the referee's."""
    by_team: dict[str, list[str]] = {}
    for player, seat in records.table(SEATS).items():
        by_team.setdefault(seat.team, []).append(player)
    return dict(sorted(by_team.items()))


def computer_of(team: str) -> str:
    return COMPUTER_PREFIX + team


def is_computer(player: str) -> bool:
    return player.startswith(COMPUTER_PREFIX)


def people(records: Records) -> dict[str, list[str]]:
    """The members apart from the computer, of the teams that have any."""
    by_team = {t: [p for p in all_ if not is_computer(p)] for t, all_ in members(records).items()}
    return {team: players for team, players in by_team.items() if players}


def former_players(records: Records, team: str | None = None) -> list[str]:
    """Those who have left that team or any, in the order in which they did."""
    departures = (
        (order, player)
        for player, seats in records.table(FORMER_SEATS).items()
        for name, order in seats.left.items()
        if team is None or same_team(name, team)
    )
    return [player for _, player in sorted(departures)]


def same_team(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and fold(one) == fold(other)


def side_of(team: str | None, among: Iterable[str]) -> str | None:
    """A team as another list spells it, if it is there."""
    return next((side for side in among if same_team(side, team)), None)

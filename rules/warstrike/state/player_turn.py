"""Whose turn it is, and in a sequence which of its phases."""

from enum import StrEnum

from pydantic import TypeAdapter

from rules.game import Game
from rules.records import ONLY, Record, RecordKind
from rules.refusal import Refusal
from rules.rolls import initiative
from rules.seats import side_of
from rules.settings import is_in_sequence
from rules.turn.waiting import current_phase
from rules.warstrike.state.roster import teams


class Phase(StrEnum):
    ACTION = "action"
    REACTION = "reaction"
    CLOSE_COMBAT = "close combat"
    END = "end"


class PlayerTurn(Record):
    team: str
    first: str  # the team that opens each game turn
    phase: Phase = Phase.ACTION


PLAYER_TURN = RecordKind("warstrike.turn", TypeAdapter(PlayerTurn))


def player_turn(game: Game) -> PlayerTurn | None:
    """Without a sequence, that is open until a team's squad acts or a turn is ended."""
    turn, order = game.records.only(PLAYER_TURN), teams(game)
    if turn and turn.team in order:
        return turn
    first = opening_team(game) if is_in_sequence(game) else None
    return PlayerTurn(team=first, first=first) if first else None


def opening_team(game: Game) -> str | None:
    """In a sequence: the winner of any initiative since the start, or the first on the roster."""
    order, rolled = teams(game), initiative.this_turn(game) if game.started else None
    winner = side_of(next(iter(rolled.order), None), order) if rolled else None
    return winner or next(iter(order), None)


def settle(game: Game, team: str) -> PlayerTurn:
    """The turn as it is stored from now on. If it was open, it is this team's."""
    turn = player_turn(game) or PlayerTurn(team=team, first=team)
    game.records.table(PLAYER_TURN)[ONLY] = turn
    return turn


def check_phase(game: Game, phase: Phase, what: str) -> None:
    """Another game in the channel may have its part of the turn first."""
    if player_turn(game) and is_in_sequence(game) and (now := current_phase(game)) != phase:
        raise Refusal(
            f"This is the {now} phase, and {what} belongs to the {phase} phase",
            "/turn show says who is awaited, and /turn ready ends a team's part",
        )

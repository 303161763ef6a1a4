"""How long a team has been awaited, and what comes of it. The bot counts the minutes."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.game import Game
from rules.seats import computer_of
from rules.settings import is_in_sequence, setting
from rules.system import Milestone
from rules.teams import joining
from rules.teams.waits import SILENCES, WAITS, Silence, Wait
from rules.turn.order import MovedOn, make_ready
from rules.turn.waiting import awaited

_MINUTES_IN = {"m": 1, "h": 60}


class HandOff(NamedTuple):
    """How a command has changed whom the game waits for."""

    begun: list[str]  # the teams that are awaited for something new
    ended: list[str]


class Overdue(NamedTuple):
    reminded: dict[str, int]  # by team: the minutes that it has left
    out_of_time: list[str]
    result: MovedOn | None
    stood_in: list[str]  # those of the late teams that the computer now plays


def time_limit(game: Game) -> int | None:
    """In minutes."""
    limit = setting(game, "time-limit")
    return None if limit == "off" else int(limit[:-1]) * _MINUTES_IN[limit[-1]]


def is_paused(game: Game) -> bool:
    """Every team has missed its last move, and the bot does not play a game out by itself."""
    return {*game.teams} <= {*game.records.table(SILENCES), *game.computer_teams}


def note_waits(game: Game) -> HandOff:
    """Bring the record of who is awaited up to date. A wait that goes on keeps its minutes."""
    table, now = game.records.table(WAITS), awaited(game)
    duties, limit = now.duties if game.started else {}, time_limit(game)
    hand_off = HandOff(begun=[], ended=[team for team in table if team not in duties])
    for team in hand_off.ended:
        del table[team]
    for team, duty in duties.items():
        occasion = f"{game.turn} {now.phase} {now.step} {duty}"
        if team not in table or table[team].occasion != occasion:
            table[team] = Wait(occasion=occasion)
            hand_off.begun.append(team)
        table[team].keep_to(None if is_paused(game) or team in game.computer_teams else limit)
    return hand_off


def break_silence(game: Game) -> None:
    game.records.table(SILENCES).pop(game.actor.team or "", None)


def enforce(game: Game, waited: Mapping[str, int]) -> Overdue:
    """Remind the teams whose time is half gone, and play for those whose time is up."""
    reminded, late = {}, []
    for team, wait in game.records.table(WAITS).items():
        minutes = waited.get(team, 0)
        if wait.limit and minutes >= wait.limit:
            late.append(team)
            game.records.table(SILENCES).setdefault(team, Silence()).minutes += minutes
        elif wait.limit and wait.alarm and minutes >= wait.alarm:
            reminded[team], wait.alarm = wait.limit - minutes, wait.limit
    late = [team for team in late if team in awaited(game).duties]
    stands_in = setting(game, "out-of-time") == "computer" and is_in_sequence(game)
    stood_in = [team for team in late if stands_in and team in game.teams]
    for team in stood_in:
        joining.seat(game, computer_of(team), team)
    idle = [team for team in late if team not in stood_in]
    result = make_ready(game, idle, Milestone.TURN, late=True) if idle else None
    return Overdue(reminded, late, result, stood_in)

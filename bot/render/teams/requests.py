"""The words for teams and their requests."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.base.markdown import code, escape, mention, sentence_case
from rules.game import Game, Purpose
from rules.names import listed
from rules.seats import REFEREE_TEAM, members
from rules.teams.requests import Request

_REASONS = {
    Purpose.PLAY: "It approves nothing that could harm its team.",
    Purpose.UNDO: "It lets a player undo only in a game with no other person and no company.",
    Purpose.END: "A company's battle is fought to its end, or conceded.",
    Purpose.SEAT: "That would show its team's secrets.",
}


def team_name(team: str) -> str:
    return "the referee" if team == REFEREE_TEAM else f"team {escape(team)}"


def team_names(teams: Iterable[str]) -> str:
    return listed([team_name(team) for team in teams])


def seat_lines(game: Game) -> list[str]:
    seats = {team: ", ".join(map(mention, who)) for team, who in members(game.records).items()}
    seats |= dict.fromkeys(game.status.vacant, "vacant")
    return [f"{sentence_case(team_name(team))}: {players}" for team, players in seats.items()]


def asks(request: Request) -> str:
    wishes = dict.fromkeys(escape(consent.what) for consent in request.consents_needed)
    return f"{mention(request.player)} asks to {listed(list(wishes))}"


def numbered_request(request: Request) -> str:
    number = "To confirm" if request.is_confirmation else f"Request {request.number}"
    return f"**{number}:** {asks(request)}"


def computers_reason(request: Request) -> str:
    """For declining. What it would have granted, it declines only if that cannot be done."""
    reasons = (_REASONS.get(consent.purpose) for consent in request.consents_needed)
    return next(filter(None, reasons), "The game has moved on since that was asked.")


def whom(game: Game, request: Request) -> str:
    """Who can grant a request."""
    referee = game.has_referee and REFEREE_TEAM not in request.waiting_teams
    stands_in = referee and all(consent.referee_suffices for consent in request.consents_needed)
    asked = [*map(team_name, request.waiting_teams), *map(mention, request.waiting_players)]
    return listed(asked) + (", or the referee" if stands_in else "")


def command_line(command: str, options: Mapping[str, Any]) -> str:
    """All of a command as it was typed, since an approval covers all of it."""
    shown = {n: v.get("name") if isinstance(v, dict) else v for n, v in options.items()}
    words = [f"{name}:{str(v).lower() if isinstance(v, bool) else v}" for name, v in shown.items()]
    return code(" ".join([f"/{command}", *words]))

"""The words for teams, requests and history."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from textwrap import indent
from typing import Any

from bot.base.markdown import ENTERED, code, escape, isolate, mention, plain, sentence_case
from bot.base.reply import Chronicled
from rules.dice.source import Roll
from rules.game import Game
from rules.names import listed
from rules.seats import REFEREE_TEAM, members
from rules.teams.requests import Request

_MOST_ROLLS = 24
_LONGEST_LINE = 240


def team_name(team: str) -> str:
    return "the referee" if team == REFEREE_TEAM else f"team {escape(team)}"


def team_names(teams: Iterable[str]) -> str:
    return listed([team_name(team) for team in teams])


def seat_lines(game: Game) -> list[str]:
    seats = {team: ", ".join(map(mention, who)) for team, who in members(game.records).items()}
    seats |= dict.fromkeys(game.campaign.vacant, "vacant")
    return [f"{sentence_case(team_name(team))}: {players}" for team, players in seats.items()]


def asks(request: Request) -> str:
    wishes = dict.fromkeys(escape(petition.what) for petition in request.petitions)
    return f"{mention(request.player)} asks to {listed(list(wishes))}"


def numbered_request(request: Request) -> str:
    number = "To confirm" if request.is_confirmation else f"Request {request.number}"
    return f"**{number}:** {asks(request)}"


def whom(game: Game, request: Request) -> str:
    """Who can grant a request."""
    referee = game.has_referee and REFEREE_TEAM not in request.waiting_teams
    stands_in = referee and all(petition.referee_suffices for petition in request.petitions)
    asked = [*map(team_name, request.waiting_teams), *map(mention, request.waiting_players)]
    return listed(asked) + (", or the referee" if stands_in else "")


def command_line(command: str, options: Mapping[str, Any]) -> str:
    """All of a command as it was typed, since an approval covers all of it."""
    shown = {n: v.get("name") if isinstance(v, dict) else v for n, v in options.items()}
    words = [f"{name}:{str(v).lower() if isinstance(v, bool) else v}" for name, v in shown.items()]
    return code(" ".join([f"/{command}", *words]))


def gist(entry: Chronicled) -> str:
    message = entry.public or entry.private
    assert message
    words = message.headline or next(iter(message.lines), "")
    return _as_text(words) if entry.imported else isolate(words)


def history_lines(entry: Chronicled) -> list[str]:
    words = f"~~{gist(entry)}~~ (undone)" if entry.undone else gist(entry)
    secret = "" if entry.public else " *(secret)*"
    dice = [f"- {_dice(entry.rolls)}"] if entry.rolls else []
    if entry.imported:
        who = f"*(imported)* {_as_text(entry.player)}: "
    elif gist(entry).startswith(f"{mention(entry.player)} "):
        who = ""
    else:
        who = f"{mention(entry.player)}: "
    return [f"**T{entry.turn}** {who}{words}{secret}", *dice]


def transcript(entry: Chronicled) -> str:
    """An entry in full, for a text file."""
    typed = f" {command_line(entry.command, entry.options)}" if entry.options is not None else ""
    undone = " (undone)" if entry.undone else ""
    heading = f"Turn {entry.turn}, {escape(entry.player)}:{typed}{undone}"
    text = plain("\n".join([heading, *(m.text for m in (entry.public, entry.private) if m)]))
    # Every line is marked, or one could pose as the heading of a command that was played here.
    return indent(text, "(imported) ", lambda _: True) if entry.imported else text


def _as_text(markdown: str) -> str:
    """Anyone can edit a game file, so its words get no link, mention or line of their own."""
    return escape(" ".join(plain(markdown).split())[:_LONGEST_LINE])


def _dice(rolls: list[Roll]) -> str:
    runs = groupby(rolls[:_MOST_ROLLS], key=lambda roll: roll.label)
    words = [
        f"{_as_text(label)} {', '.join(f'{roll.total}{ENTERED * roll.entered}' for roll in run)}"
        for label, run in runs
    ]
    return " · ".join(words) + (" …" if len(rolls) > _MOST_ROLLS else "")

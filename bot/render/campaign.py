"""The words for teams, requests and history."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from bot.core.reply import Chronicled
from bot.render.text import ENTERED, escape, mention, plain
from rules.campaign.requests import Request
from rules.dice.source import Roll
from rules.game import Game
from rules.names import listed
from rules.seats import REFEREE_TEAM, members

_MOST_ROLLS = 24
_LONGEST_LINE = 240


def team_name(team: str) -> str:
    return "the referee" if team == REFEREE_TEAM else f"team {escape(team)}"


def team_names(teams: Iterable[str]) -> str:
    return listed([team_name(team) for team in teams])


def asks(request: Request) -> str:
    wishes = listed([escape(petition.what) for petition in request.petitions])
    return f"{mention(request.player)} asks to {wishes}"


def whom(game: Game, request: Request) -> str:
    """Who can grant a request."""
    referee = REFEREE_TEAM in members(game.records) and REFEREE_TEAM not in request.waiting
    stands_in = referee and all(petition.referee_suffices for petition in request.petitions)
    return team_names(request.waiting) + (", or the referee" if stands_in else "")


def command_line(command: str, options: Mapping[str, Any]) -> str:
    """A command as it was typed. A code span cannot hold a backtick or a line break."""
    shown = {n: v["name"] if isinstance(v, dict) else v for n, v in options.items()}
    words = [f"{name}:{str(v).lower() if isinstance(v, bool) else v}" for name, v in shown.items()]
    line = " ".join(f"/{command} {' '.join(words)}".replace("`", "'").split())
    return f"`{line[:_LONGEST_LINE]}{'…' * (len(line) > _LONGEST_LINE)}`"


def gist(entry: Chronicled) -> str:
    message = entry.public or entry.private
    assert message
    return message.headline or next(iter(message.lines), "")


def history_lines(entry: Chronicled) -> list[str]:
    words = f"~~{gist(entry)}~~ (undone)" if entry.undone else gist(entry)
    secret = "" if entry.public else " *(secret)*"
    dice = [f"- {_dice(entry.rolls)}"] if entry.rolls else []
    who = (
        "" if gist(entry).startswith(f"{mention(entry.player)} ") else f"{mention(entry.player)}: "
    )
    return [f"**T{entry.turn}** {who}{words}{secret}", *dice]


def transcript(entry: Chronicled) -> str:
    """An entry in full, for a text file."""
    typed = f" {command_line(entry.command, entry.options)}" if entry.options is not None else ""
    heading = f"Turn {entry.turn}, {escape(entry.player)}:{typed}{' (undone)' * entry.undone}"
    return plain("\n".join([heading, *(m.text for m in (entry.public, entry.private) if m)]))


def _dice(rolls: list[Roll]) -> str:
    runs = groupby(rolls[:_MOST_ROLLS], key=lambda roll: roll.label)
    words = [
        f"{escape(label)} {', '.join(f'{roll.total}{ENTERED * roll.entered}' for roll in run)}"
        for label, run in runs
    ]
    return " · ".join(words) + (" …" if len(rolls) > _MOST_ROLLS else "")

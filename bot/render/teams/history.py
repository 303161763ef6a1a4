"""The words for a game's history."""

from itertools import groupby
from textwrap import indent

from bot.base.markdown import ENTERED, escape, isolate, mention, plain
from bot.base.reply import HistoryEntry, Message
from bot.render.teams.requests import command_line
from rules.dice.source import Roll

_MOST_ROLLS = 24
_MOST_ASIDES = 4
_LONGEST_LINE = 240


def gist(entry: HistoryEntry) -> str:
    message = entry.public or entry.private
    assert message
    words = message.headline or next(iter(message.lines), "")
    return _as_text(words) if entry.imported else isolate(words)


def history_lines(entry: HistoryEntry) -> list[str]:
    words = f"~~{gist(entry)}~~ (undone)" if entry.undone else gist(entry)
    secret = "" if entry.public else " *(secret)*"
    dice = [f"- {_dice(entry.rolls)}"] if entry.rolls else []
    if entry.imported:
        who = f"*(imported)* {_as_text(mention(entry.player))}: "
    elif gist(entry).startswith(f"{mention(entry.player)} "):
        who = ""
    else:
        who = f"{mention(entry.player)}: "
    aside = entry.private if entry.options is None and not entry.imported else None
    asides = [f"- *Only your team knows:* {line}" for line in aside.lines] if aside else []
    return [f"**T{entry.turn}** {who}{words}{secret}", *dice, *asides[:_MOST_ASIDES]]


def transcript(entry: HistoryEntry) -> str:
    """An entry in full, for a text file."""
    typed = f" {command_line(entry.command, entry.options)}" if entry.options is not None else ""
    undone = " (undone)" if entry.undone else ""
    heading = f"Turn {entry.turn}, {mention(entry.player)}:{typed}{undone}"
    text = plain("\n".join([heading, *map(_in_full, filter(None, (entry.public, entry.private)))]))
    # Every line is marked, or one could pose as the heading of a command that was played here.
    return indent(text, "(imported) ", lambda _: True) if entry.imported else text


def _in_full(message: Message) -> str:
    return (
        "\n".join([message.text, "Every die:", *message.working])
        if message.working
        else message.text
    )


def _as_text(markdown: str) -> str:
    """Anyone can edit a game file, so its words get no link, mention or line of their own."""
    return escape(" ".join(plain(markdown).split())[:_LONGEST_LINE])


def _dice(rolls: list[Roll]) -> str:
    runs = groupby(rolls[:_MOST_ROLLS], key=lambda roll: roll.label)
    words = [f"{_as_text(label)} {', '.join(map(_total, run))}" for label, run in runs]
    return " · ".join(words) + (" …" if len(rolls) > _MOST_ROLLS else "")


def _total(roll: Roll) -> str:
    return f"{roll.total}{ENTERED}" if roll.entered else str(roll.total)

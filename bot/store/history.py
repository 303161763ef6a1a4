"""Reads a channel's past as one viewer may know it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from bot.core.reply import Chronicled, Message, Response
from rules.audience import EVERYONE, Viewer, player_only
from rules.dice.luck import Tally
from rules.dice.source import Roll

# What was said in the channel, and what was done in secret by the viewer's own side.
VISIBLE = """(public OR (
    undoable IS NOT FALSE AND (:all OR version <= :revealed OR audience IN (:team, :own))))"""
COLUMNS = (
    "version, substr(at, 1, 10), player, turn, command, options, audience, response, rolls, undone"
)
MOST_TALLIED = 100_000  # dice, counted from the newest back

_ROLLS = TypeAdapter(list[Roll])


@dataclass(frozen=True)
class Sight:
    """A viewer, and the last command that /game end opened to all."""

    viewer: Viewer
    revealed: int = 0

    @property
    def parameters(self) -> dict[str, object]:
        viewer = self.viewer
        own = {"team": viewer.secrets, "own": player_only(viewer.player)}
        return {"all": viewer.sees_all, "revealed": self.revealed, **own}

    def entry(self, row: Any) -> Chronicled:
        version, day, player, turn, command, options, audience, response, rolls, undone = row
        opened = version <= self.revealed
        knows = opened or self.viewer.sees(audience)
        said = Response.model_validate_json(response)
        every_roll = _ROLLS.validate_json(rolls)
        for roll in every_roll if opened else ():
            roll.audience = EVERYONE
        return Chronicled(
            day=day,
            player=player,
            turn=turn,
            command=command,
            options=json.loads(options) if knows else None,
            audience=EVERYONE if opened or not knows else audience,
            public=_words(said.public),
            private=_words(said.private) if knows else None,
            rolls=[roll for roll in every_roll if self.viewer.sees(roll.audience)],
            undone=bool(undone),
        )


@dataclass(frozen=True)
class Search:
    skip: int = 0
    most: int = 10
    turn: int | None = None
    naming: str = ""  # words that the reply must hold
    since_own: bool = False  # only what came after the viewer's own last command


def search(path: Path, channel: str, sight: Sight, wanted: Search) -> list[Chronicled]:
    """The newest first."""
    with _reading(path) as connection:
        query = f"""SELECT {COLUMNS} FROM journal WHERE channel = :channel AND {VISIBLE}
            AND coalesce(turn = :turn, TRUE) ORDER BY version DESC"""  # noqa: S608
        given = sight.parameters | {"channel": channel, "turn": wanted.turn}
        entries = _matching(map(sight.entry, connection.execute(query, given)), sight, wanted)
        return list(islice(entries, wanted.skip, wanted.skip + wanted.most))


def tallies(path: Path, channel: str) -> dict[str, Tally]:
    by_player: dict[str, Tally] = {}
    room = MOST_TALLIED
    query = "SELECT player, rolls FROM journal WHERE channel = ? ORDER BY version DESC"
    with _reading(path) as connection:
        for player, rolls in connection.execute(query, (channel,)):
            for roll in json.loads(rolls):
                if roll["sides"] > 1 and roll["audience"] == EVERYONE and not roll["entered"]:
                    by_player.setdefault(player, Tally()).add(roll["sides"], roll["faces"])
                    room -= len(roll["faces"])
            if room <= 0:
                break
    return by_player


def _reading(path: Path) -> closing[sqlite3.Connection]:
    """A worker's own connection. These run there, since a long history must delay no command."""
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True))


def _matching(entries: Iterator[Chronicled], sight: Sight, wanted: Search) -> Iterator[Chronicled]:
    for entry in entries:
        if wanted.since_own and entry.player == sight.viewer.player:
            return
        texts = (message.text for message in (entry.public, entry.private) if message)
        if wanted.naming.casefold() in "\n".join(texts).casefold():
            yield entry


def _words(message: Message | None) -> Message | None:
    return message and Message(headline=message.headline, lines=message.lines)

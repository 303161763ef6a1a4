"""Reads what has happened in one channel."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiosqlite

from bot.core.reply import Chronicled, Response
from bot.core.worker import offload
from bot.store import history
from bot.store.errors import explained
from bot.store.history import Search, Sight
from rules.audience import EVERYONE, Viewer
from rules.dice.luck import Tally
from rules.records import KINDS, Row

MOST_TALLIED = 100_000  # dice, counted from the newest back


@dataclass(frozen=True)
class Undoable:
    version: int
    interaction: str
    entry: Chronicled
    earlier: Sequence[tuple[str, str, Row | None]]  # the kind, key and form of what it changed


@dataclass(frozen=True)
class Journal:
    reader: aiosqlite.Connection
    path: Path
    channel: str

    async def response(self, interaction: str, viewer: Viewer) -> Response | None:
        """What an earlier command answered, if the viewer may know all of it."""
        rows = await self._read(
            "SELECT audience, response FROM journal"
            " WHERE interaction = :interaction AND channel = :channel",
            {"interaction": interaction},
        )
        seen = (body for audience, body in rows if viewer.sees(audience))
        return next(map(Response.model_validate_json, seen), None)

    async def search(self, sight: Sight, wanted: Search) -> list[Chronicled]:
        with explained(self.path):
            return await offload(history.search, self.path.absolute(), self.channel, sight, wanted)

    async def last_action(self, sight: Sight) -> Undoable | None:
        """The newest that the viewer knows of, among those that are not undone."""
        found = await self._read(
            f"SELECT interaction, {history.COLUMNS} FROM journal"  # noqa: S608
            f" WHERE channel = :channel AND undoable AND NOT undone AND {history.VISIBLE}"
            " ORDER BY version DESC LIMIT 1",
            sight.parameters,
        )
        for interaction, *columns in found:
            rows = await self._read(
                "SELECT kind, key, audience, document, body FROM journal_records"
                " WHERE channel = :channel AND version = :version",
                {"version": columns[0]},
            )
            earlier = [(row[0], row[1], Row(*row) if row[-1] else None) for row in rows]
            return Undoable(columns[0], interaction, sight.entry(columns), earlier)
        return None

    async def built_upon(self, action: Undoable) -> bool:
        """Whether a later command that still stands, secret or final, changed the same records."""
        later = await self._read(
            "SELECT kind, key FROM journal JOIN journal_records USING (channel, version)"
            " WHERE channel = :channel AND version > :version AND NOT undone"
            " AND (undoable OR command NOT LIKE 'undo%')",
            {"version": action.version},
        )
        changed = {(kind, key) for kind, key, _ in action.earlier if KINDS[kind].undoable}
        return any(tuple(row) in changed for row in later)

    async def _read(self, query: str, given: Mapping[str, object]) -> Iterable[Any]:
        with explained(self.path):
            return await self.reader.execute_fetchall(query, {**given, "channel": self.channel})

    async def tallies(self) -> dict[str, Tally]:
        """The dice that the bot rolled in the open, by the player who had it roll them."""
        with explained(self.path):
            return await offload(_tallies, self.path.absolute(), self.channel)


def _tallies(path: Path, channel: str) -> dict[str, Tally]:
    """Runs in the worker, on a connection of its own: a long history must delay no command."""
    tallies: dict[str, Tally] = {}
    room = MOST_TALLIED
    query = "SELECT player, rolls FROM journal WHERE channel = ? ORDER BY version DESC"
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        for player, rolls in connection.execute(query, (channel,)):
            for roll in json.loads(rolls):
                if roll["sides"] > 1 and roll["audience"] == EVERYONE and not roll["entered"]:
                    tallies.setdefault(player, Tally()).add(roll["sides"], roll["faces"])
                    room -= len(roll["faces"])
            if room <= 0:
                break
    return tallies

"""Reads what has happened in one channel."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import aiosqlite

from bot.core.reply import Response
from bot.core.worker import offload
from bot.store.errors import explained
from rules.audience import EVERYONE, Viewer
from rules.dice.luck import Tally

MOST_TALLIED = 100_000  # dice, counted from the newest back


@dataclass(frozen=True)
class Journal:
    reader: aiosqlite.Connection
    path: Path
    channel: str

    async def response(self, interaction: str, viewer: Viewer) -> Response | None:
        """What an earlier command answered, if the viewer may know all of it."""
        with explained(self.path):
            rows = await self.reader.execute_fetchall(
                "SELECT audience, response FROM journal WHERE interaction = ? AND channel = ?",
                (interaction, self.channel),
            )
        seen = (body for audience, body in rows if viewer.sees(audience))
        return next(map(Response.model_validate_json, seen), None)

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

"""The database, as the referee uses it. Reads have a connection of their own."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from bot.base.reply import Button, JournalOptions, Response
from bot.store.departures import ABANDONED, purging
from bot.store.erasure import Statement, forgetting, renamed
from bot.store.errors import explained, file_explained
from bot.store.files import SAFEGUARDS, make_folder_for
from bot.store.journal import Journal
from bot.store.lock import WriteLock
from bot.store.schema import migrate
from bot.store.wiper import Wiper
from bot.store.writer import Commit, Writer
from rules.audience import EVERYONE
from rules.names import fold
from rules.records import RecordKind, Records, Row, forget_parsed

_CACHED_DOCUMENTS = 1024
# A checkpoint slows the commit that makes it, so they are kept rare.
_FOR_WRITING = """
    PRAGMA foreign_keys = ON;
    PRAGMA wal_autocheckpoint = 4000;
"""
_NOT_WIPED = (
    "⚠ Traces of it are still in the database's files, which are busy. "
    "The bot wipes them as soon as it can."
)


class Precheck(NamedTuple):
    """What must be known before a command may run."""

    version: int
    response: Response | None  # set when this interaction has been answered before
    spent: bool


class Store:
    def __init__(self, reader: aiosqlite.Connection, writer: Writer, path: Path) -> None:
        self._reader = reader
        self._writer = writer
        self._wiper = Wiper(writer.writing)
        self._path = path
        self._documents: dict[str, str] = {}
        self._searching = asyncio.Lock()  # so that erasures take one thread between them

    async def commit(self, commit: Commit) -> None:
        """What a command erases is gone from the files on return, or its response says not."""
        journaling = commit.action.journaling if commit.action else JournalOptions()
        if journaling.forgets:
            async with self._searching:
                statements = await asyncio.to_thread(forgetting, self._path, commit.caller.player)
            commit = replace(commit, afterwards=statements)
        await self._writer.commit(commit)
        if (journaling.forgets or journaling.erases) and not await self._wipe():
            commit.response.messages[-1].lines.append(_NOT_WIPED)

    async def apply(self, statements: Iterable[Statement]) -> None:
        await self._writer.apply(statements)

    async def purge(self) -> int:
        """Delete the games whose grace period is over, and count them."""
        due = len(list(await self._read(ABANDONED)))
        if due:
            await self.apply(purging())
            await self._wipe()
        return due

    async def catch_up(self) -> None:
        """Wipe what was erased before the last stop, if that was left undone."""
        if await self._read("SELECT 1 FROM unwiped"):
            await self._wipe()

    async def finish(self) -> None:
        await self._writer.finish()
        await self._wiper.stop()

    async def departures(self) -> set[str]:
        return {place for (place,) in await self._read("SELECT place FROM departures")}

    async def memberships(self, application: str) -> set[str]:
        found = await self._read("SELECT guild FROM memberships WHERE application = ?", application)
        return {guild for (guild,) in found}

    async def channels(self) -> dict[str, str]:
        """The server of each channel that has a game, in itself or a thread, and is not gone."""
        return dict(
            await self._read(
                "SELECT coalesce(parent, channel) AS place, guild FROM games"
                " WHERE guild IS NOT NULL AND place NOT IN (SELECT place FROM departures)"
            )
        )

    async def precheck(self, channel: str, interaction: str, button_id: str | None) -> Precheck:
        ((version, response, spent),) = await self._read(
            "SELECT (SELECT version FROM games WHERE channel = ?),"
            " (SELECT response FROM journal WHERE interaction = ?),"
            " (SELECT spent FROM buttons WHERE id = ?)",
            channel,
            interaction,
            button_id,
        )
        answered = Response.model_validate_json(response) if response else None
        return Precheck(version or 0, answered, bool(spent))

    async def records(self, channel: str, only: RecordKind[Any] | None = None) -> Records:
        """A working copy of one channel's game, or of one kind of its records."""
        query = "SELECT kind, key, audience, document, body FROM records WHERE channel = ?"
        if only:
            found = await self._read(f"{query} AND kind = ?", channel, only.name)
        else:
            found = await self._read(query, channel)
        rows = [Row(*row) for row in found]
        return Records(rows, await self._bodies({row.document for row in rows if row.document}))

    async def personal(self, player: str) -> Records:
        """A working copy of one player's own records, which nobody else is ever handed."""
        found = await self._read(
            "SELECT kind, key, body FROM personal_records WHERE player = ?", player
        )
        return Records(Row(kind, key, EVERYONE, None, body) for kind, key, body in found)

    def journal(self, channel: str) -> Journal:
        return Journal(self._reader, self._path, channel)

    async def button(self, channel: str, button_id: str) -> Button | None:
        return _first_button(
            await self._read(
                "SELECT body FROM buttons WHERE id = ? AND channel = ?", button_id, channel
            )
        )

    async def newest_button(self, channel: str, player: str, label: str) -> Button | None:
        """A label that says whose it is, as `Line: fight` does, answers to `fight` too."""
        wanted = fold(label)
        return _first_button(
            await self._read(
                "SELECT body FROM buttons WHERE channel = ?"
                " AND (label = ? OR substr(label, ?) = ?)"
                " AND (player IS NULL OR player = ?) ORDER BY number DESC LIMIT 1",
                channel,
                wanted,
                -len(wanted) - 1,
                f":{wanted}",
                player,
            )
        )

    async def _wipe(self) -> bool:
        self._documents.clear()
        forget_parsed()
        return await self._wiper.wipe()

    async def _bodies(self, digests: set[str]) -> dict[str, str]:
        bodies = {digest: self._documents[digest] for digest in digests & self._documents.keys()}
        if missing := digests - bodies.keys():
            bodies.update(
                await self._read(
                    "SELECT digest, body FROM documents"
                    " WHERE digest IN (SELECT value FROM json_each(?))",
                    json.dumps(list(missing)),
                )
            )
            if len(self._documents) > _CACHED_DOCUMENTS:
                self._documents.clear()
            self._documents.update(bodies)
        return bodies

    async def _read(self, query: str, *parameters: object) -> Iterable[Any]:
        with explained(self._path):
            return await self._reader.execute_fetchall(query, parameters)


def _first_button(rows: Iterable[Any]) -> Button | None:
    return next((Button.model_validate_json(body) for (body,) in rows), None)


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    """Open the database, creating it and its folder on first use."""
    with file_explained("The database's folder cannot be made", path):
        make_folder_for(path)
    await asyncio.to_thread(migrate, path)
    async with AsyncExitStack() as stack:
        lock = stack.enter_context(closing(WriteLock(path)))
        with explained(path):
            writing = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await writing.executescript(SAFEGUARDS + _FOR_WRITING)
            await writing.create_function("renamed", 3, renamed)
            reading = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await reading.executescript(SAFEGUARDS)
        store = Store(reading, Writer(writing, lock, path), path)
        stack.push_async_callback(store.finish)
        await store.catch_up()
        yield store

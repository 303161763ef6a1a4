"""The database, as the command runner uses it. Reads have connections of their own."""

import asyncio
import json
from collections.abc import AsyncIterator, Collection, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from cachetools import TTLCache
from pydantic_core import from_json

from bot.base.caller import Caller
from bot.base.controls import STORED, Button, Menu
from bot.base.names import Name, Names
from bot.base.reply import AS_USUAL, Response
from bot.store import timers
from bot.store.cache import GameCache, StampedRows
from bot.store.connection import Connection, Statement
from bot.store.erasing.departures import ABANDONED, purging
from bot.store.erasing.erasure import forgetting, renamed
from bot.store.erasing.wiper import Wiper
from bot.store.errors import explained, file_explained
from bot.store.files import SAFEGUARDS, make_folder_for, open_existing
from bot.store.lock import WriteLock
from bot.store.past.journal import Journal
from bot.store.reader import Reader
from bot.store.saving.commits import Commit, campaign_key
from bot.store.saving.writer import Writer
from bot.store.schema import migrate
from rules.audience import EVERYONE
from rules.erasable import empty_caches
from rules.names import fold
from rules.records import Records, Row
from rules.seats import COMPUTER_PREFIX, SEATS
from rules.teams.links import LINK

MOST_TABLES = 50  # of one player, that are searched for their move
_NAMED_GAMES, _NAMED_SECONDS = 4096, 600  # in memory, where another process's erasure must lapse
# One statement, so that all of it is of one moment. Rows that are in memory already are left out.
_READING = """SELECT coalesce(version, 0), stamp,
    CASE WHEN stamp IS NOT ? THEN (
        SELECT json_group_array(json_array(kind, key, audience, document, body))
        FROM records WHERE channel = wanted
    ) END,
    (SELECT response FROM journal WHERE interaction = ?),
    (SELECT spent FROM buttons WHERE id = ?)
    FROM (SELECT ? AS wanted) LEFT JOIN games ON channel = wanted"""
_OPEN_TO = "buttons WHERE channel = ? AND (player IS NULL OR player = ?)"
# A checkpoint slows the commit that makes it, so they are kept rare.
_FOR_WRITING = """
    PRAGMA foreign_keys = ON;
    PRAGMA wal_autocheckpoint = 4000;
"""
_NOT_WIPED = (
    "⚠ Traces of it are still in the database's files, which are busy. "
    "The bot wipes them as soon as it can."
)


class Overdue(NamedTuple):
    channel: str
    guild: str
    parent: str | None


class StoredGame(NamedTuple):
    """A channel's game as it stood at one moment, with all that a command must know to run."""

    version: int
    stamped: StampedRows
    documents: Mapping[str, str]
    response: Response | None  # set when this interaction has been answered before
    spent: bool  # whether the button that was pressed has been used

    def working_copy(self) -> Records:
        return Records(self.stamped.rows, self.documents)


class Store:
    def __init__(self, reader: Reader, writer: Writer, path: Path) -> None:
        self._reader = reader
        self._writer = writer
        self._wiper = Wiper(writer.writing)
        self._path = path
        self._cache = GameCache()
        self._names: TTLCache[str, Names] = TTLCache(_NAMED_GAMES, _NAMED_SECONDS)
        self._searching = asyncio.Lock()  # so that erasures take one thread between them

    async def commit(self, commit: Commit) -> None:
        """What a command erases is gone from the files on return, or its response says not."""
        action = commit.action
        journaling = action.journaling if action else AS_USUAL
        if journaling.forgets:
            async with self._searching:
                statements = await asyncio.to_thread(forgetting, self._path, commit.caller.player)
            commit = replace(commit, afterwards=statements)
        stamp = await self._writer.commit(commit)
        self._notice_renaming(commit.caller)
        if journaling.forgets or journaling.erases:
            if not await self._wipe():
                commit.response.messages[-1].lines.append(_NOT_WIPED)
        elif action and action.changes:
            self._cache.keep_rows(commit.caller.channel, action.read.changed(action.changes, stamp))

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

    async def tables_of(self, caller: Caller) -> list[str]:
        """The channels of this server in which the player has a seat, the latest played first."""
        found = await self._read(
            "SELECT channel FROM records JOIN games USING (channel)"
            " WHERE kind = 'seat' AND key = ? AND guild IS ?"
            " AND coalesce(parent, channel) NOT IN (SELECT place FROM departures)"
            " ORDER BY played_at DESC, channel LIMIT ?",
            caller.player,
            caller.guild,
            MOST_TABLES,
        )
        return [channel for (channel,) in found]

    async def awaiting_computer(self) -> list[tuple[str, str | None, str | None]]:
        """The channel, server and parent of each game that may wait for the computer."""
        return list(
            await self._read(
                "SELECT DISTINCT channel, guild, parent FROM records AS seat"
                " JOIN games USING (channel) WHERE kind = 'seat' AND key GLOB ?1 || '*'"
                " AND coalesce(parent, channel) NOT IN (SELECT place FROM departures)"
                " AND EXISTS (SELECT 1 FROM records WHERE channel = seat.channel AND ("
                "  kind IN ('request', 'group-roll') OR (kind = 'wait' AND ?1 || key = seat.key)"
                ")) ORDER BY played_at DESC",
                COMPUTER_PREFIX,
            )
        )

    async def count_minutes(self, guilds: Collection[str], minutes: int) -> list[Overdue]:
        """Add to the waits of these servers' games, and return those that are due a look."""
        await self.apply(timers.counting(guilds, minutes))
        return list(map(Overdue._make, await self._read(timers.OVERDUE, json.dumps(list(guilds)))))

    async def game(
        self, channel: str, interaction: str | None = None, button_id: str | None = None
    ) -> StoredGame:
        stamped = self._cache.rows(channel)
        ((version, stamp, rows, response, spent),) = self._reader.read_briefly(
            _READING, (stamped.stamp, interaction, button_id, channel)
        )
        if rows is not None:
            stamped = StampedRows(stamp, tuple(map(Row._make, from_json(rows))))
            self._cache.keep_rows(channel, stamped)
        documents = await self._bodies({row.document for row in stamped.rows if row.document})
        answered = Response.model_validate_json(response) if response else None
        return StoredGame(version, stamped, documents, answered, bool(spent))

    async def records(self, channel: str) -> Records:
        """A working copy of one channel's game."""
        return (await self.game(channel)).working_copy()

    async def campaign(self, caller: Caller) -> StoredGame:
        return await self.game(campaign_key(caller.home))

    async def link_and_seats(self, thread: str, parent: str) -> Records:
        """A thread's link to a team, if it has one, and the seats of its channel's game."""
        found = await self._read(
            "SELECT kind, key, audience, document, body FROM records"
            " WHERE (channel = ? AND kind = ?) OR (channel = ? AND kind = ?)",
            thread,
            LINK.name,
            parent,
            SEATS.name,
        )
        return Records(map(Row._make, found))

    async def personal(self, player: str) -> Records:
        """A working copy of one player's own records, which nobody else is ever handed."""
        found = await self._read(
            "SELECT kind, key, body FROM personal_records WHERE player = ?", player
        )
        return Records(Row(kind, key, EVERYONE, None, body) for kind, key, body in found)

    async def names(self, channel: str) -> Names:
        if (names := self._names.get(channel)) is None:
            query = "SELECT player, display, handle FROM names WHERE channel = ?"
            names = self._names[channel] = Names(map(Name._make, await self._read(query, channel)))
        return names

    def journal(self, channel: str) -> Journal:
        return Journal(self._reader, self._path, channel)

    async def control(self, caller: Caller, control_id: str) -> Button | Menu | None:
        """One on a private message is its player's alone."""
        query = f"SELECT body FROM {_OPEN_TO} AND id = ?"  # noqa: S608
        return _first_control(await self._read(query, caller.channel, caller.player, control_id))

    async def newest_control(
        self, caller: Caller, label: str, *, menu: bool
    ) -> Button | Menu | None:
        """A label that says whose it is, as `Line: fight` does, answers to `fight` too."""
        wanted = fold(label)
        query = f"""SELECT body FROM {_OPEN_TO} AND (label = ? OR substr(label, ?) = ?)
            AND (json_type(body, '$.choices') IS NOT NULL) = ?
            ORDER BY number DESC LIMIT 1"""  # noqa: S608
        found = (wanted, -len(wanted) - 1, f":{wanted}", menu)
        return _first_control(await self._read(query, caller.channel, caller.player, *found))

    def _notice_renaming(self, caller: Caller) -> None:
        names, name = self._names.get(caller.channel), caller.name
        if names and name and names.given.get(name.player) != name:
            self._names.pop(caller.channel, None)

    async def _wipe(self) -> bool:
        wiped = await self._wiper.wipe()
        # Only now, or a read that was under way would bring back what was erased.
        self._cache.clear()
        self._names.clear()
        empty_caches()
        return wiped

    async def _bodies(self, digests: set[str]) -> dict[str, str]:
        bodies = self._cache.documents(digests)
        if missing := digests - bodies.keys():
            bodies.update(
                await self._read(
                    "SELECT digest, body FROM documents"
                    " WHERE digest IN (SELECT value FROM json_each(?))",
                    json.dumps(list(missing)),
                )
            )
            self._cache.keep_documents(bodies)
        return bodies

    async def _read(self, query: str, *parameters: object) -> Iterable[Any]:
        return await self._reader.read(query, parameters)


def _first_control(rows: Iterable[Any]) -> Button | Menu | None:
    return next((STORED.validate_json(body) for (body,) in rows), None)


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    """Open the database, creating it and its folder on first use."""
    with file_explained("The database's folder cannot be made", path):
        make_folder_for(path)
    await asyncio.to_thread(migrate, path)
    async with AsyncExitStack() as stack:
        lock = stack.enter_context(closing(WriteLock(path)))
        with explained(path):
            writing = Connection(path)
            await stack.enter_async_context(writing)
            await writing.executescript(SAFEGUARDS + _FOR_WRITING)
            await writing.create_function("renamed", 3, renamed)
            reading = await stack.enter_async_context(aiosqlite.connect(path))
            await reading.executescript(SAFEGUARDS)
            direct = stack.enter_context(open_existing(path))
        store = Store(Reader(direct, reading, path), Writer(writing, lock, path), path)
        stack.push_async_callback(store.finish)
        await store.catch_up()
        yield store

"""The one writer. Commands that wait together are committed together, with one sync of the disk."""

import asyncio
import json
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from bot.store.cache import Stamp
from bot.store.connection import Connection, Statement
from bot.store.errors import StaleGame, StoreError, explained, file_explained
from bot.store.lock import WriteLock
from bot.store.saving.batches import Batches
from bot.store.saving.commits import Commit
from bot.store.saving.statements import write_rows


class _Revision(NamedTuple):
    version: int
    stamp: Stamp


class Writer:
    def __init__(self, connection: Connection, lock: WriteLock, path: Path) -> None:
        self._connection = connection
        self._lock = lock
        self._path = path
        self._file = path.stat()
        self._batches = Batches[Commit, Stamp](self._save)
        self._turn = asyncio.Lock()

    async def commit(self, commit: Commit) -> Stamp:
        """Return once the command is on the disk, with the stamp that its changes gave the game."""
        return await self._batches.add(commit)

    async def apply(self, statements: Iterable[Statement]) -> None:
        """Make a change that is no command's, all or nothing."""
        async with self.writing() as connection:
            await connection.transact(partial(_execute, list(statements)))

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Connection]:
        """The connection, while nothing else in any process commits or checkpoints."""
        async with self._turn, self._lock.held():
            self._check_file()
            with explained(self._path):
                try:
                    yield self._connection
                except BaseException:
                    await self._connection.rollback()  # which also waits for what is under way
                    raise

    async def finish(self) -> None:
        await self._batches.finish()

    async def _save(self, commits: Sequence[Commit]) -> Sequence[Stamp | Exception]:
        try:
            async with self.writing() as connection:
                is_long = any(commit.is_long for commit in commits)
                transact = connection.transact if is_long else connection.transact_briefly
                return await transact(partial(_write, commits))
        except StoreError as error:  # it would fail each of them alone too
            return [error] * len(commits)

    def _check_file(self) -> None:
        """A restore moves a damaged file away, and what was saved in it then would be lost."""
        with file_explained("The database file cannot be found", self._path):
            if not os.path.samestat(self._path.stat(), self._file):
                raise StoreError("The database was replaced and needs a restart", self._path)


def _write(commits: Sequence[Commit], connection: sqlite3.Connection) -> list[Stamp | StaleGame]:
    """Write those commits whose games are as they read them, and give the outcome of each."""
    channels = [commit.caller.channel for commit in commits]
    read = [channel for commit in commits for channel in commit.stamps_read]
    fresh = list(_freshness(commits, _revisions(read, connection)))
    write_rows(compress(commits, fresh), connection)
    written = _revisions(channels, connection)  # now, since what follows may change any game
    for commit in compress(commits, fresh):
        _execute(commit.afterwards, connection)
    return [
        written[channel].stamp if is_fresh else StaleGame()
        for channel, is_fresh in zip(channels, fresh, strict=True)
    ]


def _freshness(commits: Sequence[Commit], revisions: dict[str, _Revision]) -> Iterator[bool]:
    """Whether each may be written. Of two commands that read the same game, only the first may."""
    for commit in commits:
        action, read = commit.action, commit.stamps_read
        unchanged = all(key in revisions and revisions[key].stamp == read[key] for key in read)
        if action is None:
            yield True
        elif unchanged and revisions[commit.caller.channel].version == action.version - 1:
            for key in read:
                del revisions[key]
            yield True
        else:
            yield False


def _revisions(channels: Sequence[str], connection: sqlite3.Connection) -> dict[str, _Revision]:
    found = connection.execute(
        "SELECT channel, version, stamp FROM games"
        " WHERE channel IN (SELECT value FROM json_each(?))",
        (json.dumps(channels),),
    )
    played = {channel: _Revision(version, stamp) for channel, version, stamp in found}
    return dict.fromkeys(channels, _Revision(version=0, stamp=None)) | played


def _execute(statements: Iterable[Statement], connection: sqlite3.Connection) -> None:
    for statement, values in statements:
        connection.execute(statement, values)

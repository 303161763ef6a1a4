"""A connection whose transactions wait for the lock and the disk on SQLite's thread."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from bot.store.errors import is_locked

T = TypeVar("T")
Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Work = Callable[[sqlite3.Connection], T]


class Connection(aiosqlite.Connection):
    """aiosqlite goes to its thread and back for each statement, which costs more than most do.

    It takes one transaction at a time. Each commits all of its work or nothing.
    """

    def __init__(self, path: Path) -> None:
        connect = partial(sqlite3.connect, path, isolation_level=None, check_same_thread=False)
        super().__init__(connect, iter_chunk_size=64)

    async def transact(self, work: Work[T]) -> T:
        """For work of any length, which is done in one visit to SQLite's thread."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return cast("T", await self._execute(transaction, self._conn))  # type: ignore[no-untyped-call]

    async def transact_briefly(self, work: Work[T]) -> T:
        """For a few rows of each game, which take less time here than two threads would lose.

        Only the commit visits SQLite's thread, unless another program has the lock.
        """
        try:
            # Once it has read, a transaction never waits for the lock.
            self._conn.executescript("BEGIN; PRAGMA schema_version")
            result = work(self._conn)
            await self.commit()
        except BaseException as error:
            await self.rollback()
            if not is_locked(error):
                raise
            return await self.transact(work)
        return result

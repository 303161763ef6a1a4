"""A connection that can do a whole transaction in one visit to SQLite's thread."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

T = TypeVar("T")
Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]


class Connection(aiosqlite.Connection):
    """aiosqlite goes to its thread and back for each statement, which costs more than most do."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(sqlite3.connect, path, isolation_level=None), iter_chunk_size=64)

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do the work on SQLite's thread, and commit all of it or nothing."""
        return await self._visit("BEGIN IMMEDIATE", work)

    async def consult(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """The same for work that only reads, which then sees the database of one moment."""
        return await self._visit("BEGIN", work)

    async def _visit(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute(begin)
                return work(connection)

        return cast("T", await self._execute(transaction, self._conn))  # type: ignore[no-untyped-call]

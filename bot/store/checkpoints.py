"""Copies the write-ahead log into the database file, while commands go on.

Left to itself, SQLite does that inside about every hundredth commit, which makes that command
twice as slow. It still does if writes never pause, but seldom and with little left to copy.
"""

import asyncio
import logging
import sqlite3

import aiosqlite

log = logging.getLogger(__name__)

COMMITS_BETWEEN = 50
LONGEST_LOG = 4000  # pages


class Checkpoints:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._commits = 0
        self._task: asyncio.Task[None] | None = None

    def count_commit(self) -> None:
        self._commits += 1
        if self._commits >= COMMITS_BETWEEN and (self._task is None or self._task.done()):
            self._commits, self._task = 0, asyncio.create_task(self._copy())

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _copy(self) -> None:
        try:
            await self._connection.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
        except sqlite3.Error as error:
            log.warning("The database's log stays as it is for now: %s", error)

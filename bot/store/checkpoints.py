"""Copies the write-ahead log into the database file, while commands go on.

Left to itself, SQLite does that inside about every hundredth commit, which makes that command
twice as slow.

Before SQLite 3.51.3, a checkpoint that starts on a fully copied log can lose a commit made at that
instant (the "WAL-reset bug"). So the writer makes no checkpoint of its own, and one starts here
only when there have been writes since the last one ended, or while the writer is held back.
"""

import asyncio
import logging
import sqlite3

import aiosqlite

log = logging.getLogger(__name__)

COMMITS_BETWEEN = 50
LONGEST_LOG = 4000  # pages


class Checkpoints:
    def __init__(self, connection: aiosqlite.Connection, writing: asyncio.Lock) -> None:
        self._connection = connection
        self._writing = writing
        self._commits = 0
        self._task: asyncio.Task[None] | None = None

    def count_commit(self) -> None:
        """Of one that changed something."""
        if self._task and not self._task.done():
            return
        self._commits += 1
        if self._commits >= COMMITS_BETWEEN:
            self._commits, self._task = 0, asyncio.create_task(self._keep_up())

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _keep_up(self) -> None:
        try:
            if await self._copy() > LONGEST_LOG:
                # The log starts over only once all of it is copied, so writes must pause.
                async with self._writing:
                    await self._copy()
        except sqlite3.Error as error:
            log.warning("The database's log stays as it is for now: %s", error)

    async def _copy(self) -> int:
        """Returns the log's length."""
        ((_, pages, _),) = await self._connection.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
        return int(pages)

"""The right to commit or checkpoint, which one process has at a time.

SQLite's own write lock does not cover a checkpoint, and before 3.51.3 one that meets another
connection's commit can lose it (the "WAL-reset bug"). Nor can it be held across a restore's steps.
Closing needs no lock: SQLite checkpoints then only if it has the file to itself.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from bot.store.errors import LOCKED, StoreError, explained, file_explained, is_locked
from bot.store.files import PATIENCE_SECONDS, create_private

_RETRY_SECONDS = 0.005


def lock_path(database: Path) -> Path:
    return Path(f"{database.resolve()}-lock")


class WriteLock:
    """A transaction on an empty database beside the real one. It ends if its process does."""

    def __init__(self, database: Path) -> None:
        self._path = lock_path(database)
        with file_explained("The database's lock cannot be made", self._path):
            create_private(self._path)
        with explained(self._path):
            self._connection = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._connection.execute("PRAGMA journal_mode = MEMORY").fetchall()

    def close(self) -> None:
        self._connection.close()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """An attempt never blocks or writes, so it needs no thread."""
        for pause in self.attempts():
            await asyncio.sleep(pause)
        try:
            yield
        finally:
            self._connection.rollback()

    def attempts(self) -> Iterator[float]:
        """The pauses to make between them. When they end, the lock is held."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._take():
            if time.monotonic() > deadline:
                raise StoreError(LOCKED, self._path)
            yield _RETRY_SECONDS

    def _take(self) -> bool:
        with explained(self._path):
            try:
                self._connection.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if is_locked(error):
                    return False
                raise
        return True


@contextmanager
def write_locked(database: Path) -> Iterator[None]:
    with closing(WriteLock(database)) as lock:
        for pause in lock.attempts():
            time.sleep(pause)
        yield

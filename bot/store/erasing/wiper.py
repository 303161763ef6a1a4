"""Takes the bytes of what was erased out of the database's files.

`secure_delete` is not enough. SQLite leaves copies of rows in the pages that it has moved them out
of, which only VACUUM clears, and the `-wal` keeps old pages until it is truncated.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import TypeVar

import aiosqlite

from bot.store.errors import StoreError
from bot.store.files import PATIENCE_SECONDS

log = logging.getLogger(__name__)

T = TypeVar("T")

_REST = 4  # times as long as a VACUUM took, so that erasing again and again cannot stop all play
_READER_WAIT_MILLISECONDS = 50  # during which no command is saved
_AFTER_READER_SECONDS = 0.25
_AFTER_FAULT_SECONDS = 60


class Wiper:
    def __init__(
        self, writing: Callable[[], AbstractAsyncContextManager[aiosqlite.Connection]]
    ) -> None:
        self._writing = writing
        self._waiting: list[asyncio.Future[None]] = []
        self._task: asyncio.Task[None] | None = None

    async def wipe(self) -> bool:
        """Whether it was done in good time. If not, it is done as soon as it can be."""
        wiped = asyncio.get_running_loop().create_future()
        self._waiting.append(wiped)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        await asyncio.wait([wiped], timeout=PATIENCE_SECONDS)
        if not wiped.done():
            log.warning("What was erased is still in the database's files; it will be wiped")
        return wiped.done()

    async def stop(self) -> None:
        """What is left undone stays noted in the database, for the next start."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            last, seconds = await self._insist(_rebuild)
            while not await self._insist(partial(_empty_log, last=last)):  # noqa: ASYNC110
                await asyncio.sleep(_AFTER_READER_SECONDS)
            for wiped in batch:
                wiped.set_result(None)
            await asyncio.sleep(_REST * seconds)

    async def _insist(self, step: Callable[[aiosqlite.Connection], Awaitable[T]]) -> T:
        while True:
            try:
                async with self._writing() as connection:
                    return await step(connection)
            except StoreError as error:
                log.error("What was erased cannot be wiped yet. %s", error)
            await asyncio.sleep(_AFTER_FAULT_SECONDS)


async def _rebuild(connection: aiosqlite.Connection) -> tuple[int, float]:
    """The number of the last erasure that this covers, and the seconds that it took."""
    start = time.monotonic()
    ((last,),) = await connection.execute_fetchall("SELECT max(number) FROM unwiped")
    await connection.execute("VACUUM")
    return last, time.monotonic() - start


async def _empty_log(connection: aiosqlite.Connection, last: int) -> bool:
    """False while a reader still needs the old pages."""
    await connection.execute_fetchall(f"PRAGMA busy_timeout = {_READER_WAIT_MILLISECONDS}")
    try:
        ((blocked, *_),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        await connection.execute_fetchall(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000:.0f}")
    if not blocked:
        await connection.execute("DELETE FROM unwiped WHERE number <= ?", (last,))
    return not blocked

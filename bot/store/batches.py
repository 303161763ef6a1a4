"""Work that arrives while a batch is under way waits, and is done together as the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Batches(Generic[T]):
    def __init__(self, settle: Callable[[Sequence[T]], Awaitable[None]]) -> None:
        self._settle = settle
        self._waiting: list[T] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, work: T) -> None:
        self._waiting.append(work)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
            await asyncio.sleep(0)  # with any lock free, or another process would never get it

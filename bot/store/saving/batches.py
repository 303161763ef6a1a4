"""Work that arrives at about the same time is done together, in one batch."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bot.base.pacing import give_way

Work = TypeVar("Work")
Result = TypeVar("Result")

MOST = 50  # in a batch, so that other commands keep the bot busy while it waits for the disk
_GATHERING_PASSES = 16  # of the event loop, which is about as many as a whole command takes


class Batches(Generic[Work, Result]):
    def __init__(
        self, do: Callable[[Sequence[Work]], Awaitable[Sequence[Result | Exception]]]
    ) -> None:
        """`do` gives an outcome for each piece of a batch."""
        self._do = do
        self._waiting: list[tuple[Work, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, work: Work) -> Awaitable[Result]:
        """It is done even if whoever awaits it is cancelled."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, result))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return result

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting[:MOST], self._waiting[MOST:]
            await self._settle(batch)

    async def _gather(self) -> None:
        """Let those that are under way catch up. Meanwhile another process can take any lock."""
        for _ in range(_GATHERING_PASSES):
            await give_way()
            if len(self._waiting) >= MOST:
                return

    async def _settle(self, batch: Sequence[tuple[Work, asyncio.Future[Result]]]) -> None:
        try:
            outcomes = await self._do([work for work, _ in batch])
        except Exception as error:  # noqa: BLE001 - whoever awaits the work raises it
            if len(batch) > 1:
                for each in batch:  # so that the fault of one fails no other
                    await self._settle([each])
                return
            outcomes = [error]
        for (_, result), outcome in zip(batch, outcomes, strict=True):
            if result.cancelled():
                continue
            if isinstance(outcome, Exception):
                result.set_exception(outcome)
            else:
                result.set_result(outcome)

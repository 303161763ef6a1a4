"""Work that arrives while a batch is under way waits, and is done together as the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Work = TypeVar("Work")
Result = TypeVar("Result")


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
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
            await asyncio.sleep(0)  # with any lock free, or another process would never get it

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

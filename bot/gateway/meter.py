"""The processor time that one command takes, apart from the others that run while it waits."""

import time
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any, TypeVar, cast

T = TypeVar("T")


class Meter:
    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self.seconds = 0.0
        self._clock = clock

    @types.coroutine
    def run(self, work: Awaitable[T]) -> Generator[Any, Any, T]:
        """As `await work` does, but timing each stretch from one wait to the next."""
        steps = work.__await__()
        interruption: BaseException | None = None
        while True:
            start = self._clock()
            try:
                awaited = steps.throw(interruption) if interruption else next(steps)
            except StopIteration as finished:
                return cast("T", finished.value)
            finally:
                self.seconds += self._clock() - start
            try:
                interruption = yield awaited  # asyncio sends nothing
            except BaseException as error:  # noqa: BLE001 - such as a cancellation, to pass on
                interruption = error

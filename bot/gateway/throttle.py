"""Keeps one user's flood from delaying everyone else."""

import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from bot.base.worker import Bill, billed_to
from bot.gateway.meter import Meter
from rules.frozen import immutable
from rules.refusal import Refusal

T = TypeVar("T")


@immutable
class Allowance:
    burst: int
    per_second: int
    at_once: int
    seconds_each: float  # of the processor. A command that takes longer counts as several.
    worker_seconds_each: float = 0.25  # more, as a worker holds up no roll or attack


COMMANDS = Allowance(burst=60, per_second=2, at_once=10, seconds_each=0.05)  # presses count too
SUGGESTIONS = Allowance(burst=120, per_second=10, at_once=10, seconds_each=0.02)


class _Bucket(NamedTuple):
    level: float
    at: float


class Throttle:
    """A leaky bucket for each user. What is refused is not counted."""

    def __init__(self, allowance: Allowance, clock: Callable[[], float] = time.monotonic) -> None:
        self._allowance = allowance
        self._clock = clock
        self._buckets: OrderedDict[int, _Bucket] = OrderedDict()  # the longest idle first
        self._under_way: Counter[int] = Counter()

    def __len__(self) -> int:
        """How many users it remembers."""
        return len(self._buckets.keys() | self._under_way.keys())

    async def run(self, user: int, start: Callable[[], Awaitable[T]]) -> T:
        """Do one user's work, or refuse it before it starts."""
        meter, bill = Meter(), Bill()
        with self.admitting(user), billed_to(bill):
            try:
                return await meter.run(start())
            finally:
                self.charge(user, meter.seconds, bill.seconds)

    @contextmanager
    def admitting(self, user: int) -> Iterator[None]:
        allowance = self._allowance
        if self._under_way[user] >= allowance.at_once:
            raise Refusal(
                f"You have {allowance.at_once} commands under way", "wait for their answers"
            )
        if self._level(user) + 1 > allowance.burst:
            raise Refusal(
                f"That is too fast, as one player gets {allowance.burst} commands in a row and "
                f"then {allowance.per_second} a second, or fewer large ones",
                "wait a moment",
            )
        self._pour(user, 1)
        self._under_way[user] += 1
        try:
            yield
        finally:
            self._under_way[user] -= 1
            if not self._under_way[user]:
                del self._under_way[user]

    def charge(self, user: int, seconds: float, in_workers: float = 0) -> None:
        allowance = self._allowance
        if more := seconds // allowance.seconds_each + in_workers // allowance.worker_seconds_each:
            self._pour(user, more)

    def _level(self, user: int) -> float:
        level, at = self._buckets.get(user, (0, 0))
        return max(level - (self._clock() - at) * self._allowance.per_second, 0)

    def _pour(self, user: int, commands: float) -> None:
        while self._buckets and not self._level(next(iter(self._buckets))):
            self._buckets.popitem(last=False)
        self._buckets[user] = _Bucket(self._level(user) + commands, self._clock())
        self._buckets.move_to_end(user)

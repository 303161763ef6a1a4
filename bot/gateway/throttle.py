"""Keeps one user's flood from delaying everyone else."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from rules.refusal import Refusal


@dataclass(frozen=True)
class Allowance:
    burst: int
    per_second: int
    at_once: int


COMMANDS = Allowance(burst=60, per_second=2, at_once=10)  # presses count too
SUGGESTIONS = Allowance(burst=120, per_second=10, at_once=10)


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

    @contextmanager
    def admitting(self, user: int) -> Iterator[None]:
        if self._under_way[user] >= self._allowance.at_once:
            raise Refusal(
                f"You have {self._allowance.at_once} commands under way; wait for their answers."
            )
        self._pour(user)
        self._under_way[user] += 1
        try:
            yield
        finally:
            self._under_way[user] -= 1
            if not self._under_way[user]:
                del self._under_way[user]

    def _pour(self, user: int) -> None:
        now, allowance = self._clock(), self._allowance

        def level(bucket: _Bucket) -> float:
            return max(bucket.level - (now - bucket.at) * allowance.per_second, 0)

        while self._buckets and not level(next(iter(self._buckets.values()))):
            self._buckets.popitem(last=False)
        filled = 1 + level(self._buckets.get(user, _Bucket(0, now)))
        if filled > allowance.burst:
            raise Refusal(
                f"That is too fast: the bot takes {allowance.burst} commands in a row from one "
                f"player, then {allowance.per_second} a second. Wait a moment, and try again."
            )
        self._buckets[user] = _Bucket(filled, now)
        self._buckets.move_to_end(user)

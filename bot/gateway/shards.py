"""Which of Discord's shards one process serves."""

import re
from typing import Self

from rules.frozen import immutable
from rules.refusal import Refusal, quote

_WRITTEN = re.compile(r"([0-9]{1,4})(?:-([0-9]{1,4}))?/([0-9]{1,4})")


@immutable
class Shards:
    """By default all of them, and as many as Discord asks for."""

    ids: list[int] | None = None
    count: int | None = None

    @classmethod
    def parse(cls, written: str | None) -> Self:
        if written is None:
            return cls()
        if match := _WRITTEN.fullmatch(written.strip()):
            first, last, count = int(match[1]), int(match[2] or match[1]), int(match[3])
            if first <= last < count:
                return cls(list(range(first, last + 1)), count)
        raise Refusal(
            f"FIREMISSION_SHARDS cannot be {quote(written)}",
            "write 0-3/8 for the first four shards of eight, or unset it",
        )


def shard_of(guild_id: int, count: int) -> int:
    return (guild_id >> 22) % count

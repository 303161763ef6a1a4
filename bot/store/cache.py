"""Keeps the rows and documents of recent games in memory, so that they are not read again."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache

from rules.records import Change, Row

# Changes with every change to a game's records, whoever makes it. None while there have been none.
Stamp = int | None

ROW_BYTES = 16_000_000
DOCUMENT_BYTES = 8_000_000
_OVERHEAD_BYTES = 400  # roughly what Python needs to hold a row, beside its body
_BODY = attrgetter("body")


class StampedRows(NamedTuple):
    """A game's rows, in the database's order. They are current while it has the same stamp."""

    stamp: Stamp = None
    rows: tuple[Row, ...] = ()

    def changed(self, changes: Sequence[Change], stamp: Stamp) -> "StampedRows":
        replaced = {change.before for change in changes}
        kept = [row for row in self.rows if row not in replaced]
        written = [change.after for change in changes if change.after]
        return StampedRows(stamp, tuple(sorted(kept + written)))

    def size(self) -> int:
        return _OVERHEAD_BYTES * (1 + len(self.rows)) + sum(map(len, map(_BODY, self.rows)))


class GameCache:
    """Holds only what is immutable and has been committed, so no working copy can change it."""

    def __init__(self) -> None:
        self._rows: LRUCache[str, StampedRows] = LRUCache(ROW_BYTES, StampedRows.size)
        self._documents: LRUCache[str, str] = LRUCache(DOCUMENT_BYTES, len)

    def rows(self, channel: str) -> StampedRows:
        return self._rows.get(channel, StampedRows())

    def keep_rows(self, channel: str, rows: StampedRows) -> None:
        with suppress(ValueError):  # larger than the whole cache
            self._rows[channel] = rows

    def documents(self, digests: Iterable[str]) -> dict[str, str]:
        """Those that are at hand. A document never changes, so none can be out of date."""
        return {digest: body for digest in digests if (body := self._documents.get(digest))}

    def keep_documents(self, bodies: Mapping[str, str]) -> None:
        for digest, body in bodies.items():
            with suppress(ValueError):  # larger than the whole cache
                self._documents[digest] = body

    def clear(self) -> None:
        self._rows.clear()
        self._documents.clear()

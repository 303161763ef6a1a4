"""Reads the database. Queries that wait together share one visit to SQLite's thread."""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.store.batches import Batches
from bot.store.connection import Connection
from bot.store.errors import explained

_Rows = list[Any]
_Parameters = Sequence[object] | Mapping[str, object]


class _Query(NamedTuple):
    text: str
    parameters: _Parameters
    rows: asyncio.Future[_Rows]


class Reader:
    def __init__(self, connection: Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._batches = Batches(self._answer)

    async def read(self, query: str, parameters: _Parameters = ()) -> _Rows:
        rows: asyncio.Future[_Rows] = asyncio.get_running_loop().create_future()
        self._batches.add(_Query(query, parameters, rows))
        return await rows

    async def finish(self) -> None:
        await self._batches.finish()

    async def _answer(self, batch: Sequence[_Query]) -> None:
        try:
            with explained(self._path):
                results = await self._connection.consult(partial(_fetch, batch))
        except Exception as error:  # noqa: BLE001 - the query's caller raises it
            if len(batch) > 1:
                for query in batch:  # so that one query's fault fails no other
                    await self._answer([query])
            elif not batch[0].rows.cancelled():
                batch[0].rows.set_exception(error)
            return
        for query, rows in zip(batch, results, strict=True):
            if not query.rows.cancelled():
                query.rows.set_result(rows)


def _fetch(batch: Sequence[_Query], connection: sqlite3.Connection) -> list[_Rows]:
    return [connection.execute(query.text, query.parameters).fetchall() for query in batch]

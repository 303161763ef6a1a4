"""Reads the database. Queries that wait together share one visit to SQLite's thread."""

import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from bot.store.batches import Batches
from bot.store.connection import Connection, Parameters, Statement
from bot.store.errors import explained

_Rows = list[Any]


class Reader:
    def __init__(self, connection: Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self._batches = Batches[Statement, _Rows](self._answer)

    async def read(self, query: str, parameters: Parameters = ()) -> _Rows:
        return await self._batches.add((query, parameters))

    async def finish(self) -> None:
        await self._batches.finish()

    async def _answer(self, queries: Sequence[Statement]) -> list[_Rows]:
        with explained(self._path):
            return await self._connection.consult(partial(_fetch, queries))


def _fetch(queries: Sequence[Statement], connection: sqlite3.Connection) -> list[_Rows]:
    return [connection.execute(*query).fetchall() for query in queries]

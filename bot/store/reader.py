"""Reads the database. No reader waits for a writer, since commits go to a log of their own."""

import sqlite3
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.connection import Parameters
from bot.store.errors import explained


class Reader:
    def __init__(
        self, direct: sqlite3.Connection, threaded: aiosqlite.Connection, path: Path
    ) -> None:
        self._direct = direct
        self._threaded = threaded
        self._path = path

    def read_briefly(self, query: str, parameters: Parameters) -> list[Any]:
        """For a few rows that are found by key, which is quicker than a visit to another thread."""
        with explained(self._path):
            return self._direct.execute(query, parameters).fetchall()

    async def read(self, query: str, parameters: Parameters = ()) -> list[Any]:
        """For a query of any length."""
        with explained(self._path):
            return list(await self._threaded.execute_fetchall(query, parameters))

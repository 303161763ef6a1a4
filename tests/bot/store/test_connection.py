"""A transaction is all or nothing, and leaves the connection ready for the next."""

import sqlite3

import pytest

from bot.store.connection import Connection
from tests.support.database import query


def inserting(*numbers):
    return lambda sqlite: sqlite.executemany("INSERT INTO t VALUES (?)", zip(numbers)).rowcount


async def test_a_fault_takes_back_the_whole_transaction(path):
    query(path, "CREATE TABLE t (n UNIQUE)")
    async with Connection(path) as connection:
        with pytest.raises(sqlite3.IntegrityError):
            await connection.transact(inserting(1, 2, 2))
        await connection.transact(inserting(3))
        assert query(path, "SELECT n FROM t") == [(3,)]

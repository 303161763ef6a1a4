"""A transaction is all or nothing, and leaves the connection ready for the next."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.store.connection import Connection
from bot.store.saving import writer
from tests.support.database import query

either_way = pytest.mark.parametrize("transact", [Connection.transact, Connection.transact_briefly])


@pytest.fixture
async def connection(path):
    query(path, "CREATE TABLE t (n UNIQUE)")
    async with Connection(path) as connection:
        yield connection


def inserting(*numbers):
    return lambda sqlite: sqlite.executemany("INSERT INTO t VALUES (?)", zip(numbers)).rowcount


@either_way
async def test_a_fault_takes_back_the_whole_transaction(connection, path, transact):
    with pytest.raises(sqlite3.IntegrityError):
        await transact(connection, inserting(1, 2, 2))
    assert await transact(connection, inserting(3)) == 1
    assert query(path, "SELECT n FROM t") == [(3,)]


@either_way
async def test_the_disk_is_waited_for_off_the_event_loop(connection, transact):
    threads = {}
    await connection.set_trace_callback(lambda sql: threads.update({sql: threading.get_ident()}))
    await transact(connection, inserting(1))
    assert threading.get_ident() != threads["COMMIT"]


@either_way
async def test_the_loop_runs_on_while_another_program_has_the_lock(connection, path, transact):
    await connection.execute_fetchall("PRAGMA busy_timeout = 20000")  # longer than this test waits
    with closing(sqlite3.connect(path)) as other:
        other.execute("INSERT INTO t VALUES (1)")
        asyncio.get_running_loop().call_later(0.01, other.commit)
        await asyncio.wait_for(transact(connection, inserting(2)), 15)
    assert query(path, "SELECT n FROM t") == [(1,), (2,)]


@pytest.mark.parametrize(
    ("lines", "on_the_loop"),
    [
        (["/roll d6"], True),
        (["/game erase", "press Confirm"], False),
        (["/privacy erase", "press Confirm"], False),
    ],
)
async def test_only_a_brief_save_is_written_on_the_event_loop(
    table, monkeypatch, lines, on_the_loop
):
    threads, write = [], writer.write_rows
    monkeypatch.setattr(
        writer, "write_rows", lambda *a: threads.append(threading.get_ident()) or write(*a)
    )
    await table.play(*lines)
    assert (threads[-1] == threading.get_ident()) == on_the_loop

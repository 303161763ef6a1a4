"""Queries that wait together share a visit to SQLite's thread, and nothing else."""

import asyncio
import sqlite3

import pytest

from bot.store.connection import Connection
from bot.store.reader import Reader


@pytest.fixture
async def connection(path):
    async with Connection(path) as connection:
        yield connection


async def test_each_gets_its_own_rows_from_one_visit(connection, path, monkeypatch):
    visits, consult = [], connection.consult
    monkeypatch.setattr(connection, "consult", lambda work: visits.append(work) or consult(work))
    reader = Reader(connection, path)
    found = await asyncio.gather(*(reader.read("SELECT ?", [n]) for n in range(3)))
    assert (found, len(visits)) == ([[(0,)], [(1,)], [(2,)]], 1)


async def test_a_faulty_one_fails_no_other(connection, path):
    reads = map(Reader(connection, path).read, ["SELECT 1", "SELECT nothing_here", "SELECT 3"])
    first, fault, last = await asyncio.gather(*reads, return_exceptions=True)
    assert (first, type(fault), last) == ([(1,)], sqlite3.OperationalError, [(3,)])


@pytest.mark.parametrize("query", ["SELECT 1", "SELECT nothing_here"])
async def test_a_cancelled_one_keeps_no_other_waiting(connection, path, query):
    reader = Reader(connection, path)
    cancelled, other = (asyncio.create_task(reader.read(each)) for each in (query, "SELECT 2"))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert await asyncio.wait_for(other, 5) == [(2,)]

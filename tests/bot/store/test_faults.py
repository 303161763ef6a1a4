"""A database in trouble refuses a command clearly, harms nothing, and recovers."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.database import dump

ATLAS = "/unit add Atlas AS7-D"


@pytest.fixture
def pragma(store):
    """Sets up the fault on the writer's own connection, where SQLite itself then raises it."""
    return store._writer._connection.execute_fetchall  # noqa: SLF001


@pytest.mark.parametrize(
    ("fault", "remedy", "reason"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "disk is full"),
        ("query_only = ON", "query_only = OFF", "cannot be written to"),
    ],
)
async def test_a_disk_that_takes_no_more(table, path, pragma, caplog, fault, remedy, reason):
    await table.play("/roll 2d6")
    before = dump(path)
    await pragma(f"PRAGMA {fault}")
    refusal = await table.refusal("/roll 1000d10000")
    assert f"{reason}, so nothing was changed" in refusal
    assert str(path) not in refusal
    assert str(path) in caplog.text
    assert dump(path) == before
    await pragma(f"PRAGMA {remedy}")
    await table.play(ATLAS)


async def test_a_locked_database_can_still_be_read(table, path, pragma):
    await table.play(ATLAS)
    await pragma("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked by another program" in await table.refusal("/roll 2d6")
        assert "Atlas" in await table.text("/unit list")
    await table.play("/roll 2d6")

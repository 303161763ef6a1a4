"""A database in trouble refuses a command clearly, harms nothing, and recovers."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.base.caller import Caller
from bot.base.reply import Response
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.store.saving.commits import Commit
from bot.terminal.session import Session
from tests.support.database import dump, query
from tests.support.table import Table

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


async def test_a_command_that_cannot_be_saved_fails_no_other_in_its_batch(store, path):
    commits = (store.commit(Commit(Caller(c, "ada"), Response())) for c in ("a", "\ud800", "b"))
    first, faulty, last = await asyncio.gather(*commits, return_exceptions=True)
    assert (first, type(faulty), last) == (None, UnicodeEncodeError, None)
    assert query(path, "SELECT channel FROM games") == [("a",), ("b",)]


@pytest.mark.parametrize("command", ["/roll 2d6", "/history", "/luck"])
async def test_a_damaged_page_refuses_the_commands_that_need_it(path, command):
    async with open_store(path) as store:
        await table_at(store).play("/roll 2d6")
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'journal'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    before = path.read_bytes()
    async with open_store(path) as store:
        assert "database is damaged, so nothing" in await table_at(store).refusal(command)
    assert path.read_bytes() == before


def table_at(store):
    return Table(Session(CommandRunner(store, all_commands()), Caller("table", "ada")))

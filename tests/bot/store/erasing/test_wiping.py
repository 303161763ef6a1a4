"""What is erased leaves the bytes of the files, by the time that the reply says so."""

import asyncio
import random
import sqlite3
import sys
from contextlib import asynccontextmanager, closing

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.store.erasing import wiper
from bot.terminal.session import Session
from tests.support.database import query, raw_bytes
from tests.support.table import Table

ADA = "111111111111111111"
SECRET = ("/unit add Locust name:Nightjar", "/game erase")
TRACES = "still in the database's files"
READER = """import sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("BEGIN")
print(connection.execute("SELECT count(*) FROM games").fetchall(), flush=True)
input()"""


@asynccontextmanager
async def another_program_reading(path):
    pipe = asyncio.subprocess.PIPE
    reader = await asyncio.create_subprocess_exec(
        sys.executable, "-c", READER, path, stdin=pipe, stdout=pipe
    )
    try:
        assert await reader.stdout.readline()
        yield
    finally:
        await reader.communicate(b"\n")


async def test_an_erased_game_is_gone_while_another_connection_is_open(table, path):
    await table.play(f"as {ADA}", "in hideout", *SECRET)
    with closing(sqlite3.connect(path)) as other:
        other.execute("SELECT * FROM records").fetchall()
        words = (ADA.encode(), b"hideout", b"Nightjar", b"Locust")
        assert all(word in raw_bytes(path) for word in words)
        assert TRACES not in await table.text("press Confirm")
        assert not any(word in raw_bytes(path) for word in words)


async def test_no_copy_stays_in_a_page_that_a_row_was_moved_out_of(table, path):
    chance, channels = random.Random(1), [f"room-{n:02}" for n in range(12)]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        for channel in channels:
            connection.execute("INSERT INTO games VALUES (?, NULL, NULL, 0, '', NULL)", (channel,))
        for _ in range(3000):
            row = (chance.choice(channels), chance.randrange(60), "x" * chance.randrange(600))
            connection.execute("REPLACE INTO records VALUES (?, 'k', ?, 'everyone', NULL, ?)", row)
    for channel in channels[::2]:
        await table.play(f"in {channel}", "/game erase", "press Confirm")
        assert channel.encode() not in raw_bytes(path)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(wiper, "PATIENCE_SECONDS", 0.2)


async def test_a_reader_delays_the_wipe_and_the_reply_says_so(table, path, impatient):
    await table.play(*SECRET)
    async with another_program_reading(path):
        assert TRACES in await table.text("press Confirm")
        assert b"Nightjar" in raw_bytes(path)
        assert "Nightjar" not in await table.text("/roll d6", "/unit list")
    async with asyncio.timeout(60):
        while query(path, "SELECT * FROM unwiped"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert b"Nightjar" not in raw_bytes(path)


async def test_a_wipe_that_was_left_undone_is_done_at_the_next_start(path, monkeypatch):
    async with open_store(path) as store:
        table = Table(Session(CommandRunner(store, all_commands()), Caller("table", "ada")))
        await table.play(*SECRET)
        other = sqlite3.connect(path)
        other.execute("BEGIN")
        other.execute("SELECT * FROM games").fetchall()
        with monkeypatch.context() as patch:
            patch.setattr(wiper, "PATIENCE_SECONDS", 0.2)
            assert TRACES in await table.text("press Confirm")
    with closing(other):
        other.rollback()
        assert b"Nightjar" in raw_bytes(path)
        async with open_store(path):
            assert b"Nightjar" not in raw_bytes(path)

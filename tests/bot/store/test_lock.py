"""No two programs commit or checkpoint at once."""

import asyncio
import sys

import pytest

from bot.store import lock, schema
from bot.store.backups import back_up, examine, restore
from bot.store.errors import StoreError
from bot.store.files import open_existing
from tests.support.database import dump

HOLDER = """import pathlib, sys
from bot.store.lock import write_locked
with write_locked(pathlib.Path(sys.argv[1])):
    print(flush=True)
    input()"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.05)


async def test_another_process_keeps_every_writer_out_until_it_dies(
    table, path, tmp_path, monkeypatch, impatient, pytestconfig
):
    await table.play("/roll d6")
    before, pipe = dump(path), asyncio.subprocess.PIPE
    holder = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLDER, path, stdin=pipe, stdout=pipe, cwd=pytestconfig.rootpath
    )
    try:
        assert await holder.stdout.readline()
        assert "locked by another program" in await table.refusal("/roll d6")
        await table.play("/unit list")
        backup = tmp_path / "copy.sqlite3"
        assert back_up(path, backup) == examine(path)
        with pytest.raises(StoreError, match="locked"):
            restore(backup, path)
        newer = [*schema.migrations(), "CREATE TABLE later (x);\n"]
        monkeypatch.setattr(schema, "migrations", lambda: newer)
        with pytest.raises(StoreError, match="locked"):
            schema.migrate(path)
        assert dump(path) == before
    finally:
        holder.kill()
        await holder.communicate()
    await table.play("/roll d6")


async def test_whatever_can_checkpoint_runs_under_the_lock(table, store, path, impatient):
    seen = {}

    def note(statement):
        try:
            with lock.write_locked(path):
                seen[statement] = False
        except StoreError:
            seen.setdefault(statement, True)

    risky = ("COMMIT", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)")
    connection = store._writer._connection  # noqa: SLF001
    await connection.set_trace_callback(lambda statement: statement in risky and note(statement))
    await table.play("/roll d6", "/game erase", "press Confirm")
    assert seen == dict.fromkeys(risky, True)


async def test_every_connection_syncs_in_full(store, path):
    asked = "SELECT * FROM pragma_fullfsync, pragma_synchronous"
    for connection in (store._reader._threaded, store._writer._connection):  # noqa: SLF001
        assert await connection.execute_fetchall(asked) == [(1, 2)]
    with open_existing(path) as connection:
        assert connection.execute(asked).fetchall() == [(1, 2)]

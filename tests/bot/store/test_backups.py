"""Backups, restores and upgrades never cost a game."""

import asyncio
import concurrent.futures
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store import backups, schema
from bot.store.backups import back_up, examine, restore
from bot.store.database import open_store
from bot.store.errors import StoreError
from tests.support.database import dump, query

ATLAS = "/unit add Atlas AS7-D name:Atlas"
SCRATCH = "/unit damage unit:Atlas amount:1 location:CT"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "elsewhere" / "copy.sqlite3"


async def center_armor(table):
    return (await table.data("/unit show unit:Atlas"))["armor"]["CT"]


def damage(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 8192)


async def test_a_backup_made_in_play_is_one_whole_file(table, path, backup):
    await table.play(ATLAS)
    contents, _ = await asyncio.gather(
        asyncio.to_thread(back_up, path, backup), table.play(*[SCRATCH] * 20)
    )
    assert query(backup, "SELECT version FROM games") == [(contents.commands,)]
    assert list(backup.parent.iterdir()) == [backup]


async def test_a_running_bot_plays_on_from_a_restored_backup(table, path, backup):
    await table.play(ATLAS, SCRATCH)
    back_up(path, backup)
    await table.play(SCRATCH, SCRATCH)
    restored = restore(backup, path)
    assert await center_armor(table) == 46
    await table.play(SCRATCH)
    assert await center_armor(table) == 45
    restore(restored.former, path)
    assert await center_armor(table) == 44
    assert query(path, "PRAGMA journal_mode") == [("wal",)]


async def test_a_command_given_during_a_restore_is_in_one_file(table, path, backup, monkeypatch):
    await table.play(ATLAS)
    back_up(path, backup)
    loop, overwrite, commands = asyncio.get_running_loop(), backups._overwrite, []  # noqa: SLF001

    def after_a_command(*paths):
        commands.append(asyncio.run_coroutine_threadsafe(table.play(SCRATCH), loop))
        concurrent.futures.wait(commands, timeout=0.3)
        overwrite(*paths)

    monkeypatch.setattr(backups, "_overwrite", after_a_command)
    restored = await asyncio.to_thread(restore, backup, path)
    await asyncio.wrap_future(commands[0])
    assert (examine(restored.former).commands, await center_armor(table)) == (1, 46)


@pytest.mark.skipif(sys.platform == "win32", reason="it does not move an open file")
async def test_nothing_is_saved_in_a_file_that_a_restore_has_moved(
    table, path, backup, monkeypatch
):
    await table.play(ATLAS)
    back_up(path, backup)
    monkeypatch.setattr(backups, "_is_damaged", lambda _: True)
    restore(backup, path)
    assert "needs a restart" in await table.refusal(SCRATCH)


async def test_a_backup_overwrites_nothing(table, path, backup):
    back_up(path, backup)
    await table.play(ATLAS)
    with pytest.raises(StoreError, match="already"):
        back_up(path, backup)
    assert examine(backup).commands == 0


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (damage, "damaged"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.unlink(), "no database at"),
        (lambda path: query(path, "PRAGMA user_version = 999"), "newer"),
        (lambda path: query(path, "PRAGMA application_id = 1"), "another program"),
    ],
)
async def test_a_bad_file_is_neither_restored_nor_backed_up(table, path, backup, spoil, reason):
    await table.play(ATLAS)
    back_up(path, backup)
    spoil(backup)
    before = dump(path)
    with pytest.raises(StoreError, match=reason):
        restore(backup, path)
    with pytest.raises(StoreError, match=reason):
        back_up(backup, backup.with_stem("second"))
    assert dump(path) == before
    assert not backup.with_stem("second").exists()


async def test_a_restore_replaces_a_damaged_database_and_keeps_it(table, path, backup, tmp_path):
    await table.play(ATLAS)
    back_up(path, backup)
    back_up(path, broken := tmp_path / "broken.sqlite3")
    damage(broken)
    remains = broken.read_bytes()
    restored = restore(backup, broken)
    assert restored.was_damaged
    assert restored.former.read_bytes() == remains
    assert dump(broken) == dump(path)


async def test_a_restore_leaves_another_programs_database_alone(store, path, tmp_path):
    query(other := tmp_path / "other.sqlite3", "CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="another program"):
        restore(path, other)
    assert query(other, "SELECT name FROM sqlite_master") == [("recipes",)]


async def test_an_upgrade_backs_up_first_and_can_be_taken_back(table, path, monkeypatch):
    await table.play(ATLAS)
    before, newer = dump(path), [*schema.migrations(), "CREATE TABLE later (x);\n"]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: newer)
        async with open_store(path):
            assert query(path, "SELECT * FROM later") == []
    (backup,) = (path.parent / "backups").iterdir()
    restore(backup, path)
    assert dump(path) == before


async def test_a_failed_upgrade_changes_nothing(table, path, monkeypatch):
    await table.play(ATLAS)
    before, newer = dump(path), [*schema.migrations(), "DROP TABLE buttons;\nNONSENSE;\n"]
    monkeypatch.setattr(schema, "migrations", lambda: newer)
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(path)
    assert dump(path) == before


async def test_there_is_no_upgrade_without_a_backup(store, path, monkeypatch):
    (path.parent / "backups").write_text("a file in the folder's place")
    newer = [*schema.migrations(), "CREATE TABLE later (x);\n"]
    monkeypatch.setattr(schema, "migrations", lambda: newer)
    with pytest.raises(StoreError, match="copy cannot be written"):
        schema.migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        assert schema.stored_version(connection, path) == len(newer) - 1

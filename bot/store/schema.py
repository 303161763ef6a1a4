"""Brings a database up to date, through the numbered files in `migrations/`."""

import sqlite3
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store.errors import StoreError

_APPLICATION_ID = int.from_bytes(b"Fire")


def migrations() -> list[str]:
    scripts = sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def migrate(connection: aiosqlite.Connection, path: Path) -> None:
    scripts = migrations()
    if await _version(connection, path, len(scripts)) == len(scripts):
        return
    await connection.execute_fetchall("PRAGMA journal_mode = WAL")
    await connection.execute("BEGIN IMMEDIATE")
    # Read again under the lock, since another process may have been starting too.
    for script in scripts[await _version(connection, path, len(scripts)) :]:
        for statement in _statements(script):
            await connection.execute(statement)
    await connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    await connection.execute(f"PRAGMA user_version = {len(scripts)}")
    await connection.commit()


async def _version(connection: aiosqlite.Connection, path: Path, newest: int) -> int:
    ((version, application, tables),) = await connection.execute_fetchall(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if tables and application != _APPLICATION_ID:
        raise StoreError("The database belongs to another program; choose another with --db", path)
    if version > newest:
        raise StoreError("The database is from a newer Fire Mission; upgrade to open it", path)
    return int(version)


def _statements(script: str) -> Iterator[str]:
    """Split a script, because `executescript` would commit the transaction that guards it."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""

"""Brings a database up to date, through the numbered files in `migrations/`."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from bot.store.copies import backup_path, copy_database
from bot.store.errors import StoreError, explained

log = logging.getLogger(__name__)

_APPLICATION_ID = int.from_bytes(b"Fire")


def migrations() -> list[str]:
    scripts = sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def migrate(path: Path) -> None:
    """All the way or not at all, and only once there is a backup."""
    scripts = migrations()
    with suppress(OSError):  # it is there already, or SQLite will say what is wrong
        path.touch(0o600, exist_ok=False)  # since it holds the games' secrets
    with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = schema_version(connection, path)
        connection.execute("PRAGMA journal_mode = WAL").fetchall()  # a backup comes without it
        if version == len(scripts):
            return
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock, since another process may have been starting too.
        version = schema_version(connection, path)
        if 0 < version < len(scripts):
            backup = backup_path(path, f"schema-{version}")
            copy_database(path, backup)
            log.info("Upgrading the database; it is backed up in %s", backup)
        for script in scripts[version:]:
            for statement in _statements(script):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(scripts)}")
        connection.commit()


def stored_version(connection: sqlite3.Connection, path: Path) -> int:
    """How many migrations a database of ours has had, in whichever release."""
    ((version, application, tables),) = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchall()
    if tables and application != _APPLICATION_ID:
        raise StoreError("The database belongs to another program; choose another", path)
    return int(version)


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    version = stored_version(connection, path)
    if version > len(migrations()):
        raise StoreError("The database is from a newer Fire Mission; upgrade to open it", path)
    return version


def _statements(script: str) -> Iterator[str]:
    """Split a script, because `executescript` would commit the transaction that guards it."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""

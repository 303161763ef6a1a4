"""Brings a database up to date, through the numbered files in `migrations/`."""

import logging
import re
import sqlite3
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from bot.store.copies import backup_path, copy_database
from bot.store.errors import StoreError, explained, file_explained
from bot.store.files import create_private, open_existing
from bot.store.lock import write_locked
from bot.store.upgrading import add_mentions, upgrade_games
from rules.upgrades import FORMAT

log = logging.getLogger(__name__)

_APPLICATION_ID = int.from_bytes(b"Fire")
FORMATS = {1: 1, 3: 2}  # of the records, by the first schema that has each
_FIRST_WITH_MENTIONS = 5
_SCRIPT = re.compile(r"[0-9]{4}_\w+\.sql")


def migrations() -> list[str]:
    """Editors and file managers leave other files in the folder."""
    found = sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda f: f.name)
    return [file.read_text(encoding="utf-8") for file in found if _SCRIPT.fullmatch(file.name)]


def migrate(path: Path) -> None:
    """All the way or not at all, and only once there is a backup."""
    scripts = migrations()
    with file_explained("The database file cannot be made", path):
        create_private(path)
    with explained(path), open_existing(path) as connection:
        version = schema_version(connection, path)
        connection.execute("PRAGMA journal_mode = WAL").fetchall()  # a backup comes without it
        if version < len(scripts):
            with write_locked(path):
                _upgrade(connection, path, scripts)


def _upgrade(connection: sqlite3.Connection, path: Path, scripts: list[str]) -> None:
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
    if version and (old_format := _format_of(version)) < FORMAT:
        upgrade_games(connection, old_format)
    if 0 < version < _FIRST_WITH_MENTIONS:
        add_mentions(connection)
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(scripts)}")
    connection.commit()


def _format_of(schema: int) -> int:
    return FORMATS[max(first for first in FORMATS if first <= schema)]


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

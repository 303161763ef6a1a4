"""Checks, backs up and restores a database. Each is safe while the bot runs."""

import sqlite3
import tempfile
from pathlib import Path
from typing import NamedTuple

from bot.base.markdown import counted
from bot.store.copies import backup_path, copy_database
from bot.store.errors import LOCKED, CorruptDatabase, StoreError, explained, file_explained
from bot.store.files import create_private, make_folder_for, open_existing
from bot.store.lock import lock_path, write_locked
from bot.store.schema import migrate, schema_version, stored_version


class Contents(NamedTuple):
    schema: int
    games: int
    commands: int

    def __str__(self) -> str:
        return f"{counted(self.games, 'game')} and {counted(self.commands, 'command')}"


class Restored(NamedTuple):
    contents: Contents
    former: Path | None  # where what was replaced is kept
    was_damaged: bool = False  # then it was moved, and a running bot still has it open


def examine(path: Path) -> Contents:
    """Read every page, and raise unless this release can use the database."""
    with explained(path), open_existing(path) as connection:
        connection.execute("BEGIN")
        schema = schema_version(connection, path)
        if schema == 0:
            raise StoreError("The file is empty, and holds no games", path)
        _check_pages(connection, path)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise CorruptDatabase("The database is damaged: it refers to rows that are gone", path)
        counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM journal)"
        return Contents(schema, *connection.execute(counts).fetchone())


def check_lock(path: Path) -> None:
    """Another user's run may have left one that the bot cannot open."""
    if lock_path(path).exists():
        with write_locked(path):
            pass


def check_writable(path: Path) -> None:
    with explained(path), open_existing(path) as connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("DELETE FROM games WHERE FALSE")
        connection.rollback()


def back_up(database: Path, target: Path) -> Contents:
    """A damaged database is refused, so that it never displaces a sound backup."""
    examine(database)
    copy_database(database, target)
    return examine(target)


def restore(backup: Path, database: Path) -> Restored:
    contents = examine(backup)
    if database.exists() and backup.samefile(database):
        raise StoreError("That is the database itself; name a backup", backup)
    with file_explained("The database's folder cannot be written to", database):
        make_folder_for(database)
        with tempfile.TemporaryDirectory(dir=database.parent) as folder:
            # Brought up to date on the side, since a running bot reads it straight away.
            staged = Path(folder, database.name)
            copy_database(backup, staged)
            migrate(staged)
            was_damaged = _is_damaged(database)
            with write_locked(database):  # or a command saved between these is in neither file
                former = _move_aside(database) if was_damaged else _copy_aside(database)
                _overwrite(database, staged)
    return Restored(contents, former, was_damaged)


def _check_pages(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise CorruptDatabase("The database is damaged", path)


def _is_damaged(database: Path) -> bool:
    if not database.exists():
        return False
    try:
        with explained(database), open_existing(database) as connection:
            stored_version(connection, database)  # a newer one may go: that undoes an upgrade
            _check_pages(connection, database)
    except CorruptDatabase:
        return True
    return False


def _move_aside(database: Path) -> Path:
    former = backup_path(database, "damaged")
    make_folder_for(former)
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            part.rename(f"{former}{suffix}")
    return former


def _copy_aside(database: Path) -> Path | None:
    if not database.exists():
        return None
    check_writable(database)
    former = backup_path(database, "before-restore")
    copy_database(database, former)
    return former


def _overwrite(database: Path, staged: Path) -> None:
    """In one transaction, so that a running bot sees the old games or the new, and never a mix."""

    def give_up_if_locked(status: int, *_: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # or Python would try again without end
            raise StoreError(LOCKED, database)

    create_private(database)
    with explained(database), open_existing(staged) as source, open_existing(database) as target:
        source.backup(target, progress=give_up_if_locked)

"""What can go wrong with the database, in words that a host can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LOCKED = "The database is locked by another program"
_CAUSES = {
    sqlite3.SQLITE_FULL: "The database's disk is full",
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_CORRUPT: "The database is damaged",
    sqlite3.SQLITE_NOTADB: "The database file is damaged, or is no database",
    sqlite3.SQLITE_CANTOPEN: "The database file cannot be opened",
    sqlite3.SQLITE_READONLY: "The database file cannot be written to",
    sqlite3.SQLITE_IOERR: "The database's disk failed",
}


class StoreError(Exception):
    """Players are told the cause. Only the host is told the path."""

    def __init__(self, cause: str, path: Path) -> None:
        super().__init__(f"{cause}: {path}")
        self.cause = cause


class CorruptDatabase(StoreError):
    """Only a backup helps."""


class StaleGame(Exception):
    """Another process changed the game after this command had read it."""


def is_locked(error: BaseException) -> bool:
    return _primary_code(error) == sqlite3.SQLITE_BUSY


def _primary_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        primary_code = _primary_code(error)
        if primary_code not in _CAUSES:
            raise
        damaged = primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise (CorruptDatabase if damaged else StoreError)(_CAUSES[primary_code], path) from error


@contextmanager
def file_explained(cause: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"{cause} ({error.strerror})", path) from error

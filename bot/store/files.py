"""Opens the database's files so that they are private, and what is committed stays."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.store.errors import StoreError

PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700
PATIENCE_SECONDS = 5.0  # with another program, as long as Python's sqlite3 has

# For every connection that could write, as any does that closes last. On macOS a plain fsync stops
# at the drive's cache.
SAFEGUARDS = """
    PRAGMA fullfsync = ON;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
"""


def create_private(path: Path) -> None:
    """SQLite gives a database's `-wal` and `-shm` the same mode."""
    with suppress(FileExistsError):
        path.touch(PRIVATE_FILE, exist_ok=False)


def make_folder_for(path: Path) -> None:
    path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)


@contextmanager
def open_existing(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that never creates the file, so that a mistyped path is noticed."""
    if not path.exists():
        raise StoreError("There is no database at this path", path)
    uri = f"{path.absolute().as_uri()}?mode=rw"
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
        connection.executescript(SAFEGUARDS)
        yield connection

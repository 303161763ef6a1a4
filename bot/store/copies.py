"""Copies of a database, each as it stood at one moment, whoever is writing to it."""

import os
import tempfile
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.store.errors import StoreError, explained, file_explained
from bot.store.files import make_folder_for, open_existing


def backup_path(database: Path, occasion: str) -> Path:
    """An unused name in the `backups` folder beside the database."""
    stem = f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}-{occasion}"
    names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    paths = (database.parent / "backups" / f"{name}.sqlite3" for name in names)
    return next(path for path in paths if not path.exists())


def copy_database(source: Path, target: Path) -> None:
    """The target is one file that only its owner can read. It appears whole, or not at all."""
    with file_explained("The copy cannot be written", target):
        if target.exists():
            raise StoreError("There is a file of that name already; choose another", target)
        make_folder_for(target)
        handle, name = tempfile.mkstemp(".partial", dir=target.parent)
        os.close(handle)
        try:
            _fill(Path(name), source, target)
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)


def _fill(draft: Path, source: Path, target: Path) -> None:
    with explained(target), open_existing(source) as original, open_existing(draft) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE").fetchall()

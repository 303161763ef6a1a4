"""`firemission doctor`: checks the settings and the database. It changes nothing, offline."""

import os
import re
import shutil
import sqlite3
import stat
from collections.abc import Callable
from pathlib import Path

from bot.base.markdown import counted
from bot.commands.battletech.library import board_files_in, check_library, unit_files_in
from bot.gateway.serve import checked_token
from bot.gateway.shards import Shards
from bot.settings import ENV_FILE, HostSettings, given_names, history_path
from bot.store.backups import check_lock, check_writable, examine
from bot.store.errors import CorruptDatabase, StoreError
from bot.store.schema import migrations
from rules.names import closest, listed
from rules.refusal import Refusal

OLDEST_SQLITE = (3, 35)
LEAST_FREE_BYTES = 100_000_000

_BOT_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+")


def doctor(settings: HostSettings, database: Path) -> int:
    checks: dict[str, Callable[[], str]] = {
        "Settings": _spelling,
        "Token": lambda: _token(settings),
        "Shards": lambda: _shards(settings),
        "Units": lambda: _units(settings),
        "SQLite": _sqlite,
        "Database": lambda: _database(database),
        "Privacy": lambda: _privacy(database),
        "Disk": lambda: _disk(database),
    }
    passed = [_report(name, check) for name, check in checks.items()]
    return 0 if all(passed) else 1


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok    {name}: {check()}")
    except CorruptDatabase as error:
        print(f"FAIL  {name}: {error}; `firemission restore` brings back a backup")
    except (Refusal, StoreError, OSError) as error:
        print(f"FAIL  {name}: {error}")
    else:
        return True
    return False


def _spelling() -> str:
    """Other programs have variables too, so a near miss counts only if its setting is unset."""
    known, given = {name.upper() for name in HostSettings.model_fields}, given_names()
    slips = []
    for name in sorted(given - known):
        guess = closest(name, sorted(known))
        if name.startswith("FIREMISSION_") or (guess and guess not in given):
            slips.append(f"{name} (did you mean {guess}?)" if guess else name)
    if slips:
        raise Refusal(f"There is no setting {listed(slips, 'or')}")
    return "none is misspelled"


def _token(settings: HostSettings) -> str:
    if not _BOT_TOKEN.fullmatch(checked_token(settings.discord_token)):
        raise Refusal(
            "DISCORD_TOKEN is not a bot token, which has three parts joined by dots, and no "
            "spaces or quotes"
        )
    return "has the form of a bot token; only `firemission serve` tries it on Discord"


def _shards(settings: HostSettings) -> str:
    shards = Shards.parse(settings.firemission_shards)
    if not shards.ids:
        return "as many as Discord asks for"
    return f"{len(shards.ids)} of {shards.count}, starting with shard {shards.ids[0]}"


def _units(settings: HostSettings) -> str:
    path = settings.firemission_units
    if path is None:
        return "the built-in catalog"
    check_library(path)
    units, boards = unit_files_in(path), board_files_in(path)
    if not (units or boards):
        raise Refusal(f"There is no .mtf, .blk or .board file in {path}", "check FIREMISSION_UNITS")
    found = {"unit file": units, "board": boards}
    counts = [counted(len(files), what) for what, files in found.items() if files]
    return f"the built-in catalog, and {listed(counts)} in {path}"


def _sqlite() -> str:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise Refusal(f"Python has SQLite {sqlite3.sqlite_version}", f"{needed} or later is needed")
    return sqlite3.sqlite_version


def _database(path: Path) -> str:
    if not path.exists():
        return f"none yet; the first start makes {path}"
    contents = examine(path)
    check_writable(path)
    check_lock(path)
    outdated = contents.schema < len(migrations())
    upgrade = "; the next start backs it up and upgrades it" if outdated else ""
    return f"{contents} in {path}{upgrade}"


def _privacy(database: Path) -> str:
    if os.name == "nt":
        return "not checked on Windows, where a file has the rights of its folder"
    files = filter(Path.is_file, (ENV_FILE.absolute(), database, history_path(database)))
    if exposed := [str(f) for f in files if f.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)]:
        remedy = "use `chmod 600`, with the bot's user as the owner"
        raise Refusal(f"Other users may read {listed(exposed)}", remedy)
    return "no other user may read the token or the games"


def _disk(database: Path) -> str:
    folder = next(parent for parent in database.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise Refusal(f"{folder} is not a folder that this user can write to")
    free = shutil.disk_usage(folder).free
    needed = LEAST_FREE_BYTES + (database.stat().st_size if database.exists() else 0)
    if free < needed:
        raise Refusal(
            f"Only {free // 10**6:,} MB are free", f"play and one backup need {needed // 10**6:,}"
        )
    return f"{free // 10**6:,} MB free"

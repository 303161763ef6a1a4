"""Databases of many games for `benchmarks.load`, each a lance of Atlases against another."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session
from tests.support.loopback.payloads import slash

_LANCE = range(1, 5)
_PAIRS = [(f"{own}{n}", f"{other}{n}") for n in _LANCE for own, other in ("AB", "BA")]
# Each is shot at once, so that none is refused as destroyed.
ATTACKS = [
    slash("attack", {"attacker": attacker, "target": target, "weapons": "2x Medium Laser"})
    for attacker, target in _PAIRS
]
_SET_UP = [
    f"/unit add design:Atlas AS7-D name:{side}{n} hex:{n:02}{row:02} facing:{facing}"
    for n in _LANCE
    for side, row, facing in (("A", 1, "south"), ("B", 4, "north"))
]
SET_UP_COMMANDS = len(_SET_UP)

_COPIES = {
    "games": "n, guild, parent, version, played_at, stamp",
    "records": "n, kind, key, audience, document, body",
    "journal": """n, version, n || interaction, at, player, turn, command, options, audience,
        response, rolls, public, undoable, undone, mentions""",
    "journal_records": "n, version, kind, key, audience, document, body",
    "buttons": "NULL, id || n, n, player, label, body, spent",
}


async def lay_tables(path: Path, games: int, history: int = SET_UP_COMMANDS) -> Path:
    """Play one game, and copy it into the channels from 1 to `games`."""
    async with open_store(path) as store:
        session = Session(CommandRunner(store, all_commands()), Caller("0", "player"))
        for line in [*_SET_UP, *["/roll 2d6"] * (history - SET_UP_COMMANDS)]:
            response = await session.enter(line)
            assert response and response.ok, line  # noqa: PT018
    with closing(sqlite3.connect(path)) as connection, connection:
        for table, columns in _COPIES.items():
            connection.execute(
                "WITH RECURSIVE channels (n) AS (SELECT 1 UNION SELECT n + 1 FROM channels LIMIT ?)"  # noqa: S608
                f" INSERT INTO {table} SELECT {columns} FROM channels, {table} WHERE channel = '0'",
                (games,),
            )
    return path


def saved_attacks(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT count(*) FROM journal WHERE command = 'attack'"
        return int(connection.execute(query).fetchone()[0])

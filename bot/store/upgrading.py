"""Rewrites every stored game in the present format, within the transaction of a migration."""

import logging
import sqlite3
from itertools import groupby
from operator import itemgetter

from bot.base.reply import Button
from bot.store.erasure import UNUSED_DOCUMENTS
from rules.records import Row
from rules.upgrades import DAMAGE, OldCommand, OldGame

log = logging.getLogger(__name__)

_COLUMNS = "kind, key, audience, document, body"
_DOCUMENTS = """SELECT digest, body FROM documents WHERE digest IN (
    SELECT document FROM records WHERE channel = :channel
    UNION SELECT document FROM journal_records WHERE channel = :channel)"""


def upgrade_games(connection: sqlite3.Connection, old_format: int) -> None:
    for (channel,) in connection.execute("SELECT channel FROM games").fetchall():
        _upgrade_game(connection, channel, old_format)
    connection.execute(UNUSED_DOCUMENTS)


def _upgrade_game(connection: sqlite3.Connection, channel: str, old_format: int) -> None:
    def take(table: str, columns: str) -> list[tuple[str, ...]]:
        query = f"DELETE FROM {table} WHERE channel = ? RETURNING {columns}"  # noqa: S608
        return connection.execute(query, (channel,)).fetchall()

    def upgraded(row: Row, game: OldGame) -> Row:
        if row.body is None:
            return row._replace(kind=game.upgraded_kind(row.kind))
        try:
            row, documents = game.upgraded(row)
        except DAMAGE:  # one damaged game must not keep the others shut
            log.exception("A %s in channel %s is damaged, and is left as it was", row.kind, channel)
        else:
            connection.executemany(
                "INSERT OR IGNORE INTO documents VALUES (?, ?)", documents.items()
            )
        return row

    documents = dict(connection.execute(_DOCUMENTS, {"channel": channel}))
    rows = [Row._make(row) for row in take("records", _COLUMNS)]
    game = OldGame(old_format, rows, documents)
    connection.executemany(
        "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)",
        [(channel, *upgraded(row, game)) for row in rows],
    )
    earlier = take("journal_records", f"version, {_COLUMNS}")
    # An earlier row is read beside the others of its time: what it names may have gone since.
    then = {(row.kind, row.key): row for row in rows}
    for version, group in groupby(sorted(earlier, key=itemgetter(0), reverse=True), itemgetter(0)):
        changed = [Row._make(row) for _, *row in group]
        then |= {(row.kind, row.key): row for row in changed}
        past = OldGame(old_format, [row for row in then.values() if row.body], documents)
        connection.executemany(
            "INSERT INTO journal_records VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(channel, version, *upgraded(row, past)) for row in changed],
        )
    _upgrade_buttons(connection, channel, game)


def _upgrade_buttons(connection: sqlite3.Connection, channel: str, game: OldGame) -> None:
    query = "SELECT body FROM buttons WHERE channel = ?"
    for (body,) in connection.execute(query, (channel,)).fetchall():
        button = Button.model_validate_json(body)
        stored = OldCommand(button.command, button.options, pressed=True)
        game.upgrade_command(stored)
        button = button.model_copy(update={"command": stored.command, "options": stored.options})
        if (new := button.model_dump_json()) != body:
            connection.execute("UPDATE buttons SET body = ? WHERE id = ?", (new, button.id))

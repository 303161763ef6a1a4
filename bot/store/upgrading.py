"""Rewrites every stored game in the present format, within the transaction of a migration."""

import logging
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from pydantic_core import to_json

from bot.base.controls import Button
from bot.base.reply import Response
from bot.store.erasing.erasure import UNUSED_DOCUMENTS
from bot.store.old_mentions import OldEntry, former_names, named_in
from rules.mentions import mention_of, roster_mentions
from rules.records import Change, Row
from rules.system import roster_kinds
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
            row = row._replace(kind=game.upgraded_kind(row.kind))
            return next((added for added in _added(game) if added[:2] == row[:2]), row)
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
        [(channel, *row) for row in (*(upgraded(row, game) for row in rows), *_added(game))],
    )
    earlier = take("journal_records", f"version, {_COLUMNS}")
    # An earlier row is read beside the others of its time: what it names may have gone since.
    then = {(row.kind, row.key): row for row in rows}
    for version, group in groupby(sorted(earlier, key=itemgetter(0), reverse=True), itemgetter(0)):
        changed = [Row._make(row) for _, *row in group]
        then |= {(row.kind, row.key): row for row in changed}
        past = OldGame(old_format, [row for row in then.values() if row.body], documents, game)
        connection.executemany(
            "INSERT INTO journal_records VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(channel, version, *upgraded(row, past)) for row in changed],
        )
    _upgrade_buttons(connection, channel, game)


def _added(game: OldGame) -> list[Row]:
    try:
        return game.added_rows()
    except DAMAGE:  # of a record, which is logged as that is upgraded
        return []


def _upgrade_buttons(connection: sqlite3.Connection, channel: str, game: OldGame) -> None:
    query = "SELECT body FROM buttons WHERE channel = ?"
    for (body,) in connection.execute(query, (channel,)).fetchall():
        button = Button.model_validate_json(body)
        stored = OldCommand(button.command, button.options, pressed=True)
        game.upgrade_command(stored)
        button = button.model_copy(update={"command": stored.command, "options": stored.options})
        if (new := button.model_dump_json()) != body:
            connection.execute("UPDATE buttons SET body = ? WHERE id = ?", (new, button.id))


def add_mentions(connection: sqlite3.Connection) -> None:
    """Note what each command in the journal was about. The records are in the present format."""
    for (channel,) in connection.execute("SELECT channel FROM games").fetchall():
        try:
            for version, mentions in _mentions(connection, channel):
                connection.execute(
                    "UPDATE journal SET mentions = ? WHERE channel = ? AND version = ?",
                    (mentions, channel, version),
                )
        except DAMAGE:
            log.exception("The history of channel %s is damaged, and is left as it was", channel)


def _mentions(connection: sqlite3.Connection, channel: str) -> Iterator[tuple[int, str]]:
    """From the newest command back, with the roster wound back through the earlier rows."""

    def pieces(table: str, condition: str = "TRUE", *values: int) -> list[Row]:
        query = f"SELECT {_COLUMNS} FROM {table} WHERE channel = ? AND {condition}"  # noqa: S608
        rows = map(Row._make, connection.execute(query, (channel, *values)))
        return [row for row in rows if row.kind in roster_kinds()]

    entries = dict(_entries(connection, channel))
    former = former_names(entry for entry in entries.values() if entry.imported)
    rows = {(row.kind, row.key): row for row in pieces("records")}
    roster = {key: mention_of(row) for key, row in rows.items()}
    afterwards = list(roster.values())
    for version, entry in reversed(entries.items()):
        if entry.imported:  # by the next command, whose roster is that of the file
            yield version, to_json(list(named_in(entry, afterwards + former))).decode()
            continue
        afterwards, changes = list(roster.values()), []
        for row in pieces("journal_records", "version = ?", version):
            key = (row.kind, row.key)
            changes.append(Change(*key, row if row.body else None, rows.pop(key, None)))
            roster.pop(key, None)
            if row.body:
                rows[key], roster[key] = row, mention_of(row)
        replacing = entry.command in ("game import", "undo", "undo this")
        mentions = [*roster_mentions(changes, replacing=replacing), *named_in(entry, afterwards)]
        yield version, to_json(list(dict.fromkeys(mentions))).decode()


def _entries(connection: sqlite3.Connection, channel: str) -> Iterator[tuple[int, OldEntry]]:
    query = """SELECT version, command, audience, response, undoable IS NULL FROM journal
        WHERE channel = ? ORDER BY version"""
    for version, command, audience, response, imported in connection.execute(query, (channel,)):
        said = Response.model_validate_json(response)
        yield version, OldEntry(command, audience, said.public, said.private, imported)

"""Takes a player out of every game. A number that is nobody's stands in, so the games go on."""

import base64
import json
import re
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from bot.store.connection import Statement
from bot.store.errors import explained
from bot.store.files import open_existing
from rules.audience import player_only
from rules.teams.requests import REQUESTS, StoredCommand

UNUSED_DOCUMENTS = """DELETE FROM documents
    WHERE NOT EXISTS (SELECT 1 FROM records WHERE document = digest)
    AND NOT EXISTS (SELECT 1 FROM journal_records WHERE document = digest)"""
UNWIPED = "INSERT INTO unwiped DEFAULT VALUES"

# An id is replaced wherever it stands. A name from the terminal could be any word, so it is
# replaced only as an audience, as the key of these kinds, and in these fields.
_DISCORD_ID = re.compile(r"[0-9]{17,20}")
_KINDS_BY_PLAYER = ("seat", "former-seat", "opened", "pinged")
_PLAYER_FIELDS = ("player", "players", "consented_players", "caller", "pings")

_ALIASES = range(10**11, 10**12)  # lower than any of Discord's ids
_RECORDS = ("records", "journal_records")
_JSON_COLUMNS = {
    **dict.fromkeys(_RECORDS, ("body",)),
    "buttons": ("body",),
    "journal": ("options", "response", "rolls", "mentions"),
}
_WORD_COLUMNS = {**dict.fromkeys(_RECORDS, ("key",)), "buttons": ("label",)}
_AUDIENCES = (*_RECORDS, "journal")
# The journal is asked again, for what the player has done since the search.
_GAMES = """SELECT value FROM json_each(:channels)
    UNION SELECT channel FROM journal WHERE player = :player"""
_STORED_COMMANDS = """SELECT digest, body FROM documents
    WHERE EXISTS (SELECT 1 FROM records WHERE document = digest AND kind = :kind)
    OR EXISTS (SELECT 1 FROM journal_records WHERE document = digest AND kind = :kind)"""


def forgetting(path: Path, player: str) -> list[Statement]:
    """Searches every game, so that the statements, which all commands wait for, need not."""
    alias = str(secrets.choice(_ALIASES))
    with explained(path), open_existing(path) as connection:
        commands = list(_changed_commands(connection, player, alias))
        channels = set(_channels_naming(connection, player))
        naming = "SELECT DISTINCT player FROM personal_records WHERE instr(body, ?)"
        owners = [owner for (owner,) in connection.execute(naming, (player,))]
    values = {"player": player, "own": player_only(player), "channels": json.dumps(list(channels))}
    values |= {"alias": alias, "aliased": player_only(alias), "owners": json.dumps(owners)}
    return [
        *(statement for old, new in commands for statement in _replacing(old, new)),
        *((statement, values) for statement in _renaming(player)),
        (UNUSED_DOCUMENTS, {}),
        (UNWIPED, {}),
    ]


def is_alias(player: str) -> bool:
    return player.isdecimal() and int(player) in _ALIASES


def renamed(text: str, player: str, alias: str) -> str:
    """Of JSON. The writer offers it to SQL under the same name."""
    if _DISCORD_ID.fullmatch(player):
        return text.replace(player, alias)

    def walk(value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {name: walk(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [walk(each, field) for each in value]
        if field == "audience" and value == player_only(player):
            return player_only(alias)
        return alias if field in _PLAYER_FIELDS and value == player else value

    return to_json(walk(from_json(text))).decode()


def _channels_naming(connection: sqlite3.Connection, player: str) -> Iterator[str]:
    for table, columns in _JSON_COLUMNS.items():
        audience = ("audience",) if table in _AUDIENCES else ()
        searched = (*columns, *_WORD_COLUMNS.get(table, ()), *audience)
        named = " OR ".join(f"instr({column}, :player)" for column in searched)
        query = f"SELECT DISTINCT channel FROM {table} WHERE {named}"  # noqa: S608
        yield from (channel for (channel,) in connection.execute(query, {"player": player}))


def _changed_commands(
    connection: sqlite3.Connection, player: str, alias: str
) -> Iterator[tuple[str, StoredCommand]]:
    """The commands of requests, open or answered, that name the player, by their old digests."""
    for digest, body in connection.execute(_STORED_COMMANDS, {"kind": REQUESTS.name}):
        stored = StoredCommand.model_validate_json(renamed(body, player, alias))
        for option, (name, file) in stored.uploads.items() if _DISCORD_ID.fullmatch(player) else ():
            content = base64.b64decode(file).replace(player.encode(), alias.encode())
            stored.uploads[option] = (name, base64.b64encode(content).decode())
        if stored.body != body:
            yield digest, stored


def _replacing(digest: str, stored: StoredCommand) -> Iterator[Statement]:
    """A document never changes, so its records are pointed at a new one."""
    values = {"old": digest, "new": stored.digest, "body": stored.body}
    yield "INSERT OR IGNORE INTO documents VALUES (:new, :body)", values
    holders = "SELECT channel FROM records WHERE document = :old"
    yield _moving_on(holders), values
    for table in _RECORDS:
        change = "document = :new, body = replace(body, :old, :new)"
        yield f"UPDATE {table} SET {change} WHERE document = :old", values  # noqa: S608


def _renaming(player: str) -> Iterator[str]:
    yield "DELETE FROM personal_records WHERE player = :player"
    yield """UPDATE personal_records SET body = renamed(body, :player, :alias)
        WHERE player IN (SELECT value FROM json_each(:owners))"""
    yield "DELETE FROM buttons WHERE player = :player"
    yield "DELETE FROM names WHERE player = :player"
    yield _moving_on(_GAMES)
    # Or the game would wait for somebody who can never answer.
    yield f"""DELETE FROM records WHERE channel IN ({_GAMES})
        AND kind IN ('seat', 'former-seat', 'game-master') AND key = :player"""  # noqa: S608
    for table in _AUDIENCES:
        yield _update(table, "audience = :aliased", "audience = :own")
    for table in _RECORDS:
        yield _update(table, "key = :alias", f"kind IN {_KINDS_BY_PLAYER} AND key = :player")
    yield from _rewriting(_JSON_COLUMNS, "renamed")
    if _DISCORD_ID.fullmatch(player):
        yield from _rewriting(_WORD_COLUMNS, "replace")
    yield "DELETE FROM journal WHERE player = :player AND command LIKE 'macro %' AND NOT public"
    yield "UPDATE journal SET player = :alias WHERE player = :player"


def _moving_on(channels: str) -> str:
    """So that a command which has read one of these games already starts again."""
    return f"UPDATE games SET version = version + 1 WHERE channel IN ({channels})"  # noqa: S608


def _rewriting(tables: Mapping[str, tuple[str, ...]], function: str) -> Iterator[str]:
    for table, columns in tables.items():
        for column in columns:
            change = f"{column} = {function}({column}, :player, :alias)"
            yield _update(table, change, f"instr({column}, :player)")


def _update(table: str, change: str, condition: str) -> str:
    return f"UPDATE {table} SET {change} WHERE channel IN ({_GAMES}) AND {condition}"  # noqa: S608

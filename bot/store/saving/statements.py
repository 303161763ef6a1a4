"""The rows that save a commit, and the statement that takes each."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from pydantic_core import to_json

from bot.base.caller import Caller
from bot.base.controls import PANEL_PREFIX
from bot.base.reply import Response
from bot.store.erasing.erasure import UNUSED_DOCUMENTS, UNWIPED
from bot.store.past.history import STORED_MENTIONS, STORED_ROLLS
from bot.store.saving.commits import CampaignChanges, Commit, SavedCommand, campaign_key
from rules.names import fold
from rules.records import Change

# In the order that the foreign keys need.
_STATEMENTS = {
    "erasure": "DELETE FROM games WHERE channel = ?",
    "button erasure": "DELETE FROM buttons WHERE channel = ?",
    "place": "INSERT OR IGNORE INTO games VALUES (?, ?, ?, 0, datetime(), NULL)",
    "game": """INSERT INTO games VALUES (?, ?, ?, ?, datetime(), NULL) ON CONFLICT DO UPDATE SET
        guild = coalesce(excluded.guild, guild),
        parent = coalesce(excluded.parent, parent),
        version = excluded.version,
        played_at = excluded.played_at""",
    "name": """INSERT INTO names VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET display = excluded.display, handle = excluded.handle
        WHERE (display, handle) != (excluded.display, excluded.handle)""",
    "document": "INSERT OR IGNORE INTO documents VALUES (?, ?)",
    "record": "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)",
    "removal": "DELETE FROM records WHERE channel = ? AND kind = ? AND key = ?",
    "personal": "INSERT OR REPLACE INTO personal_records VALUES (?, ?, ?, ?)",
    "personal removal": "DELETE FROM personal_records WHERE player = ? AND kind = ? AND key = ?",
    "entry": """INSERT INTO journal
        VALUES (?, ?, ?, coalesce(?, datetime()), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
    "undone": "UPDATE journal SET undone = TRUE WHERE channel = ? AND version = ?",
    "earlier": "INSERT INTO journal_records VALUES (?, ?, ?, ?, ?, ?, ?)",
    "old panel": "DELETE FROM buttons WHERE channel = ? AND player = ? AND id GLOB ?",
    "button": "REPLACE INTO buttons (id, channel, player, label, body) VALUES (?, ?, ?, ?, ?)",
    "spent": "UPDATE buttons SET spent = 1 WHERE id = ?",
    "unused documents": UNUSED_DOCUMENTS,
    "unwiped": UNWIPED,
}

_Values = tuple[Any, ...]
_Rows = Iterator[tuple[str, _Values]]  # each with the name of its statement


def write_rows(commits: Iterable[Commit], connection: sqlite3.Connection) -> None:
    values: dict[str, list[_Values]] = {name: [] for name in _STATEMENTS}
    for name, row in chain.from_iterable(map(_rows, commits)):
        values[name].append(row)
    for name, rows in values.items():
        if rows:
            connection.executemany(_STATEMENTS[name], rows)


def _rows(commit: Commit) -> _Rows:
    caller, response = commit.caller, commit.response
    for message, player in ((response.public, None), (response.private, caller.player)):
        controls = (*message.buttons, *message.menus) if message else ()
        if any(control.panel for control in controls):
            yield "old panel", (caller.channel, caller.player, f"{PANEL_PREFIX}*")
        for control in controls:
            body = control.model_dump_json()
            yield "button", (control.id, caller.channel, player, fold(control.label), body)
    if commit.action and commit.action.journaling.erases:
        yield from (("erasure", (caller.channel,)), ("button erasure", (caller.channel,)))
        yield "erasure", (campaign_key(caller.channel),)
        if caller.parent:
            yield from _campaign_rows(caller, commit.action.campaign)
        yield from (("unused documents", ()), ("unwiped", ()))
    elif commit.action:
        yield from _journal_rows(caller, response, commit.action)
        yield from _record_rows(caller, commit.action)
        yield from _campaign_rows(caller, commit.action.campaign)
    else:  # so that a look-up's buttons are purged with their channel
        yield "place", (caller.channel, caller.guild, caller.parent)


def _journal_rows(caller: Caller, response: Response, action: SavedCommand) -> _Rows:
    yield "game", (caller.channel, caller.guild, caller.parent, action.last_version)
    if caller.name:
        yield "name", (caller.channel, *caller.name)
    for version, entry in enumerate(action.journaling.earlier_history, action.version):
        *told, undone, about = entry
        place = (caller.channel, version, f"{action.interaction} {version}")
        yield "entry", (*place, *told, None, undone, about)
    now = (caller.channel, action.last_version, action.interaction, None)
    did = (caller.player, action.turn, action.command, _json(action.options), action.audience)
    rolls = STORED_ROLLS.dump_json(action.rolls).decode()
    mentions = STORED_MENTIONS.dump_json(action.mentions).decode()
    marks = (bool(response.public), action.undoable, False)
    yield (
        "entry",
        (*now, *did, response.model_dump_json(), rolls, *marks, mentions),
    )
    for version in action.journaling.undoes:
        yield "undone", (caller.channel, version)


def _json(value: object) -> str:
    return to_json(value, bytes_mode="base64").decode()


def _record_rows(caller: Caller, action: SavedCommand) -> _Rows:
    channel = caller.channel
    for kind, key, before, _ in action.changes:
        yield "earlier", (channel, action.last_version, *(before or (kind, key, None, None, None)))
    yield from _changed_rows(channel, action.changes, action.documents)
    for kind, key, _, after in action.personal_changes:
        if after is None:
            yield "personal removal", (caller.player, kind, key)
        else:
            yield "personal", (caller.player, kind, key, after.body)
    if action.spends:
        yield "spent", (action.spends,)


def _campaign_rows(caller: Caller, campaign: CampaignChanges | None) -> _Rows:
    if campaign and campaign.changes:
        key = campaign_key(caller.home)
        yield "game", (key, caller.guild, caller.home, 0)
        yield from _changed_rows(key, campaign.changes, campaign.documents)


def _changed_rows(channel: str, changes: Sequence[Change], documents: Mapping[str, str]) -> _Rows:
    for kind, key, before, after in changes:
        if after is None:
            yield "removal", (channel, kind, key)
            continue
        # What an undo restores refers to a document that the journal has kept.
        if after.document in documents and after.document != (before and before.document):
            assert after.document
            yield "document", (after.document, documents[after.document])
        yield "record", (channel, *after)

"""The one writer. Commands that wait together are committed together, with one sync of the disk."""

import asyncio
import json
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import chain, compress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.base.caller import Caller
from bot.base.controls import PANEL_PREFIX
from bot.base.reply import JournalOptions, Response
from bot.store.batches import Batches
from bot.store.cache import Stamp, StampedRows
from bot.store.connection import Connection
from bot.store.erasing.erasure import UNUSED_DOCUMENTS, UNWIPED, Statement
from bot.store.errors import StaleGame, StoreError, explained, file_explained
from bot.store.lock import WriteLock
from rules.audience import Audience
from rules.dice.source import Roll
from rules.frozen import immutable
from rules.mentions import Mention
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
_ROLLS, _MENTIONS = TypeAdapter(list[Roll]), TypeAdapter(list[Mention])


def campaign_key(channel: str) -> str:
    """A campaign is stored as a game of its own under its channel, by a name that none can have."""
    return f"{channel}\tcampaign"


class CampaignChanges(NamedTuple):
    """What a command did to its campaign. The journal keeps no earlier forms of these."""

    read: Stamp
    changes: Sequence[Change]
    documents: Mapping[str, str]


@immutable
class SavedCommand:
    """What a command did to its game."""

    interaction: str
    version: int  # of the game, afterwards
    read: StampedRows  # what it was played on
    turn: int
    command: str
    options: Mapping[str, Any]
    audience: Audience
    rolls: list[Roll]
    mentions: list[Mention]
    changes: Sequence[Change]
    personal_changes: Sequence[Change]  # no part of the game, and so not in its journal
    documents: Mapping[str, str]
    spends: str | None  # the id of a button that works once
    undoable: bool
    journaling: JournalOptions
    campaign: CampaignChanges | None = None  # if it looked at that

    @property
    def last_version(self) -> int:
        return self.version + len(self.journaling.earlier_history)


@immutable
class Commit:
    caller: Caller
    response: Response
    action: SavedCommand | None = None  # a look-up saves its buttons alone
    afterwards: Sequence[Statement] = ()  # in the same transaction

    @property
    def stamps_read(self) -> dict[str, Stamp]:
        """Of its game, and of its campaign if it looked at that."""
        if (action := self.action) is None:
            return {}
        stamps = {self.caller.channel: action.read.stamp}
        if action.campaign:
            stamps[campaign_key(self.caller.home)] = action.campaign.read
        return stamps


_Row = tuple[str, tuple[Any, ...]]  # with the name of its statement
_Rows = Iterator[_Row]


class _Waiting(NamedTuple):
    commit: Commit
    saved: asyncio.Future[Stamp]

    def tell(self, outcome: Stamp | Exception) -> None:
        if self.saved.cancelled():
            return
        if isinstance(outcome, Exception):
            self.saved.set_exception(outcome)
        else:
            self.saved.set_result(outcome)


class _Revision(NamedTuple):
    version: int
    stamp: Stamp


class Writer:
    def __init__(self, connection: Connection, lock: WriteLock, path: Path) -> None:
        self._connection = connection
        self._lock = lock
        self._path = path
        self._file = path.stat()
        self._batches = Batches(self._settle)
        self._turn = asyncio.Lock()

    async def commit(self, commit: Commit) -> Stamp:
        """Return once the command is on the disk, with the stamp that its changes gave the game."""
        saved: asyncio.Future[Stamp] = asyncio.get_running_loop().create_future()
        self._batches.add(_Waiting(commit, saved))
        return await saved  # it is written even if its command is cancelled by now

    async def apply(self, statements: Iterable[Statement]) -> None:
        """Make a change that is no command's, all or nothing."""
        async with self.writing() as connection:
            await connection.transact(partial(_execute, list(statements)))

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Connection]:
        """The connection, while nothing else in any process commits or checkpoints."""
        async with self._turn, self._lock.held():
            self._check_file()
            with explained(self._path):
                try:
                    yield self._connection
                except BaseException:
                    await self._connection.rollback()  # which also waits for what is under way
                    raise

    async def finish(self) -> None:
        await self._batches.finish()

    async def _settle(self, batch: Sequence[_Waiting]) -> None:
        try:
            commits = [waiting.commit for waiting in batch]
            rows = [list(_rows(commit)) for commit in commits]
            async with self.writing() as connection:
                outcomes = await connection.transact(partial(_write, commits, rows))
        except Exception as error:  # noqa: BLE001 - each waiting command raises it
            if len(batch) > 1 and not isinstance(error, StoreError):
                for waiting in batch:  # so that one command's fault fails no other
                    await self._settle([waiting])
            else:
                for waiting in batch:
                    waiting.tell(error)
            return
        for waiting, outcome in zip(batch, outcomes, strict=True):
            waiting.tell(outcome)

    def _check_file(self) -> None:
        """A restore moves a damaged file away, and what was saved in it then would be lost."""
        with file_explained("The database file cannot be found", self._path):
            if not os.path.samestat(self._path.stat(), self._file):
                raise StoreError("The database was replaced and needs a restart", self._path)


def _write(
    commits: Sequence[Commit], rows_of: Sequence[Sequence[_Row]], connection: sqlite3.Connection
) -> list[Stamp | StaleGame]:
    """Write those commits whose games are as they read them, and give the outcome of each."""
    channels = [commit.caller.channel for commit in commits]
    read = [channel for commit in commits for channel in commit.stamps_read]
    fresh = list(_freshness(commits, _revisions(read, connection)))
    values: dict[str, list[tuple[Any, ...]]] = {name: [] for name in _STATEMENTS}
    for name, row in chain.from_iterable(compress(rows_of, fresh)):
        values[name].append(row)
    for name, rows in values.items():
        if rows:
            connection.executemany(_STATEMENTS[name], rows)
    written = _revisions(channels, connection)  # now, since what follows may change any game
    for commit in compress(commits, fresh):
        _execute(commit.afterwards, connection)
    return [
        written[channel].stamp if is_fresh else StaleGame()
        for channel, is_fresh in zip(channels, fresh, strict=True)
    ]


def _freshness(commits: Sequence[Commit], revisions: dict[str, _Revision]) -> Iterator[bool]:
    """Whether each may be written. Of two commands that read the same game, only the first may."""
    for commit in commits:
        action, read = commit.action, commit.stamps_read
        unchanged = all(key in revisions and revisions[key].stamp == read[key] for key in read)
        if action is None:
            yield True
        elif unchanged and revisions[commit.caller.channel].version == action.version - 1:
            for key in read:
                del revisions[key]
            yield True
        else:
            yield False


def _revisions(channels: Sequence[str], connection: sqlite3.Connection) -> dict[str, _Revision]:
    found = connection.execute(
        "SELECT channel, version, stamp FROM games"
        " WHERE channel IN (SELECT value FROM json_each(?))",
        (json.dumps(channels),),
    )
    played = {channel: _Revision(version, stamp) for channel, version, stamp in found}
    return dict.fromkeys(channels, _Revision(version=0, stamp=None)) | played


def _execute(statements: Iterable[Statement], connection: sqlite3.Connection) -> None:
    for statement, values in statements:
        connection.execute(statement, values)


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
    rolls = _ROLLS.dump_json(action.rolls).decode()
    mentions = _MENTIONS.dump_json(action.mentions).decode()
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

"""Reads a channel's past as one viewer may know it."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import field, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from bot.base.reply import HistoryEntry, ImportedEntry, Message, Response
from bot.store.past.tracing import Mentioning, Roster, versions_about
from rules.audience import EVERYONE, Audience, Viewer, is_personal, player_only
from rules.dice.source import Roll
from rules.frozen import immutable
from rules.mentions import Mention
from rules.rolls.luck import DiceCount

# What was said in the channel, and what was done in secret that the viewer may know of.
VISIBLE = """(public OR (undoable IS NOT FALSE AND (
    audience IN (:team, :own)
    OR (audience NOT LIKE 'player:%' AND (:all OR version <= :revealed))
    OR version <= (SELECT value FROM json_each(:opened) WHERE key = audience))))"""
COLUMNS = """version, substr(at, 1, 10), player, turn, command, options, audience, response, rolls,
    mentions, undone, undoable IS NULL"""
MOST_TALLIED = 100_000  # dice, counted from the newest back

_SEARCHED = f"journal WHERE channel = :channel AND {VISIBLE} AND coalesce(turn = :turn, TRUE)"
_SEARCH = f"""SELECT {COLUMNS} FROM {_SEARCHED}
    AND (:versions IS NULL OR version IN (SELECT value FROM json_each(:versions)))
    AND version >= coalesce((
        SELECT version FROM {_SEARCHED} AND :orders != '[]' AND player = :player
        AND undoable IS NOT NULL AND command IN (SELECT value FROM json_each(:orders))
        AND json_extract(response, '$.approved') IS NOT TRUE ORDER BY version DESC LIMIT 1
    ), 0)
    ORDER BY version DESC LIMIT :most OFFSET :skip"""  # noqa: S608
_MENTIONING = f"""SELECT version, undone, mentions FROM journal
    WHERE channel = :channel AND {VISIBLE} AND mentions != '[]' ORDER BY version"""  # noqa: S608

STORED_ROLLS = TypeAdapter(list[Roll])
STORED_MENTIONS = TypeAdapter(list[Mention])


@immutable
class HistoryAccess:
    """A viewer, and the last commands that /game end has opened to all."""

    viewer: Viewer
    revealed: int = 0  # of the teams and the referee
    opened: Mapping[Audience, int] = field(default_factory=dict)  # of single players

    @property
    def parameters(self) -> dict[str, object]:
        viewer = self.viewer
        own = {"team": viewer.secrets, "own": player_only(viewer.player)}
        ended = {"revealed": self.revealed, "opened": json.dumps(self.opened)}
        return {"all": viewer.sees_all, **own, **ended}

    def is_open(self, audience: Audience, version: int) -> bool:
        return version <= (self.opened.get(audience, 0) if is_personal(audience) else self.revealed)

    def mentions(self, stored: str, version: int) -> list[Mention]:
        every = (
            replace(each, audience=EVERYONE) if self.is_open(each.audience, version) else each
            for each in STORED_MENTIONS.validate_json(stored)
        )
        return [each for each in every if self.viewer.sees(each.audience)]

    def entry(self, row: Any) -> HistoryEntry:
        version, day, player, turn, command, options, audience, response, rolls, *rest = row
        mentions, undone, imported = rest
        opened = self.is_open(audience, version)
        knows = opened or self.viewer.sees(audience)
        said = Response.model_validate_json(response)
        every_roll = STORED_ROLLS.validate_json(rolls)
        for roll in every_roll:
            if self.is_open(roll.audience, version):
                roll.audience = EVERYONE
        private = _words(said.private) if knows else None
        if aside := None if knows else said.asides.get(self.viewer.secrets):
            private = Message(lines=aside)
        return HistoryEntry(
            day=day,
            player=player,
            turn=turn,
            command=command,
            options=json.loads(options) if knows else None,
            audience=self.viewer.secrets
            if aside
            else EVERYONE
            if opened or not knows
            else audience,
            public=_words(said.public),
            private=private,
            rolls=[roll for roll in every_roll if self.viewer.sees(roll.audience)],
            mentions=self.mentions(mentions, version),
            undone=bool(undone),
            imported=bool(imported),
        )


@immutable
class Search:
    skip: int = 0
    most: int = 10
    turn: int | None = None
    piece: str = ""  # the name, as typed, of the one that the commands must be about
    since: Sequence[str] = ()  # commands: it goes back to the last of these that the viewer gave
    roster: Roster = field(default_factory=dict)  # as the viewer knows it, to find `piece` on


@immutable
class History:
    """For a worker, which opens its own connection: a long history must delay no command."""

    path: Path
    channel: str

    def search(self, access: HistoryAccess, wanted: Search) -> list[HistoryEntry]:
        """The newest first."""
        given = access.parameters | {"channel": self.channel, "versions": None}
        given |= {"turn": wanted.turn, "skip": wanted.skip, "most": wanted.most}
        given |= {"player": access.viewer.player, "orders": json.dumps(wanted.since)}
        with self._reading() as connection:
            if wanted.piece:
                commands = (
                    Mentioning(version, undone, access.mentions(stored, version))
                    for version, undone, stored in connection.execute(_MENTIONING, given)
                )
                versions = versions_about(wanted.piece, wanted.roster, commands)
                given["versions"] = json.dumps(list(versions))
            return list(map(access.entry, connection.execute(_SEARCH, given)))

    def tallies(self) -> dict[str, DiceCount]:
        """The dice that the bot rolled here in the open, by the player who had it roll them."""
        by_player: dict[str, DiceCount] = {}
        room = MOST_TALLIED
        query = """SELECT player, rolls FROM journal WHERE channel = ? AND undoable IS NOT NULL
            ORDER BY version DESC"""
        with self._reading() as connection:
            for player, rolls in connection.execute(query, (self.channel,)):
                for roll in json.loads(rolls):
                    if roll["sides"] > 1 and roll["audience"] == EVERYONE and not roll["entered"]:
                        by_player.setdefault(player, DiceCount()).add(roll["sides"], roll["faces"])
                        room -= len(roll["faces"])
                if room <= 0:
                    break
        return by_player

    def _reading(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True))


def as_imported(entry: HistoryEntry) -> ImportedEntry:
    said = Response(public=_words(entry.public), private=_words(entry.private))
    return ImportedEntry(
        day=entry.day,
        player=entry.player,
        turn=entry.turn,
        command=entry.command,
        options=json.dumps(entry.options),
        audience=entry.audience,
        response=said.model_dump_json(),
        rolls=STORED_ROLLS.dump_json(entry.rolls).decode(),
        public=entry.public is not None,
        undone=entry.undone,
        mentions=STORED_MENTIONS.dump_json(entry.mentions).decode(),
    )


def _words(message: Message | None) -> Message | None:
    return message and Message(
        headline=message.headline,
        lines=message.lines,
        working=message.working,
        footer=message.footer,
    )

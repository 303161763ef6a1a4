"""Reads what has happened in one channel."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bot.base.reply import HistoryEntry, Response
from bot.base.worker import Arguments, T, offload
from bot.store import timers
from bot.store.erasing.erasure import is_alias
from bot.store.errors import explained
from bot.store.past import history
from bot.store.past.history import History, HistoryAccess
from bot.store.reader import Reader
from rules.audience import Viewer
from rules.frozen import immutable
from rules.records import KINDS, Row
from rules.seats import COMPUTER_PREFIX, STATUS
from rules.teams.joining import Past

_BY_COMPUTER = f"player GLOB '{COMPUTER_PREFIX}*'"


@immutable
class Undoable:
    version: int
    interaction: str
    entry: HistoryEntry
    earlier: Sequence[tuple[str, str, Row | None]]  # the kind, key and form of what it changed
    documents: Mapping[str, str]  # those that the earlier forms refer to, by digest


class Working(NamedTuple):
    """All that lies behind a public reply that was summed up."""

    turn: int
    lines: list[str]
    undone: bool


@immutable
class Journal:
    reader: Reader
    path: Path
    channel: str

    async def response(self, interaction: str, viewer: Viewer) -> Response | None:
        """What an earlier command answered, if the viewer may know all of it."""
        rows = await self._read(
            "SELECT audience, response FROM journal"
            " WHERE interaction = :interaction AND channel = :channel",
            {"interaction": interaction},
        )
        seen = (body for audience, body in rows if viewer.sees(audience))
        return next(map(Response.model_validate_json, seen), None)

    async def working(self, interaction: str) -> Working | None:
        """The computer's goes back to the start of its turn, which was told as one message."""
        rows = await self._read(
            f"""WITH this AS (SELECT version AS last, {_BY_COMPUTER} AS goes_back FROM journal
                WHERE interaction = :interaction AND channel = :channel)
            SELECT turn, json_extract(response, '$.public.working') AS lines, undone
            FROM journal, this WHERE channel = :channel AND lines != '[]' AND version <= last
            AND version > CASE WHEN goes_back THEN (
                SELECT version FROM journal WHERE channel = :channel AND version < last
                AND public AND NOT {_BY_COMPUTER} ORDER BY version DESC LIMIT 1
            ) ELSE last - 1 END ORDER BY version""",  # noqa: S608
            {"interaction": interaction},
        )
        if not (found := list(rows)):
            return None
        turn, _, undone = found[-1]
        return Working(turn, [line for row in found for line in json.loads(row[1])], bool(undone))

    async def computers_latest(self) -> list[Response]:
        """What the computer's commands have answered since anyone else gave one."""
        rows = await self._read(
            f"""SELECT response FROM journal WHERE channel = :channel AND version > (
                SELECT version FROM journal WHERE channel = :channel AND NOT {_BY_COMPUTER}
                ORDER BY version DESC LIMIT 1
            ) ORDER BY version""",  # noqa: S608
            {},
        )
        return [Response.model_validate_json(response) for (response,) in rows]

    async def study(self, reading: Callable[[History, *Arguments], T], *arguments: *Arguments) -> T:
        """Have a worker go through the history."""
        with explained(self.path):
            return await offload(reading, History(self.path.absolute(), self.channel), *arguments)

    async def past(self, revealed: int) -> Past:
        """A pending request is answered in private, but is neither play nor a secret."""
        players = await self._read(
            f"SELECT DISTINCT player FROM journal WHERE channel = :channel AND NOT {_BY_COMPUTER}"  # noqa: S608
            " AND undoable IS NOT NULL AND (undoable OR rolls != '[]')",
            {},
        )
        audiences = await self._read(
            f"SELECT DISTINCT audience FROM journal WHERE channel = :channel AND NOT {_BY_COMPUTER}"  # noqa: S608
            " AND version > :revealed AND (undoable IS NOT FALSE OR rolls != '[]')"
            " AND json_type(response, '$.private') = 'object'",
            {"revealed": revealed},
        )
        present = [player for (player,) in players if not is_alias(player)]
        return Past(present, [audience for (audience,) in audiences])

    async def last_action(self, access: HistoryAccess) -> Undoable | None:
        """A person's newest that the viewer knows of, among those that are not undone."""
        wanted = f"undoable AND NOT {_BY_COMPUTER} AND {history.VISIBLE}"
        return next(iter(await self._actions(access, wanted, most=1)), None)

    async def computers_since(self, action: Undoable, access: HistoryAccess) -> list[Undoable]:
        """What it has played since, the newest first. An idle turn counts, or it would show."""
        played = "(undoable OR (undoable IS NOT NULL AND command = 'turn computer'))"
        wanted = f"{_BY_COMPUTER} AND {played} AND version > {action.version}"
        return await self._actions(access, wanted)

    async def stage_changed_since(self, action: Undoable) -> bool:
        """Whether the game has started or ended since, or a team has given it up."""
        later = await self._read(
            "SELECT 1 FROM journal JOIN journal_records USING (channel, version)"
            " WHERE channel = :channel AND version > :version AND kind = :kind AND NOT undone"
            " AND command NOT LIKE 'undo%' LIMIT 1",
            {"version": action.version, "kind": STATUS.name},
        )
        return bool(list(later))

    async def _actions(self, access: HistoryAccess, wanted: str, most: int = -1) -> list[Undoable]:
        found = await self._read(
            f"SELECT interaction, {history.COLUMNS} FROM journal"  # noqa: S608
            f" WHERE channel = :channel AND NOT undone AND {wanted}"
            " ORDER BY version DESC LIMIT :most",
            access.parameters | {"most": most},
        )
        actions = []
        for interaction, *columns in found:
            rows = await self._read(
                "SELECT kind, key, audience, document, body FROM journal_records"
                " WHERE channel = :channel AND version = :version",
                {"version": columns[0]},
            )
            earlier = [(row[0], row[1], Row(*row) if row[-1] else None) for row in rows]
            bodies = await self._read(
                "SELECT digest, body FROM documents WHERE digest IN (SELECT document"
                " FROM journal_records WHERE channel = :channel AND version = :version)",
                {"version": columns[0]},
            )
            entry = access.entry(columns)
            actions.append(Undoable(columns[0], interaction, entry, earlier, dict(bodies)))
        return actions

    async def answered(self, action: Undoable, access: HistoryAccess) -> bool:
        """Whether another side has acted in the open since, even if it has undone that."""
        later = await self._read(
            "SELECT 1 FROM journal WHERE channel = :channel AND version > :version"
            " AND public AND undoable AND audience != :team LIMIT 1",
            {"version": action.version, "team": access.viewer.secrets},
        )
        return bool(list(later))

    async def waited(self) -> dict[str, int]:
        """The minutes for which the game has now waited for each team."""
        return dict(await self._read(timers.WAITED, {}))

    async def built_upon(self, action: Undoable, also: Sequence[Undoable] = ()) -> bool:
        """Whether a later command that still stands, secret or final, changed the same records.

        Those that are `also` to be undone do not count.
        """
        later = await self._read(
            "SELECT kind, key FROM journal JOIN journal_records USING (channel, version)"
            " WHERE channel = :channel AND version > :version AND NOT undone"
            " AND (undoable OR command NOT LIKE 'undo%')"
            " AND version NOT IN (SELECT value FROM json_each(:also))",
            {"version": action.version, "also": json.dumps([each.version for each in also])},
        )
        restored = {name for name, kind in KINDS.items() if kind.undoable or kind is STATUS}
        changed = {(kind, key) for kind, key, _ in action.earlier if kind in restored}
        return any(tuple(row) in changed for row in later)

    async def _read(self, query: str, given: Mapping[str, object]) -> Iterable[Any]:
        return await self.reader.read(query, {**given, "channel": self.channel})

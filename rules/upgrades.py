"""Brings what an earlier release stored up to the present format.

The database, game files and roster files share these steps. Each works on plain JSON, since the
classes that wrote it are gone. A package declares its own in its `upgrades` module.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from rules.audience import Audience
from rules.frozen import immutable
from rules.records import KINDS, Row

FORMAT = 2
# What a step raises when the JSON that it is given has another shape than its format says.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
ROSTER_ENTRY = "roster entry"  # the kind of a unit in a roster file, whose document is its design

Json = dict[str, Any]


@dataclass
class OldRecord:
    """A record to change in place, with the document that it refers to."""

    kind: str
    key: str
    audience: Audience
    body: Json
    document: Json | None


@dataclass
class OldCommand:
    """A button or a request, to change in place."""

    command: str
    options: Json
    pressed: bool  # it is a button's, and was not typed


@immutable
class OldGame:
    """One game as it was stored, for a step that must look beyond its own record."""

    format: int
    rows: Iterable[Row]
    documents: Mapping[str, str]
    present: "OldGame | None" = None  # if this is the game as it stood before an undoable action

    def record(self, kind: str, key: str) -> OldRecord | None:
        row = self._by_key.get((kind, key))
        return row and self._parsed(row)

    def upgraded(self, row: Row) -> tuple[Row, dict[str, str]]:
        """Any row of this game, present or earlier, as it would be stored now, with its document.

        It raises one of `DAMAGE` for a row that is damaged.
        """
        record = self._parsed(row)
        self.upgrade_record(record)
        adapter = KINDS[record.kind].adapter
        given = {row.document: json.dumps(record.document)} if row.document else {}
        used: dict[str, str] = {}
        body = adapter.validate_json(json.dumps(record.body), context=given).as_stored(used)
        digest = next(iter(used), None)
        return Row(record.kind, record.key, record.audience, digest, body), used

    def added_rows(self) -> list[Row]:
        """Those that the present format needs where this game has none."""
        found = (
            row for target in self._targets for add in _ADDITIONS[target] if (row := add(self))
        )
        return [self.upgraded(row)[0] for row in found if (row.kind, row.key) not in self._by_key]

    def upgraded_kind(self, kind: str) -> str:
        """For a row that did not exist yet, of which undo keeps the kind and the key alone."""
        for target in self._targets:
            kind = _RENAMED_KINDS.get((target, kind), kind)
        return kind

    def upgrade_record(self, record: OldRecord) -> None:
        for target in self._targets:
            for step in _RECORD_STEPS[target, record.kind]:
                step(record, self)

    def upgrade_command(self, command: OldCommand) -> None:
        for target in self._targets:
            upgrade_command(command, self, target)

    @property
    def _targets(self) -> range:
        return range(self.format + 1, FORMAT + 1)

    @cached_property
    def _by_key(self) -> Mapping[tuple[str, str], Row]:
        return {(row.kind, row.key): row for row in self.rows}

    def _parsed(self, row: Row) -> OldRecord:
        document = json.loads(self.documents[row.document]) if row.document else None
        return OldRecord(row.kind, row.key, row.audience, json.loads(row.body), document)


RecordStep = Callable[[OldRecord, OldGame], None]
CommandStep = Callable[[OldCommand, OldGame], None]
Addition = Callable[[OldGame], Row | None]  # in the old format, for its steps to upgrade
S = TypeVar("S")

# By the format that they lead to, and the name that the kind or the command had before it.
_RECORD_STEPS: dict[tuple[int, str], list[RecordStep]] = defaultdict(list)
_COMMAND_STEPS: dict[tuple[int, str], list[CommandStep]] = defaultdict(list)
_ADDITIONS: dict[int, list[Addition]] = defaultdict(list)
_RENAMED_KINDS: dict[tuple[int, str], str] = {}


def upgrades_record(kind: str, *, to: int) -> Callable[[RecordStep], RecordStep]:
    return _adding_to(_RECORD_STEPS[to, kind])


def adds_record(*, to: int) -> Callable[[Addition], Addition]:
    return _adding_to(_ADDITIONS[to])


def upgrades_command(command: str, *, to: int) -> Callable[[CommandStep], CommandStep]:
    return _adding_to(_COMMAND_STEPS[to, command])


def rename_kind(old: str, new: str, *, to: int) -> None:
    _RENAMED_KINDS[to, old] = new
    _RECORD_STEPS[to, old].append(lambda record, _: setattr(record, "kind", new))


def upgrade_command(command: OldCommand, game: OldGame, to: int) -> None:
    """By one format."""
    for step in _COMMAND_STEPS[to, command.command]:
        step(command, game)


def _adding_to(steps: list[S]) -> Callable[[S], S]:
    def add(step: S) -> S:
        steps.append(step)
        return step

    return add

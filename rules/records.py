"""A game as records: a private working copy that is parsed on demand and diffed at the end."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple, Self, TypeVar

from cachetools import LRUCache, cached
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    SerializationInfo,
    TypeAdapter,
    ValidationInfo,
)
from pydantic_core import from_json

from rules.audience import EVERYONE, Audience, Viewer
from rules.erasable import erasable
from rules.frozen import Document

ONLY = ""  # the key of a record that is the only one of its kind
KEY_JOINT = "~"  # parts the key of a record that began as a secret
PARSED_BYTES = 6_000_000  # of the bodies of the documents that are kept parsed


class Record(BaseModel):
    """Something that play changes. What is partly secret is two records."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    audience: Audience = Field(default=EVERYONE, exclude=True)

    def as_seen_by(self, viewer: Viewer) -> Self:  # noqa: ARG002
        """The record, or a copy without the details that its audience as a whole may not know."""
        return self

    def as_stored(self, documents: dict[str, str]) -> str:
        """The body of its row. A document that it refers to is put in `documents`."""
        return self.model_dump_json(context=documents)


R = TypeVar("R", bound=Record)


class Row(NamedTuple):
    """A record as it is stored."""

    kind: str
    key: str
    audience: Audience
    document: str | None  # the digest of the one document that the body refers to
    body: str


class Label(NamedTuple):
    key: str
    name: str
    audience: Audience


class Change(NamedTuple):
    kind: str
    key: str
    before: Row | None
    after: Row | None


@dataclass(frozen=True, eq=False)
class RecordKind(Generic[R]):
    name: str
    adapter: TypeAdapter[R]
    undoable: bool = True
    partly_secret: bool = False  # its records have an `as_seen_by` of their own
    large_numbers: bool = False  # its model bounds them, so a file's usual limit does not

    def __post_init__(self) -> None:
        KINDS[self.name] = self


KINDS: dict[str, RecordKind[Any]] = {}  # of every module imported so far, by name


class _Parsed(NamedTuple):
    document: Document
    length: int


# Bounded by length, since one map can be as long as twenty designs.
@erasable
@cached(LRUCache(PARSED_BYTES, lambda parsed: parsed.length), key=lambda *arguments: arguments)
def _parse_document(kind: type[Document], body: str) -> _Parsed:
    return _Parsed(kind.model_validate_json(body), len(body))


@erasable
@lru_cache(maxsize=4096)
def label_of(row: Row) -> Label:
    """Of a stored record that has a name, for less than it costs to parse."""
    return Label(row.key, from_json(row.body)["name"], row.audience)


# A panel asks for the same rows again and again, and few of them change between two commands.
@erasable
@cached(LRUCache(4096), key=lambda row, viewer, _: (row, viewer))
def _shown(row: Row, viewer: Viewer, documents: dict[str, str]) -> Row:
    record = KINDS[row.kind].adapter.validate_json(row.body, context=documents)
    shown = record.as_seen_by(viewer)
    return row if shown is record else row._replace(body=shown.as_stored({}))


def by_digest(kind: type[Document]) -> BeforeValidator:
    """Read a field that holds a document from its digest. `AS_DIGEST` writes it."""

    def resolve(value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, str) and info.context is not None:
            return _parse_document(kind, info.context[value]).document
        return value

    return BeforeValidator(resolve)


def _write_digest(document: Document, info: SerializationInfo) -> str:
    if info.context is not None:
        info.context[document.digest] = document.body
    return document.digest


AS_DIGEST = PlainSerializer(_write_digest, return_type=str)


class RecordTable(MutableMapping[str, R]):
    """The records of one kind, by key. Change them in place."""

    def __init__(
        self, kind: RecordKind[R], rows: Mapping[str, Row], documents: dict[str, str]
    ) -> None:
        self._kind = kind
        self._rows = rows
        self._documents = documents
        self._records: dict[str, R | Row] = dict(rows)
        self.opened: set[str] = set()  # the keys of all that may have changed
        self.held = self._records.keys()  # in no order, and quicker to ask than the table itself
        self.revision = 0  # rises whenever a record is put in, replaced or removed

    def __getitem__(self, key: str) -> R:
        found = self._records[key]
        if not isinstance(found, Row):
            return found
        record = self._kind.adapter.validate_json(found.body, context=self._documents)
        if found.audience != EVERYONE:
            record.audience = found.audience
        self._records[key] = record
        self.opened.add(key)
        return record

    def __contains__(self, key: object) -> bool:
        return key in self._records

    def __setitem__(self, key: str, record: R) -> None:
        self._records[key] = record
        self._revise(key)

    def __delitem__(self, key: str) -> None:
        del self._records[key]
        self._revise(key)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._records))

    def __len__(self) -> int:
        return len(self._records)

    def clear(self) -> None:
        self._revise(*self._records)
        self._records.clear()

    def _revise(self, *keys: str) -> None:
        self.opened.update(keys)
        self.revision += 1

    def next_key(self, audience: Audience = EVERYONE) -> str:
        """A key that sorts after those the audience knows, and depends on no other secret."""
        public = max((key for key in self._records if key.isdigit()), default="000000")
        if audience == EVERYONE:
            return f"{int(public) + 1:06}"
        stem = f"{public}{KEY_JOINT}{audience}{KEY_JOINT}"
        taken = [int(key.removeprefix(stem)) for key in self._records if key.startswith(stem)]
        return f"{stem}{max(taken, default=0) + 1:03}"

    def restore(self, key: str, row: Row | None) -> None:
        """Put a record back as it was stored, or remove it."""
        if row:
            self._records[key] = row
        else:
            self._records.pop(key, None)
        self._revise(key)

    def seen_by(self, viewer: Viewer) -> list[R]:
        return [self[key] for key in self if viewer.sees(self._records[key].audience)]

    def labels(self, viewer: Viewer) -> list[Label]:
        """Of records that have a name: enough to find one, with none of them parsed."""
        return [
            label_of(each) if isinstance(each, Row) else Label(key, each.name, each.audience)  # type: ignore[attr-defined]
            for key, each in sorted(self._records.items())
            if each.audience == EVERYONE or viewer.sees(each.audience)
        ]

    def changes(self) -> list[Change]:
        changes = []
        for key in sorted(self.opened):
            before, after = self._rows.get(key), self._row(key)
            if before != after:
                changes.append(Change(self._kind.name, key, before, after))
        return changes

    def _row(self, key: str) -> Row | None:
        record = self._records.get(key)
        if record is None or isinstance(record, Row):
            return record
        used: dict[str, str] = {}
        body = record.as_stored(used)
        self._documents.update(used)
        return Row(self._kind.name, key, record.audience, next(iter(used), None), body)


class RecordSelection(Mapping[str, R]):
    """Some of a table's records, under other keys. Each is parsed only if it is read."""

    def __init__(self, table: RecordTable[R], keys: Mapping[str, str]) -> None:
        self._table = table
        self._keys = keys

    def __getitem__(self, name: str) -> R:
        return self._table[self._keys[name]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class Records:
    """Every record of one game. Only those that a command reads are parsed."""

    def __init__(self, rows: Iterable[Row] = (), documents: Mapping[str, str] = {}) -> None:
        self.documents = dict(documents)  # bodies by digest
        self._rows: dict[str, dict[str, Row]] = {}
        self._tables: dict[str, RecordTable[Any]] = {}
        for row in rows:
            self._rows.setdefault(row.kind, {})[row.key] = row

    def table(self, kind: RecordKind[R]) -> RecordTable[R]:
        table = self._tables.get(kind.name)
        if table is None:
            rows = self._rows.get(kind.name, {})
            table = self._tables[kind.name] = RecordTable(kind, rows, self.documents)
        return table

    def has(self, kind: RecordKind[R]) -> bool:
        table = self._tables.get(kind.name)
        return kind.name in self._rows if table is None else bool(table.held)

    def only(self, kind: RecordKind[R]) -> R | None:
        """The record of a kind that a game has one of at most."""
        if kind.name not in self._rows and kind.name not in self._tables:
            return None  # as most are, for which no table need be made
        table = self.table(kind)
        return table[ONLY] if table.held else None

    def rows(self) -> list[Row]:
        """Every record as it would be stored now."""
        rows: dict[tuple[str, str], Row | None] = {
            (row.kind, row.key): row for kind in self._rows.values() for row in kind.values()
        }
        rows |= {(kind, key): after for kind, key, _, after in self.changes()}
        return [row for row in rows.values() if row]

    def shown(self, row: Row, viewer: Viewer) -> Row:
        """One of its rows, without the details that the viewer may not know."""
        return _shown(row, viewer, self.documents) if KINDS[row.kind].partly_secret else row

    def changes(self) -> list[Change]:
        tables = self._tables.values()
        return [change for table in tables if table.opened for change in table.changes()]

"""A team's private thread, which plays in its parent channel's game."""

from pydantic import TypeAdapter

from rules.records import Record, RecordKind


class Link(Record):
    """The one record that a linked thread keeps for itself."""

    team: str


LINK = RecordKind("link", TypeAdapter(Link), undoable=False)

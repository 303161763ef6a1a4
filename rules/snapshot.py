"""A game as one viewer knows it, as plain data, for asking what would happen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from rules.audience import Viewer
from rules.dice.source import Dice
from rules.frozen import immutable
from rules.game import Game
from rules.records import RecordKind, Records, Row
from rules.report import Report


@immutable
class Snapshot:
    rows: Sequence[Row]
    documents: Mapping[str, str]
    actor: Viewer

    @classmethod
    def of(cls, game: Game) -> Self:
        """What the actor cannot see is left out, so that it cannot show in any odds."""
        records, actor = game.records, game.actor
        rows = [row for row in records.rows() if actor.sees(row.audience)]
        if game.teams and not (game.status.over or actor.sees_all):
            rows = [records.shown(row, actor) for row in rows]
        used = filter(None, (row.document for row in rows))
        return cls(rows, {digest: records.documents[digest] for digest in used}, actor)

    def without(self, kind: RecordKind[Any]) -> Self:
        return replace(self, rows=[row for row in self.rows if row.kind != kind.name])

    def game(self, dice: Dice, report: Report | None = None, changed: Sequence[Row] = ()) -> Game:
        records = Records([*self.rows, *changed], self.documents)
        return Game(records, dice, self.actor, report or Report())

"""Which of their own orders a player may undo in a started game without asking."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from rules.audience import EVERYONE
from rules.game import CLOCK, Game
from rules.records import KINDS, Record, RecordKind, Row
from rules.seats import same_team
from rules.system import all_pieces
from rules.teams import readiness


class TakenBack(Record):
    turn: int


TAKEN_BACK = RecordKind("taken-back", TypeAdapter(TakenBack), undoable=False)  # by piece


def take_back_freely(game: Game, earlier: Sequence[tuple[str, str, Row | None]]) -> bool:
    """Use up the one free undo that a piece has in a turn, if this public order allows it.

    `earlier` is what the order changed, as it was before. No secret that is kept has a part.
    """
    known = {
        (kind, key): row
        for kind, key, row in earlier
        if KINDS[kind].undoable and (row is None or game.actor.sees(row.audience))
    }
    pieces = [p for p in all_pieces(game) if (p.ref.kind, p.ref.id or "") in known]
    keys, table = [f"{p.ref.kind} {p.ref.id}" for p in pieces], game.records.table(TAKEN_BACK)
    if (
        not pieces
        or any(kind == CLOCK.name for kind, _ in known)
        or not all(same_team(piece.team, game.actor.team) for piece in pieces)
        or any(_is_revealed(game, row) for _, _, row in earlier if row)
        or any(team != game.actor.team for team in game.records.table(readiness.READY))
        or any(key in table and table[key].turn == game.turn for key in keys)
    ):
        return False
    for key, piece in zip(keys, pieces, strict=True):
        table[key] = TakenBack(turn=game.turn, audience=piece.audience)
    return True


def _is_revealed(game: Game, before: Row) -> bool:
    now = game.records.table(KINDS[before.kind]).get(before.key)
    return before.audience != EVERYONE and now is not None and now.audience == EVERYONE

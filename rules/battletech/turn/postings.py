"""How a scenario has a team come onto the map and fall back from it."""

from enum import StrEnum

from pydantic import TypeAdapter

from rules.battletech.grid.edges import Edge
from rules.battletech.state.battle import Battle
from rules.names import fold
from rules.records import Record, RecordKind


class Zone(StrEnum):
    EDGE = "edge"
    HALF = "half"
    ANYWHERE = "anywhere"


class Posting(Record):
    zone: Zone = Zone.EDGE
    hides: bool = False
    turn: int = 0  # in which those two hold. What joins later comes on by the edge.
    stands_fast: bool = False  # however crippled
    retreats_by: Edge | None = None  # if not by its own edge


POSTINGS = RecordKind("battletech.posting", TypeAdapter(Posting))  # by team

_USUAL = Posting()


def posting_of(battle: Battle, team: str | None) -> Posting:
    table = battle.game.records.table(POSTINGS)
    return table.get(fold(team or ""), _USUAL) if battle.game.started else _USUAL


def deploying_as(battle: Battle, team: str | None) -> Posting:
    """The posting by which a unit would deploy just now."""
    posting = posting_of(battle, team)
    return posting if posting.turn == battle.turn else _USUAL

"""How a started game came out."""

from enum import StrEnum

from pydantic import Field, TypeAdapter

from rules.frozen import Frozen
from rules.records import Record, RecordKind


class EndedBy(StrEnum):
    LAST_SIDE = "last-side"  # no other has anything left to fight with
    OBJECTIVE = "objective"
    TURN_LIMIT = "turn-limit"
    CONCESSION = "concession"
    AGREEMENT = "agreement"


class Score(Frozen):
    points: int = 0
    objectives: int = 0
    objectives_met: int = 0


class BattleResult(Record):
    winner: str | None  # None for a draw
    ended_by: EndedBy
    turn: int
    scores: dict[str, Score] = Field(default_factory=dict)  # by team


# It lasts from the end of a game until the next set-up begins.
BATTLE_RESULT = RecordKind("battle-result", TypeAdapter(BattleResult), undoable=False)


def leader(scores: dict[str, Score]) -> str | None:
    """The one team with the most points."""
    most = max((score.points for score in scores.values()), default=0)
    ahead = [team for team, score in scores.items() if score.points == most]
    return ahead[0] if len(ahead) == 1 else None

"""What became of a piece, as each game tells the report of a battle."""

from enum import StrEnum
from typing import NamedTuple

from rules.report import Ref


class Ending(StrEnum):
    SURVIVED = "survived"
    WITHDREW = "withdrew"
    DESTROYED = "destroyed"


class PieceReport(NamedTuple):
    """Its words are not escaped."""

    ref: Ref
    team: str | None
    ending: Ending
    state: str  # in a few words
    cause: str = ""  # of its loss
    killer: str = ""
    kills: int = 0

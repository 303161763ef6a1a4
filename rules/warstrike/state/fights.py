"""The assaults that are under way. One ends when a side is out of it, whatever the cause."""

from enum import Enum, auto

from pydantic import BaseModel, TypeAdapter

from rules.game import Game
from rules.records import Record, RecordKind
from rules.report import Step
from rules.warstrike.state.squads import Squad


class FightSide(BaseModel):
    name: str
    paper: Squad | None = None  # a squad that is on no roster lives here until the fight ends

    @property
    def title(self) -> str:
        """Unlike `name`, it tells apart paper squads that were described in the same words."""
        return self.paper.name if self.paper else self.name

    def is_of(self, squad: Squad) -> bool:
        return self.paper is squad if squad.paper else not self.paper and self.name == squad.name


class Fight(Record):
    id: str | None = None  # tells it from any other between the same squads
    sides: tuple[FightSide, FightSide]  # the attacker first
    range: float
    rounds_taken: int = 0  # by both sides together


FIGHTS = RecordKind("warstrike.fight", TypeAdapter(Fight))


class Ending(Enum):
    WIPED_OUT = auto()
    BROKE = auto()
    WITHDREW = auto()
    STALEMATE = auto()
    REMOVED = auto()


class FightEnded(Step):
    winner: str
    loser: str
    ending: Ending


def leave_fights(game: Game, squad: Squad, ending: Ending) -> None:
    """The squad loses every assault that it is in."""
    fights = game.records.table(FIGHTS)
    for key, fight in list(fights.items()):
        for side, enemy in (fight.sides, fight.sides[::-1]):
            if side.is_of(squad):
                del fights[key]
                game.report.add(FightEnded(enemy.title, squad.name, ending))
                break

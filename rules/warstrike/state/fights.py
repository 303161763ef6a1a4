"""The assaults that are under way. One ends when a side is out of it, whatever the cause."""

from enum import Enum, auto

from pydantic import TypeAdapter

from rules.game import Game
from rules.names import fold
from rules.records import Record, RecordKind
from rules.report import Ref, Step
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.squads import Squad


class Fight(Record):
    id: str  # its key, which tells it from any other between the same squads
    sides: tuple[SquadLink, SquadLink]  # the attacker first
    range: float | None  # None where the tabletop gives it
    rounds_taken: int = 0  # by both sides together

    def is_between(self, one: Squad, other: Squad) -> bool:
        return any(a.matches(one) and b.matches(other) for a, b in (self.sides, self.sides[::-1]))


FIGHTS = RecordKind("warstrike.fight", TypeAdapter(Fight))


class Ending(Enum):
    WIPED_OUT = auto()
    BROKE = auto()
    WITHDREW = auto()
    STALEMATE = auto()
    REMOVED = auto()


class FightEnded(Step):
    winner: Ref
    loser: Ref
    ending: Ending


def open_fights(game: Game) -> list[Fight]:
    """In the order of their sides' names."""
    fights = game.records.table(FIGHTS).seen_by(game.actor)
    return sorted(fights, key=lambda fight: sorted(fold(side.name) for side in fight.sides))


def leave_fights(game: Game, squad: Squad, ending: Ending) -> None:
    """The squad loses every assault that it is in."""
    for fight in open_fights(game):
        for side, enemy in (fight.sides, fight.sides[::-1]):
            if side.leads_to(squad):
                del game.records.table(FIGHTS)[fight.id]
                game.report.add(FightEnded(enemy.ref, squad.ref, ending))
                break

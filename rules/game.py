"""What every rule is handed: the records, the dice, the report, and who is acting."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from rules.audience import Viewer
from rules.dice.source import Dice
from rules.records import Record, RecordKind, Records
from rules.report import Report


class Clock(Record):
    turn: int = 1


CLOCK = RecordKind("clock", TypeAdapter(Clock))


@dataclass(frozen=True)
class Game:
    """One channel's game, for the length of one command."""

    records: Records
    dice: Dice
    actor: Viewer
    report: Report = field(default_factory=Report)
    personal: Records = field(default_factory=Records)  # the actor's own, the same in every channel

    @property
    def turn(self) -> int:
        return self.records.table(CLOCK).get("", Clock()).turn

    def next_turn(self) -> None:
        self.records.table(CLOCK)[""] = Clock(turn=self.turn + 1)

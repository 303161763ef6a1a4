"""How far the turn has come."""

from enum import StrEnum

from pydantic import Field, TypeAdapter

from rules.battletech.state.battle import Battle
from rules.records import ONLY, Record, RecordKind


class Phase(StrEnum):
    DEPLOYMENT = "deployment"  # only in a sequence
    TARGETING = "targeting"
    MOVEMENT = "movement"
    OFF_BOARD = "off-board attack"  # in a sequence, its shells land with the weapon attacks
    WEAPONS = "weapon attack"
    PHYSICAL = "physical attack"
    HEAT = "heat"

    @property
    def following(self) -> "Phase":
        return _IN_ORDER[_IN_ORDER.index(self) + 1]

    def is_after(self, other: "Phase") -> bool:
        return _IN_ORDER.index(self) > _IN_ORDER.index(other)


_IN_ORDER = list(Phase)


class Progress(Record):
    phase: Phase = Phase.TARGETING
    # In a started game: the phase that the latest attacks to be rolled belong to.
    rolled: Phase | None = None
    # In a sequence:
    begun: bool = False
    movers: list[str] | None = None  # the units that were in view when the moving began
    places: list[str] = Field(default_factory=list)  # a team for each move left in this exchange
    moving: str | None = None  # a unit whose move was interrupted, and is not over
    standing: list[str] = Field(default_factory=list)  # teams that make only their queued moves

    def is_past(self, phase: Phase) -> bool:
        """Whether an order that belongs to that phase comes too late."""
        return self.phase.is_after(phase) or self.has_rolled(phase)

    def has_rolled(self, phase: Phase) -> bool:
        return self.rolled is not None and not phase.is_after(self.rolled)


PROGRESS = RecordKind("battletech.progress", TypeAdapter(Progress))


def progress_of(battle: Battle) -> Progress:
    """To read. `changing` gives the one to write to."""
    return battle.game.records.only(PROGRESS) or Progress()


def changing(battle: Battle) -> Progress:
    return battle.game.records.table(PROGRESS).setdefault(ONLY, Progress())


def current_phase(battle: Battle) -> Phase:
    return progress_of(battle).phase

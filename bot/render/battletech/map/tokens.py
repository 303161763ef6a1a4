"""A unit, as the map shows it."""

from typing import NamedTuple, Self

from bot.render.battletech.sheet.words import whereabouts
from rules.audience import EVERYONE
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units import Troops, Unit
from rules.battletech.units.base import Piloted
from rules.battletech.units.this_turn import MOVED, Mode
from rules.frozen import immutable


class Status(NamedTuple):
    """What a counter shows of its unit."""

    destroyed: bool = False
    prone: bool = False
    heat: int = 0  # once it is enough to slow the unit
    moved: Mode | None = None
    attacked: bool = False

    @classmethod
    def of(cls, unit: Unit, rules: Ruleset) -> Self:
        if unit.withdrew:
            return cls()
        if unit.destroyed:
            return cls(destroyed=True)
        heat = unit.heat if isinstance(unit, Piloted) else 0
        return cls(
            prone=unit.prone,
            heat=heat if rules.heat.mp.at(heat, 0) else 0,
            moved=unit.turn.mode,
            attacked=bool(unit.turn.fired) or unit.turn.fought,
        )

    @property
    def words(self) -> list[str]:
        words = (
            self.destroyed and "destroyed",
            self.prone and "prone",
            self.heat and f"heat {self.heat}",
            self.moved and MOVED[self.moved],
            self.attacked and "attacked",
        )
        return [word for word in words if word]


@immutable
class Token:
    number: int
    name: str
    team: str
    hex: Hex | None
    facing: Direction | None  # troops and wrecks have none
    status: Status
    place: str  # in a word or two
    whereabouts: str

    @classmethod
    def of(cls, number: int, unit: Unit, rules: Ruleset) -> Self:
        nowhere = "aboard" if unit.aboard else "withdrawn" if unit.withdrew else "unplaced"
        return cls(
            number=number,
            name=unit.name if unit.audience == EVERYONE else f"{unit.name} (hidden)",
            team=unit.team or "",
            hex=unit.hex,
            facing=None if isinstance(unit, Troops) or unit.destroyed else unit.facing,
            status=Status.of(unit, rules),
            place=str(unit.hex or ("off-board" if unit.offboard else nowhere)),
            whereabouts=whereabouts(unit),
        )

    @property
    def description(self) -> str:
        name = f"{self.name} of team {self.team}" if self.team else self.name
        return ", ".join([name, *self.status.words, self.whereabouts])

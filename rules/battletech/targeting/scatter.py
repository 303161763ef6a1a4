"""The fall of a shot that is aimed at a hex, before anyone is told of it."""

from dataclasses import dataclass

from rules.battletech.artillery.steps import Scattered
from rules.battletech.grid.hexes import Hex
from rules.dice.checks import Check
from rules.dice.source import Roll


@dataclass(frozen=True)
class Fall:
    aim: Hex | None
    check: Check | None = None  # None if it could not miss
    scatter: Scattered | None = None

    @property
    def hex(self) -> Hex | None:
        return self.scatter.hex if self.scatter else self.aim

    @property
    def rolls(self) -> list[Roll]:
        check, scatter = self.check, self.scatter
        astray = (scatter.direction_roll, scatter.distance_roll) if scatter else ()
        return [roll for roll in (check.roll if check else None, *astray) if roll]

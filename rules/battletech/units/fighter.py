"""The record sheet of an aerospace or conventional fighter."""

from typing import Annotated, Literal

from rules.battletech.design.designs import FighterDesign, Kind
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import Piloted
from rules.records import AS_DIGEST, by_digest

FATAL_SYSTEM_HITS = 3


class Fighter(Piloted):
    """Its criticals are the names of its systems, such as `Fire Control`."""

    kind: Literal[Kind.FIGHTER] = Kind.FIGHTER
    design: Annotated[FighterDesign, by_digest(FighterDesign), AS_DIGEST]
    si: int

    @property
    def flies(self) -> bool:
        return True

    @property
    def heat_sinks(self) -> int:
        return max(0, self.design.heat_sinks - self.criticals.count("Heat Sink"))

    @property
    def cooling(self) -> int:
        return self.heat_sinks * (2 if self.design.double_sinks else 1)

    def threshold(self, location: str) -> int:
        return -(-self.design.armor[location] // 10)

    def walking_mp(self, rules: Ruleset) -> int:
        lost = self.criticals.count("Engine") * rules.criticals.fighter_engine_thrust
        return max(0, self.design.mp - lost)

"""The record sheet of an aerospace or conventional fighter."""

from typing import Annotated, ClassVar, Literal

from rules.battletech.design.designs import FighterDesign, Kind
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import Modifiers, Piloted
from rules.battletech.units.critical_hits import System
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Lasting
from rules.records import AS_DIGEST, by_digest

FATAL_SYSTEM_HITS = 3


class Fighter(Piloted):
    prone: ClassVar[bool] = False

    kind: Literal[Kind.FIGHTER] = Kind.FIGHTER
    design: Annotated[FighterDesign, by_digest(FighterDesign), AS_DIGEST]
    si: Lasting[int]

    @property
    def fatal_damage(self) -> Fate | None:
        if self.si == 0:
            return Fate(Loss.AIRFRAME)
        return Fate(Loss.ENGINE) if self.system_hits(System.ENGINE) >= FATAL_SYSTEM_HITS else None

    @property
    def has_heat_scale(self) -> bool:
        return not self.design.conventional

    @property
    def flies(self) -> bool:
        return True

    @property
    def heat_sinks(self) -> int:
        return max(0, self.design.heat_sinks - self.system_hits(System.HEAT_SINK))

    @property
    def cooling(self) -> int:
        return self.heat_sinks * (2 if self.design.double_sinks else 1)

    def threshold(self, location: str) -> int:
        return -(-self.design.armor[location] // 10)

    def walking_mp(self, rules: Ruleset) -> int:
        lost = self.system_hits(System.ENGINE) * rules.criticals.fighter_engine_thrust
        return max(0, self.design.mp - lost)

    def cannot_fire(self, rules: Ruleset, turn: int) -> str | None:
        lost = self.system_hits(System.FIRE_CONTROL) >= FATAL_SYSTEM_HITS
        return super().cannot_fire(rules, turn) or ("has lost its fire control" if lost else None)

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:
        figures = rules.criticals
        sensors = (0, *figures.fighter_sensors)[: self.system_hits(System.SENSORS) + 1][-1]
        return [
            *super().attack_modifiers(rules, weapon, depth),
            ("sensors", sensors),
            ("fire control", figures.fighter_fire_control * self.system_hits(System.FIRE_CONTROL)),
        ]

"""Who or what is behind an attack."""

from dataclasses import replace
from typing import Self

from rules.battletech.units.base import BaseUnit
from rules.frozen import immutable


@immutable
class AttackSource:
    means: str  # a weapon, a round, a kind of physical attack, or mines
    name: str = ""  # as everyone was told it, which for a hidden gun is only its kind
    unit: str | None = None  # an id. Mines and attackers on paper have none.
    team: str | None = None
    hidden: bool = False

    @classmethod
    def of(cls, unit: BaseUnit | None, means: str) -> Self:
        if unit is None:
            return cls(means=means)
        return cls(means=means, name=unit.name, unit=unit.id, team=unit.team)

    def in_public(self) -> Self:
        return replace(self, unit=None, team=None) if self.hidden else self

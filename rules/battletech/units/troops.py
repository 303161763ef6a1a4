"""The record sheets of infantry and battle armor."""

from typing import Annotated, Literal

from rules.battletech.designs import BattleArmorDesign, InfantryDesign, Kind
from rules.battletech.ruleset import Ruleset
from rules.battletech.units.base import BaseUnit
from rules.records import AS_DIGEST, by_digest


class Infantry(BaseUnit):
    kind: Literal[Kind.INFANTRY] = Kind.INFANTRY
    design: Annotated[InfantryDesign, by_digest(InfantryDesign), AS_DIGEST]
    troopers: int
    dug_in: bool = False
    wounds: int = 0  # those that an ejected warrior brought along

    @property
    def flies(self) -> bool:
        return self.design.motion == "vtol"

    def running_mp(self, rules: Ruleset) -> int:
        return self.walking_mp(rules)


class BattleArmor(BaseUnit):
    kind: Literal[Kind.BATTLE_ARMOR] = Kind.BATTLE_ARMOR
    design: Annotated[BattleArmorDesign, by_digest(BattleArmorDesign), AS_DIGEST]

    @property
    def flies(self) -> bool:
        return self.design.motion == "vtol"

    @property
    def fireproof(self) -> bool:
        return self.design.fire_resistant

    @property
    def suits(self) -> list[int]:
        """The numbers of those still alive."""
        return [int(suit) for suit, alive in self.structure.items() if alive]

    @property
    def troopers(self) -> int:
        return len(self.suits)

    def running_mp(self, rules: Ruleset) -> int:
        return self.walking_mp(rules)

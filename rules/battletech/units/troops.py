"""The record sheets of infantry and battle armor."""

from typing import Annotated, Literal

from rules.battletech.design.designs import BattleArmorDesign, InfantryDesign, Kind
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import BaseUnit
from rules.records import AS_DIGEST, by_digest

WIPED_OUT = "wiped out"


class _Footsoldiers(BaseUnit):
    design: InfantryDesign | BattleArmorDesign
    carrier: str | None = None  # the id of the vehicle that it rides in

    @property
    def flies(self) -> bool:
        return self.design.motion == "vtol"

    @property
    def aboard(self) -> bool:
        return self.carrier is not None

    def place(self, hex_: Hex | None = None, offboard: Offboard | None = None) -> None:
        super().place(hex_, offboard)
        self.carrier = None

    def out_of_action(self, turn: int) -> str | None:
        return super().out_of_action(turn) or ("is aboard a vehicle" if self.aboard else None)

    def running_mp(self, rules: Ruleset) -> int:
        return self.walking_mp(rules)


class Infantry(_Footsoldiers):
    kind: Literal[Kind.INFANTRY] = Kind.INFANTRY
    design: Annotated[InfantryDesign, by_digest(InfantryDesign), AS_DIGEST]
    troopers: int
    dug_in: bool = False
    wounds: int = 0  # those that an ejected warrior brought along


class BattleArmor(_Footsoldiers):
    kind: Literal[Kind.BATTLE_ARMOR] = Kind.BATTLE_ARMOR
    design: Annotated[BattleArmorDesign, by_digest(BattleArmorDesign), AS_DIGEST]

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

"""The record sheets of infantry and battle armor."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from rules.battletech.design.designs import BattleArmorDesign, InfantryDesign, Kind
from rules.battletech.design.traits import Trait
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import DESTROYED, BaseUnit, Modifiers, WeaponFault
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Lasting, Particular
from rules.records import AS_DIGEST, by_digest

_LEAST_CREW = 2


class Berth(StrEnum):
    """How troops go with another unit."""

    INSIDE = "inside"
    RIDING = "riding"
    SWARMING = "swarming"


class _Footsoldiers(BaseUnit):
    prone: ClassVar[bool] = False

    design: InfantryDesign | BattleArmorDesign
    carrier: Particular[str | None] = None  # the id of the unit that it is in or on
    berth: Particular[Berth] = Berth.INSIDE

    @property
    def flies(self) -> bool:
        return self.design.motion == "vtol"

    @property
    def survives_water(self) -> bool:
        return self.design.motion in ("hover", "umu")

    @property
    def aboard(self) -> bool:
        return self.carrier is not None

    @property
    def rides(self) -> bool:
        return self.aboard and self.berth is Berth.RIDING

    @property
    def swarms(self) -> bool:
        return self.aboard and self.berth is Berth.SWARMING

    @property
    def how_carried(self) -> str:
        """In words that follow "is"."""
        return "aboard a vehicle" if self.berth is Berth.INSIDE else f"{self.berth} another unit"

    def place(self, hex_: Hex | None = None, offboard: Offboard | None = None) -> None:
        super().place(hex_, offboard)
        self.carrier, self.berth = None, Berth.INSIDE

    def out_of_action(self, turn: int) -> str | None:
        return super().out_of_action(turn) or (f"is {self.how_carried}" if self.aboard else None)

    def running_mp(self, rules: Ruleset) -> int:
        return self.walking_mp(rules)

    def movement_modifiers(self, rules: Ruleset) -> Modifiers:  # noqa: ARG002
        """Troops shoot no worse for having moved."""
        return []


class Infantry(_Footsoldiers):
    kind: Literal[Kind.INFANTRY] = Kind.INFANTRY
    design: Annotated[InfantryDesign, by_digest(InfantryDesign), AS_DIGEST]
    troopers: Lasting[int]
    dug_in: bool = False
    wounds: Lasting[int] = 0  # those that an ejected warrior brought along

    @property
    def on_foot(self) -> bool:
        return self.design.troopers == 1

    @property
    def fatal_damage(self) -> Fate | None:
        return None if self.troopers else Fate(Loss.WIPED_OUT)

    def field_guns(self, rules: Ruleset) -> dict[int, int]:
        """The crew that each needs, by item."""
        crews = rules.troops.crews
        return {
            item: crews.get(weapon.key, _LEAST_CREW)
            for item, weapon in self.weapons(rules).items()
            if not (weapon.small_arms or weapon.designates)
        }

    def weapon_fault(self, rules: Ruleset, turn: int, weapon: int) -> WeaponFault | None:
        why = self._kept_from_firing(rules, weapon)
        return super().weapon_fault(rules, turn, weapon) or (WeaponFault(why) if why else None)

    def _kept_from_firing(self, rules: Ruleset, weapon: int) -> str | None:
        """Those who are left crew the first guns. They fire these or their small arms."""
        guns, weapons = self.field_guns(rules), self.weapons(rules)
        if weapon not in guns:
            is_busy = weapons[weapon].small_arms and guns.keys() & self.turn.fired
            return "cannot fire in the same turn as the field guns" if is_busy else None
        crew = sum(crew for gun, crew in guns.items() if gun <= weapon and self.works(gun))
        if self.troopers < min(crew, self.design.troopers):
            return "has too few troopers left to crew it"
        if self.turn.mp:
            return "cannot fire in a turn in which its platoon moves"
        if any(weapons[item].small_arms for item in self.turn.fired if item in weapons):
            return "cannot fire in the same turn as the small arms"
        return None

    def target_modifiers(self, rules: Ruleset) -> Modifiers:
        alone = rules.to_hit.target_on_foot if self.on_foot else 0
        return [("warrior on foot", alone), *super().target_modifiers(rules)]


class BattleArmor(_Footsoldiers):
    kind: Literal[Kind.BATTLE_ARMOR] = Kind.BATTLE_ARMOR
    design: Annotated[BattleArmorDesign, by_digest(BattleArmorDesign), AS_DIGEST]

    @property
    def fireproof(self) -> bool:
        return self.has(Trait.FIRE_RESISTANT_ARMOR)

    @property
    def suits(self) -> list[int]:
        """The numbers of those still alive."""
        return [int(suit) for suit, alive in self.structure.items() if alive]

    def points_left(self, suit: int) -> int:
        """The damage that would kill one."""
        return self.armor[str(suit)] + self.structure[str(suit)]

    @property
    def troopers(self) -> int:
        return len(self.suits)

    @property
    def fatal_damage(self) -> Fate | None:
        return None if self.suits else Fate(Loss.WIPED_OUT)

    def weapon_fault(self, rules: Ruleset, turn: int, weapon: int) -> WeaponFault | None:
        """What one trooper carries is lost with that trooper."""
        if self.structure.get(self.design.items[weapon].location) == 0:
            return DESTROYED
        return super().weapon_fault(rules, turn, weapon)

    def target_modifiers(self, rules: Ruleset) -> Modifiers:
        suited = "battle armor", rules.to_hit.target_battle_armor
        return [suited, *super().target_modifiers(rules)]

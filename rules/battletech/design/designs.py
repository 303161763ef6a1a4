"""Designs: the part of a record sheet that play never changes."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from rules.battletech.design.traits import Trait
from rules.frozen import Document, Frozen


class Kind(StrEnum):
    MECH = "mech"
    VEHICLE = "vehicle"
    VTOL = "vtol"
    FIGHTER = "fighter"
    INFANTRY = "infantry"
    BATTLE_ARMOR = "battle-armor"


INFANTRY_KINDS = (Kind.INFANTRY, Kind.BATTLE_ARMOR)


class Part(StrEnum):
    """What an item is, as far as the rules care."""

    ENGINE = "engine"
    GYRO = "gyro"
    COCKPIT = "cockpit"
    SENSORS = "sensors"
    LIFE_SUPPORT = "life-support"
    SHOULDER = "shoulder"
    UPPER_ARM = "upper-arm"
    LOWER_ARM = "lower-arm"
    HAND = "hand"
    HIP = "hip"
    UPPER_LEG = "upper-leg"
    LOWER_LEG = "lower-leg"
    FOOT = "foot"
    HEAT_SINK = "heat-sink"
    JUMP_JET = "jump-jet"
    WEAPON = "weapon"
    AMMO = "ammo"
    CASE = "case"
    CASE_II = "case-ii"
    FILLER = "filler"  # takes slots but cannot be hit, as endo steel does
    EQUIPMENT = "equipment"  # without a trait, it does not matter in a ground battle
    UNKNOWN = "unknown"


class Item(Frozen):
    """One piece of equipment, however many slots it fills."""

    name: str  # `Engine`, `Medium Laser`, `LRM 20 ammo`; an unknown item's is as the file has it
    part: Part
    location: str  # for a split weapon, the location that decides where it can fire
    rear: bool = False
    turreted: bool = False  # in a sponson, or in a 'Mech's turret
    weapon: str | None = None  # the key of the weapon that this is, feeds or doubles as
    shots: int = 0  # in a full bin, or 1 for a one-shot launcher
    munition: str | None = None  # in lower case, such as `homing`, `inferno` or `cluster`
    trait: Trait | None = None


class Slot(Frozen):
    item: int  # an index into the design's items
    armored: bool = False  # shrugs off its first critical hit


class BaseDesign(Document):
    chassis: str
    model: str = ""
    clan: bool = False
    tons: float = 0
    mp: int = 0  # walking or cruising MP, or safe thrust
    jump_mp: int = 0
    armor: dict[str, int] = Field(default_factory=dict)
    structure: dict[str, int] = Field(default_factory=dict)
    items: tuple[Item, ...] = ()
    built_with: tuple[Trait, ...] = ()  # kinds of armor, engine and the like, which no hit ends
    unmodeled: tuple[str, ...] = ()  # the names of those kinds that have no rule
    warnings: tuple[str, ...] = ()  # sentences on what is odd in its file

    @property
    def name(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @cached_property
    def by_part(self) -> Mapping[Part, Mapping[int, Item]]:
        """The items of each part, by index."""
        numbered = list(enumerate(self.items))
        return {part: {n: item for n, item in numbered if item.part is part} for part in Part}

    @cached_property
    def item_traits(self) -> Mapping[int, Trait]:
        """By index, for each item that has one."""
        return {n: item.trait for n, item in enumerate(self.items) if item.trait}

    @cached_property
    def traits(self) -> Sequence[Trait]:
        """All that it is built with or carries. Most designs have none."""
        return list(dict.fromkeys([*self.built_with, *self.item_traits.values()]))

    @cached_property
    def bins(self) -> Mapping[str | None, Sequence[int]]:
        """By the weapon that they feed."""
        found: dict[str | None, list[int]] = {}
        for index, item in self.by_part[Part.AMMO].items():
            found.setdefault(item.weapon, []).append(index)
        return found

    @cached_property
    def weapon_keys(self) -> Mapping[int, str]:
        """By index, for each item that is a weapon or doubles as one."""
        numbered = enumerate(self.items)
        return {
            n: item.weapon for n, item in numbered if item.weapon and item.part is not Part.AMMO
        }

    @property
    def unknown(self) -> list[str]:
        return list(dict.fromkeys(item.name for item in self.items if item.part is Part.UNKNOWN))


class MechDesign(BaseDesign):
    """Locations: HD CT LT RT, then LA RA LL RL or FLL FRL RLL RRL. Rear armor: CTR LTR RTR.

    The engine, the gyro, the sensors and the life support are one item each.
    """

    kind: Literal[Kind.MECH] = Kind.MECH
    quad: bool = False
    slots: dict[str, tuple[Slot | None, ...]]
    heat_sinks: int  # those in the engine included
    double_sinks: bool = False
    case: tuple[str, ...] = ()  # locations with CASE, a Clan 'Mech's unwritten CASE included
    case_ii: tuple[str, ...] = ()

    @cached_property
    def locations_of(self) -> Mapping[int, set[str]]:
        """Where each item has a slot, by its index."""
        found: dict[int, set[str]] = {index: set() for index in range(len(self.items))}
        for location, slots in self.slots.items():
            for slot in filter(None, slots):
                found[slot.item].add(location)
        return found


class VehicleDesign(BaseDesign):
    """Locations: front, left, right, rear, and perhaps turret, front-turret and rotor.

    A superheavy has rear-left and rear-right as well. Items may also lie in `body`.
    """

    kind: Literal[Kind.VEHICLE, Kind.VTOL] = Kind.VEHICLE
    motion: str  # tracked, wheeled, hover, vtol, wige, naval, hydrofoil, submarine or rail
    fusion: bool = False
    case: bool = False


class FighterDesign(BaseDesign):
    """Locations: nose, left-wing, right-wing, aft. Items may also lie in `body`."""

    kind: Literal[Kind.FIGHTER] = Kind.FIGHTER
    conventional: bool = False
    si: int
    heat_sinks: int = 0
    double_sinks: bool = False


class InfantryDesign(BaseDesign):
    """A platoon has no locations. Its field guns, and any TAG, lie in `body`."""

    kind: Literal[Kind.INFANTRY] = Kind.INFANTRY
    motion: str = "leg"
    troopers: int


class SuitClass(StrEnum):
    LIGHT = "light"  # and exoskeletons
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"


class BattleArmorDesign(BaseDesign):
    """Locations are the suits, from `1`, each with 1 structure for its trooper.

    What every suit carries is listed once, in `body`.
    """

    kind: Literal[Kind.BATTLE_ARMOR] = Kind.BATTLE_ARMOR
    motion: str = "leg"
    weight: SuitClass | None = None  # None if it is not known
    quad: bool = False
    body_weapons: tuple[str, ...] = ()  # the keys of those that are known not to be on an arm


Design = Annotated[
    MechDesign | VehicleDesign | FighterDesign | InfantryDesign | BattleArmorDesign,
    Field(discriminator="kind"),
]

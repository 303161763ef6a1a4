"""The ground of one hex: its level, and any mix of terrain."""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from pydantic import Field

from rules.battletech.grid.hexes import Direction
from rules.frozen import Frozen

MOST_LEVELS = 100  # above or below level 0, and of depth or height
MOST_CF = 9999
USUAL_TREES = 2  # levels high

Exits = tuple[Direction, ...]  # the hexsides that a road, a bridge or a building crosses


class Terrain(StrEnum):
    CLEAR = "clear"
    PAVEMENT = "pavement"
    LIGHT_WOODS = "light-woods"
    HEAVY_WOODS = "heavy-woods"
    ULTRA_HEAVY_WOODS = "ultra-heavy-woods"
    LIGHT_JUNGLE = "light-jungle"
    HEAVY_JUNGLE = "heavy-jungle"
    ULTRA_HEAVY_JUNGLE = "ultra-heavy-jungle"
    ROUGH = "rough"
    ULTRA_ROUGH = "ultra-rough"
    RUBBLE = "rubble"
    ULTRA_RUBBLE = "ultra-rubble"
    SWAMP = "swamp"
    MUD = "mud"
    SAND = "sand"
    THIN_SNOW = "thin-snow"
    DEEP_SNOW = "deep-snow"
    ICE = "ice"
    FORTIFIED = "fortified"
    IMPASSABLE = "impassable"
    WATER = "water"
    DEEP_WATER = "deep-water"
    VERY_DEEP_WATER = "very-deep-water"
    BUILDING = "building"
    ROAD = "road"
    BRIDGE = "bridge"


WATER_BY_DEPTH = (Terrain.WATER, Terrain.DEEP_WATER, Terrain.VERY_DEEP_WATER)  # from depth 1
TREES = (
    Terrain.LIGHT_WOODS,
    Terrain.HEAVY_WOODS,
    Terrain.ULTRA_HEAVY_WOODS,
    Terrain.LIGHT_JUNGLE,
    Terrain.HEAVY_JUNGLE,
    Terrain.ULTRA_HEAVY_JUNGLE,
)
FEATURES = (Terrain.ROAD, Terrain.BRIDGE, Terrain.BUILDING)  # which have exits
SURFACES = frozenset(Terrain) - {Terrain.CLEAR, *WATER_BY_DEPTH, *FEATURES}


class BuildingType(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    HARDENED = "hardened"


class Building(Frozen):
    """One hex of a building. Damage lowers its CF, and never changes its type."""

    type: BuildingType = BuildingType.MEDIUM
    height: int = Field(default=1, ge=0, le=MOST_LEVELS)
    cf: int = Field(ge=1, le=MOST_CF)
    exits: Exits = ()  # toward the rest of the same building


class Bridge(Frozen):
    deck: int = Field(default=0, ge=0, le=MOST_LEVELS)  # levels above the hex's own
    cf: int = Field(ge=1, le=MOST_CF)
    exits: Exits = ()


class Ground(Frozen):
    """A hex's level is the height of its ground, or of its water's surface."""

    level: int = Field(default=0, ge=-MOST_LEVELS, le=MOST_LEVELS)
    surface: tuple[Terrain, ...] = ()  # the terrain that no other field stands for
    trees: int = Field(default=USUAL_TREES, ge=1, le=MOST_LEVELS)  # the height of any that it has
    depth: int = Field(default=0, ge=0, le=MOST_LEVELS)
    building: Building | None = None
    road: Exits | None = None
    bridge: Bridge | None = None
    # A road or a bridge whose board gave it no exits, so that a sheet beside it can add to them.
    open_ended: tuple[Terrain, ...] = ()

    @cached_property
    def terrain(self) -> tuple[Terrain, ...]:
        """All that is in the hex."""
        present = {
            WATER_BY_DEPTH[min(self.depth, len(WATER_BY_DEPTH)) - 1]: self.depth > 0,
            Terrain.BUILDING: self.building is not None,
            Terrain.ROAD: self.road is not None,
            Terrain.BRIDGE: self.bridge is not None,
        }
        found = (*self.surface, *(terrain for terrain, is_here in present.items() if is_here))
        return found or (Terrain.CLEAR,)

    @cached_property
    def built(self) -> Building | Bridge | None:
        """Its building, or else its bridge."""
        return self.building or self.bridge

    @property
    def is_open_water(self) -> bool:
        """With no deck or building over it."""
        return self.depth > 0 and not self.built

    @property
    def has_trees(self) -> bool:
        return any(terrain in TREES for terrain in self.surface)

    @property
    def height(self) -> int:
        """Of its building, or else of its bridge's deck, or else of its trees."""
        if self.building:
            return self.building.height
        return self.bridge.deck if self.bridge else self.trees * self.has_trees

    @property
    def floor(self) -> int:
        """The level of the ground, under any water."""
        return self.level - self.depth

    @property
    def solid_top(self) -> int:
        return self.level + (self.building.height if self.building else 0)

    @property
    def cf(self) -> int:
        """Of its building, if it has one."""
        return self.building.cf if self.building else 0

    @cached_property
    def exits(self) -> Mapping[Terrain, Exits]:
        """Of each thing in it that has them."""
        exits = {
            Terrain.ROAD: self.road,
            Terrain.BRIDGE: self.bridge.exits if self.bridge else None,
            Terrain.BUILDING: self.building.exits if self.building else None,
        }
        return {feature: sides for feature, sides in exits.items() if sides is not None}

    def with_exits(self, feature: Terrain, sides: Iterable[Direction]) -> Self:
        exits = tuple(sorted({*sides}, key=lambda side: side.bearing))
        if exits == self.exits[feature]:
            return self
        if feature is Terrain.ROAD:
            return self.but(road=exits)
        return self.but(**{feature: getattr(self, feature).model_copy(update={"exits": exits})})

    def footing(self, elevation: int, story: int, *, under_bridge: bool, wades: bool) -> int:
        """The level at which a unit stands or flies. One that does not wade floats or sinks."""
        if elevation:
            return self.level + elevation
        if self.bridge and not under_bridge:
            return self.level + self.bridge.deck
        if self.building:
            return self.level + min(story, self.building.height)
        return self.floor if wades else self.level

    def but(self, **changes: Any) -> Self:
        """The same ground with some fields changed."""
        return type(self)(**{name: getattr(self, name) for name in Ground.model_fields} | changes)

    def with_surface(self, *, add: Iterable[Terrain] = (), remove: Iterable[Terrain] = ()) -> Self:
        surface = {*self.surface}.difference(remove).union(add)
        return self.but(surface=tuple(terrain for terrain in Terrain if terrain in surface))


CLEAR_GROUND = Ground()


def usual_trees(surface: Collection[Terrain]) -> int:
    """How high the trees of a hex are, if nobody says."""
    ultra_heavy = Terrain.ULTRA_HEAVY_WOODS in surface or Terrain.ULTRA_HEAVY_JUNGLE in surface
    return USUAL_TREES + ultra_heavy

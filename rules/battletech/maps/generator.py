"""Maps from a seed. Each is the same after a half turn, so that no edge has the better of it."""

import heapq
import math
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from pydantic import TypeAdapter

import data
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Bridge, Building, Ground, Terrain
from rules.battletech.maps.hex_map import HexMap
from rules.battletech.maps.places import FIRST
from rules.battletech.maps.sheets import LaidSheet, half_turned, opposite
from rules.frozen import Frozen

_DETOUR = 6  # the steps that a lane will go out of its way to spare a hex of terrain or a slope
_WINDING = 2  # the most that chance adds to the length of a step
_BRIDGE_CF = 150  # which bears any one unit
_RIVER_BEND = 0.35  # the chance that it turns in a hex
_RIVER_WIDENS = 0.5
_PLOTS = 16  # that are looked at for a building
_SITES = 4  # that are looked at for a patch; with more, patches lie more evenly


class _Layer(Frozen):
    """What the heart of a patch is made of. The first layer of a patch is the whole of it."""

    share: float = 1
    level: int = 0
    depth: int = 0
    surface: tuple[Terrain, ...] = ()


class _Patches(Frozen):
    pairs: float  # to a mapsheet, as each patch has its mirror
    hexes: tuple[int, int]  # from, to
    layers: tuple[_Layer, ...]


class _Buildings(Frozen):
    pairs: float
    hexes: tuple[int, int]
    heights: tuple[int, int]
    building: Building


class Landscape(Frozen):
    river: bool = False
    roads: bool = False  # from north to south
    cross_streets: bool = False  # from west to east
    patches: tuple[_Patches, ...]
    buildings: tuple[_Buildings, ...] = ()


class Recipe(NamedTuple):
    kind: str
    sheets: Hex  # across and down
    sheet: Hex  # the size of one
    seed: int


@cache
def landscapes() -> Mapping[str, Landscape]:
    figures = data.read("battletech/maps/landscapes.toml")
    return TypeAdapter(dict[str, Landscape]).validate_python(figures)


def generate(recipe: Recipe) -> LaidSheet:
    """Any ground unit can cross it both ways, along lanes that climb a level at a time."""
    size = Hex(recipe.sheets.column * recipe.sheet.column, recipe.sheets.row * recipe.sheet.row)
    chance = random.Random(f"{recipe.kind} {recipe.seed}")  # noqa: S311 - scenery, and no die
    drafts = (_Draft(size, math.prod(recipe.sheets), chance) for _ in count())
    draft = next(draft for draft in drafts if draft.draw(landscapes()[recipe.kind]))
    return LaidSheet(HexMap.of(draft.hexes, sheet=recipe.sheet), draft.area)


class _Draft:
    """One try at a map. Whatever is put in a hex is put in the opposite hex too."""

    def __init__(self, size: Hex, sheets: int, chance: random.Random) -> None:
        self.area = Area(FIRST, size)
        self.hexes = dict.fromkeys(self.area.hexes(), CLEAR_GROUND)
        self._size, self._sheets, self._chance = size, sheets, chance
        self._lanes: set[Hex] = set()
        # Forces are set up along the edges, so lakes and buildings keep away from them.
        self._inland = Area(Hex(2, 3), Hex(size.column - 1, size.row - 2))
        self._inland_hexes = list(self._inland.hexes())

    def draw(self, landscape: Landscape) -> bool:
        """False if its hills and water leave no way across."""
        if landscape.river:
            self._dig_river()
        for patches in landscape.patches:
            for _ in self._times(patches.pairs):
                self._spread(patches)
        if not self._open_lanes(landscape):
            return False
        for buildings in landscape.buildings:
            for _ in self._times(buildings.pairs):
                self._build(buildings)
        return True

    def _put(self, hex_: Hex, ground: Ground) -> None:
        self.hexes[hex_] = ground
        self.hexes[opposite(hex_, self._size)] = half_turned(ground)

    def _times(self, to_a_sheet: float) -> range:
        return range(math.floor(to_a_sheet * self._sheets + self._chance.random()))

    def _neighbors(self, hex_: Hex) -> Iterator[Hex]:
        return (other for other in map(hex_.step, Direction) if other in self.hexes)

    def _dig_river(self) -> None:
        """From the center to the west edge, and so to the east edge too."""
        middle = (self._size.row + 1) // 2
        hex_, way = Hex(self._size.column // 2, middle), Direction.NORTHWEST
        while hex_ in self.hexes:
            self._put(hex_, Ground(depth=self._chance.choice((1, 1, 2))))
            if self._chance.random() < _RIVER_WIDENS:
                self._put(hex_.step(Direction.SOUTH), Ground(depth=1))
            if abs(hex_.row - middle) > self._size.row // 8:
                way = Direction.NORTHWEST if hex_.row > middle else Direction.SOUTHWEST
            elif self._chance.random() < _RIVER_BEND:
                way = Direction.SOUTHWEST if way is Direction.NORTHWEST else Direction.NORTHWEST
            hex_ = hex_.step(way)

    def _grown(self, sites: Iterable[Hex], hexes: int, fits: Callable[[Hex], bool]) -> list[Hex]:
        """A rounded patch at the first site that fits, from its heart outward."""
        patch = list(islice(filter(fits, sites), 1))
        # A hex is in the rim once for each neighbor in the patch, which favors filling hollows.
        while 0 < len(patch) < hexes and (
            rim := [
                n for hex_ in patch for n in self._neighbors(hex_) if n not in patch and fits(n)
            ]
        ):
            patch.append(min(self._chance.choices(rim, k=2), key=patch[0].distance))
        return patch

    def _spread(self, patches: _Patches) -> None:
        wet = any(layer.depth for layer in patches.layers)

        def fits(hex_: Hex) -> bool:
            ground = self.hexes[hex_]
            if wet:
                return self._inland.holds(hex_) and not ground.level
            return not (ground.depth or ground.surface)

        sites = sorted(self._chance.sample(self._inland_hexes, _SITES), key=self._crowding)
        patch = self._grown(sites, self._chance.randint(*patches.hexes), fits)
        for layer in patches.layers:
            for hex_ in patch[: round(layer.share * len(patch))]:
                ground = self.hexes[hex_]
                level, depth = max(ground.level, layer.level), max(ground.depth, layer.depth)
                self._put(hex_, Ground(level=level, depth=depth, surface=layer.surface))

    def _crowding(self, site: Hex) -> int:
        return sum(self.hexes.get(hex_) is not CLEAR_GROUND for hex_ in site.within(2))

    def _open_lanes(self, landscape: Landscape) -> bool:
        """Each keeps to its half of the map, and has its mirror in the other."""
        columns, rows = self._size
        west = Area(Hex(3, 1), Hex(columns // 2 - 1, rows))
        north = Area(Hex(1, 3), Hex(columns, rows // 2 - 1))
        down = self._lane(west, Direction.SOUTH, paved=landscape.roads)
        return down and self._lane(north, Direction.SOUTHEAST, paved=landscape.cross_streets)

    def _lane(self, within: Area, toward: Direction, *, paved: bool) -> bool:
        """Clear the easiest way from one end of an area to the other. A road bridges water."""
        way = self._easiest_way(within, toward, over_water=paved)
        if not way:
            return False
        ends = [way[0].step(toward.turned(3)), *way, way[-1].step(toward)]
        for before, hex_, after in zip(ends, way, ends[2:], strict=False):
            ground = self.hexes[hex_].but(surface=())
            if paved:
                ground = _paved(ground, [hex_.direction_of(before), hex_.direction_of(after)])
            self._put(hex_, ground)
            self._lanes |= {hex_, opposite(hex_, self._size)}
        return True

    def _easiest_way(self, within: Area, toward: Direction, *, over_water: bool) -> list[Hex]:
        axis = Hex._fields.index("row" if toward is Direction.SOUTH else "column")
        lengths = {
            hex_: 1 + _WINDING * self._chance.random() + _DETOUR * bool(g.surface or g.depth)
            for hex_, g in self.hexes.items()
            if within.holds(hex_) and (over_water or not g.depth)
        }
        ways = sorted((lengths[hex_], [hex_]) for hex_ in lengths if hex_[axis] == 1)
        while ways:
            length, way = heapq.heappop(ways)
            if lengths.pop(way[-1], None) is None:
                continue
            if way[-1][axis] == within.last[axis]:
                return way
            for hex_ in self._neighbors(way[-1]):
                climb = abs(self.hexes[hex_].level - self.hexes[way[-1]].level)
                if hex_ in lengths and climb <= 1:
                    heapq.heappush(ways, (length + lengths[hex_] + _DETOUR * climb, [*way, hex_]))
        return []

    def _build(self, buildings: _Buildings) -> None:
        """Near a lane, and in the west, so that it does not meet its own mirror."""

        def fits(hex_: Hex) -> bool:
            free = self.hexes[hex_] == CLEAR_GROUND and hex_ not in self._lanes
            return free and self._inland.holds(hex_) and hex_.column <= self._size.column // 2

        sites = sorted(self._chance.sample(self._inland_hexes, _PLOTS), key=self._remoteness)
        block = self._grown(sites, self._chance.randint(*buildings.hexes), fits)
        height = self._chance.randint(*buildings.heights)
        for hex_ in block:
            exits = tuple(side for side in Direction if hex_.step(side) in block)
            building = buildings.building.model_copy(update={"height": height, "exits": exits})
            self._put(hex_, Ground(building=building))

    def _remoteness(self, site: Hex) -> float:
        """From a lane and, for less, from the center."""
        near = self._lanes.intersection(site.within(2))
        across = site.distance(opposite(site, self._size)) / max(self._size)
        return min(map(site.distance, near), default=3) + 3 * across


def _paved(ground: Ground, sides: Sequence[Direction | None]) -> Ground:
    feature = Terrain.BRIDGE if ground.depth else Terrain.ROAD
    if feature not in ground.exits:
        ground = ground.but(bridge=Bridge(cf=_BRIDGE_CF)) if ground.depth else ground.but(road=())
    return ground.with_exits(feature, [*ground.exits[feature], *filter(None, sides)])

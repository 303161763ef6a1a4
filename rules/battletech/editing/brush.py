"""What `/hex set` does to the ground of one hex."""

import re
from typing import Self

from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import (
    SURFACES,
    TREES,
    WATER_BY_DEPTH,
    Bridge,
    Building,
    BuildingType,
    Exits,
    Ground,
    Terrain,
    usual_trees,
)
from rules.battletech.ruleset.model import Ruleset
from rules.frozen import immutable
from rules.names import exact, find
from rules.refusal import Refusal, quote

NO_EXITS = "none"

_SEPARATOR = re.compile(r"[,;&]|\band\b|(?=\+)|\s(?=-)", re.IGNORECASE)
_GRADES = (  # a hex has one of each at most
    TREES,
    WATER_BY_DEPTH,
    (Terrain.ROUGH, Terrain.ULTRA_ROUGH),
    (Terrain.RUBBLE, Terrain.ULTRA_RUBBLE),
    (Terrain.THIN_SNOW, Terrain.DEEP_SNOW),
)


@immutable
class Mix:
    """`light-woods, road` is all that a hex is to hold. `+road, -rough` changes what it holds."""

    added: tuple[Terrain, ...] = ()
    removed: tuple[Terrain, ...] = ()
    replaces: bool = True

    @classmethod
    def parse(cls, text: str) -> Self:
        entries = _entries(text)
        signed = [(entry[0], _terrain(entry.lstrip("+- "))) for entry in entries]
        added = tuple(dict.fromkeys(terrain for sign, terrain in signed if sign != "-"))
        for terrain in added:
            rivals = added if terrain is Terrain.CLEAR else _grades_of(terrain)
            if rival := next((each for each in added if each in rivals and each != terrain), None):
                raise Refusal(f"A hex cannot be both {terrain} and {rival}", "choose one")
        removed = tuple(terrain for sign, terrain in signed if sign == "-")
        return cls(added, removed, replaces=entries[0][0] not in "+-" or Terrain.CLEAR in added)


@immutable
class Brush:
    """Whatever is left out stays as it is. A depth brings water, and a type a building."""

    terrain: Mix | None = None
    level: int | None = None
    depth: int | None = None
    building: BuildingType | None = None
    height: int | None = None
    cf: int | None = None
    exits: Exits | None = None  # in place of those toward its neighbors

    def __bool__(self) -> bool:
        return self != Brush()

    def over(self, ground: Ground, rules: Ruleset) -> Ground:
        """A refusal goes on from the words `Hex 0808`."""
        if self.terrain:
            ground = _with_mix(ground, self.terrain, rules)
        if self.level is not None:
            ground = ground.but(level=self.level)
        if self.depth is not None:
            ground = ground.but(depth=self.depth)
        if self.building:
            height = ground.building.height if ground.building else 1
            cf = rules.buildings.types[self.building].cf
            ground = ground.but(building=Building(type=self.building, height=height, cf=cf))
        if self.height is not None:
            ground = _with_height(ground, self.height)
        if self.cf is not None:
            ground = _with_cf(ground, self.cf)
        if self.exits is not None and not ground.exits:
            raise Refusal("has no road, bridge or building to give exits", "add terrain:+road")
        return ground

    def touches(self, before: Ground, after: Ground) -> list[Terrain]:
        """The terrain that is new or gone, so that the exits around it must be looked at."""
        new = {*self.terrain.added} if self.terrain else set()
        if self.building:
            new.add(Terrain.BUILDING)
        if self.exits is not None:
            new.update(after.exits)
        return sorted(new | {*before.terrain} - {*after.terrain})


def parse_exits(text: str) -> Exits:
    """`north, southeast`, or `none`."""
    if exact(text, [NO_EXITS]):
        return ()
    return tuple(Direction(find(entry, list(Direction), "direction")) for entry in _entries(text))


def _entries(text: str) -> list[str]:
    if entries := [entry.strip() for entry in _SEPARATOR.split(text) if entry.strip("+- ")]:
        return entries
    raise Refusal(f"{quote(text)} names nothing", "write names with commas between them")


def _terrain(typed: str) -> Terrain:
    return Terrain(find(typed, list(Terrain), "terrain"))


def _grades_of(terrain: Terrain) -> tuple[Terrain, ...]:
    return next((grades for grades in _GRADES if terrain in grades), (terrain,))


def _with_mix(ground: Ground, mix: Mix, rules: Ruleset) -> Ground:
    if mix.replaces:
        ground = Ground(level=ground.level)
    for terrain in mix.added:
        ground = _with(_without(ground, terrain), terrain, rules)
    for terrain in mix.removed:
        ground = _without(ground, terrain)
    return ground


def _with(ground: Ground, terrain: Terrain, rules: Ruleset) -> Ground:
    if terrain in WATER_BY_DEPTH:
        return ground.but(depth=WATER_BY_DEPTH.index(terrain) + 1)
    if terrain in TREES:
        ground = ground.but(trees=usual_trees([terrain]))
    usual_cf = rules.buildings.types[BuildingType.MEDIUM].cf
    match terrain:
        case Terrain.BUILDING:
            return ground.but(building=Building(cf=usual_cf))
        case Terrain.BRIDGE:
            return ground.but(bridge=Bridge(cf=usual_cf))
        case Terrain.ROAD:
            return ground.but(road=())
    return ground.with_surface(add=SURFACES & {terrain})


def _without(ground: Ground, terrain: Terrain) -> Ground:
    """Of any grade: taking light woods from heavy woods leaves no trees."""
    if terrain in WATER_BY_DEPTH:
        return ground.but(depth=0)
    if terrain in ground.exits:
        return ground.but(**{terrain: None})
    if terrain in TREES:
        ground = ground.but(trees=usual_trees([]))
    return ground.with_surface(remove=_grades_of(terrain))


def _with_height(ground: Ground, height: int) -> Ground:
    if ground.bridge and not ground.building:
        return ground.but(bridge=ground.bridge.model_copy(update={"deck": height}))
    if not (ground.building or ground.has_trees):
        raise Refusal("has no building, bridge or trees to give a height", "for a hill, use level")
    if not height:
        raise Refusal("has a building or trees, which are 1 level high at least", "give more")
    if ground.building:
        return ground.but(building=ground.building.model_copy(update={"height": height}))
    return ground.but(trees=height)


def _with_cf(ground: Ground, cf: int) -> Ground:
    if ground.building:
        return ground.but(building=ground.building.model_copy(update={"cf": cf}))
    if ground.bridge:
        return ground.but(bridge=ground.bridge.model_copy(update={"cf": cf}))
    raise Refusal("has no building or bridge to give a CF", "add terrain:building")

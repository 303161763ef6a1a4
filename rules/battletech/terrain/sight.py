"""Line of sight: what lies between two places, and whether it hides one from the other."""

from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.grid.lines import lines_between
from rules.battletech.state.board import Board
from rules.battletech.terrain.buildings import is_inside, whole_building
from rules.battletech.units import Target

SMOKE_HEIGHT = 2
_SKY = 1000  # a fighter's elevation is an altitude, and the lowest is above all the ground


class Viewpoint(NamedTuple):
    """One end of a line."""

    hex: Hex | None  # None off the map, where nothing is known to be in the way
    footing: int = 0
    stature: int = 1
    wading: bool = False
    submerged: bool = False

    @property
    def eye(self) -> int:
        return self.footing + self.stature

    @property
    def has_legs_to_hide(self) -> bool:
        return self.stature > 1


class Obstacle(Enum):
    GROUND = auto()
    BUILDING = auto()
    WOODS_OR_SMOKE = auto()
    WATER_SURFACE = auto()


class Screen(NamedTuple):
    """Woods and smoke, as they count against aim."""

    points: int = 0
    has_smoke: bool = False


class Sight(NamedTuple):
    hexes: tuple[Hex, ...] = ()  # those crossed, without the two ends
    blocked_by: Obstacle | None = None
    blocked_at: Hex | None = None
    intervening: Screen = Screen()
    screening: tuple[Hex, ...] = ()  # the hexes that make it up
    walls: int = 0  # what a building adds between two units inside it
    cover: Hex | None = None  # whose ground or building hides the target's legs
    legs_masked: bool = False  # the same, for the watcher's
    divided: bool = False
    underwater: bool = False
    indoors: bool = False  # both ends are inside one building


def viewpoint_of(board: Board, target: Target) -> Viewpoint:
    if target.kind is Kind.FIGHTER and target.airborne:
        return Viewpoint(target.hex, _SKY)
    on_land = Viewpoint(target.hex, board.footing(target), target.stature)
    if depth := board.depth_under(target):
        return on_land._replace(wading=target.wades(depth), submerged=target.submerges(depth))
    return on_land


def viewpoint_in(board: Board, hex_: Hex | None) -> Viewpoint:
    """A hex is seen as something one level high would be, on its ground or its water."""
    return Viewpoint(hex_, board.ground(hex_).level)


def standing_in(board: Board, hex_: Hex, kind: Kind) -> Viewpoint:
    """Of a 'Mech or a vehicle that is only imagined there. On water, a vehicle hovers."""
    ground = board.ground(hex_)
    level = ground.level + (ground.bridge.deck if ground.bridge else 0)
    if kind is not Kind.MECH:
        return Viewpoint(hex_, level)
    depth = ground.depth if ground.is_open_water else 0
    return Viewpoint(hex_, level - depth, stature=2, wading=depth == 1, submerged=depth > 1)


def line_of_sight(board: Board, start: Viewpoint, end: Viewpoint, turn: int) -> Sight:
    """Along hexsides it is the line that is best for the target. The turn says what smokes."""
    underwater = start.submerged or end.submerged
    lines = lines_between(start.hex, end.hex) if start.hex and end.hex else [[]]
    if not underwater:
        sights = [_through_the_air(board, start, end, line, turn) for line in lines]
    elif all(each.submerged or each.wading for each in (start, end)):
        sights = [_under_water(board, start, end, line) for line in lines]
    else:
        sights = [_across_the_surface(board, start, end, line, turn) for line in lines]
    if len(sights) == 1:
        return sights[0]
    return max(sights, key=lambda sight: _hindrance(board, sight))._replace(divided=True)


def is_in_sight(board: Board, watcher: Target, seen: Target | Hex, turn: int) -> bool:
    end = viewpoint_in(board, seen) if isinstance(seen, Hex) else viewpoint_of(board, seen)
    return line_of_sight(board, viewpoint_of(board, watcher), end, turn).blocked_by is None


def screen_around(board: Board, target: Viewpoint, turn: int) -> Screen:
    """The woods and smoke of a target's own hex."""
    return Screen() if target.submerged else _screen_in(board, target.hex, target.eye, turn)


def _screen_in(board: Board, hex_: Hex | None, eye: int, turn: int) -> Screen:
    """The woods and smoke of one hex that reach as high as an eye."""
    ground = board.ground(hex_)
    woods = (
        board.terrain(hex_).woods if ground.surface and ground.level + ground.trees >= eye else 0
    )
    smoke = board.smoke(hex_, turn) if hex_ and ground.level + SMOKE_HEIGHT >= eye else 0
    if not smoke:
        return Screen(woods)
    return Screen(woods + smoke if board.rules.to_hit.smoke_adds else max(woods, smoke), True)


def _hindrance(board: Board, sight: Sight) -> tuple[bool, int, bool]:
    cover = board.rules.gunnery.partial_cover if sight.cover else 0
    return sight.blocked_by is not None, sight.intervening.points + cover, sight.legs_masked


def _through_the_air(
    board: Board, start: Viewpoint, end: Viewpoint, line: list[Hex], turn: int
) -> Sight:
    indoors = _shared_building(board, start, end)
    walls = (
        sum(hex_ in indoors for hex_ in line) + abs(start.footing - end.footing) if indoors else 0
    )
    most, hexes = board.rules.to_hit.sight_blocked_at, tuple(line)
    if walls >= most:
        return Sight(hexes, Obstacle.BUILDING, end.hex)
    points, has_smoke, screening = 0, False, []
    cover = None if indoors else _top_story(board, end)
    legs_masked = False
    smoky, dives = board.may_have_smoke, start.submerged or end.submerged
    for hex_, eye in _eye_levels(start, end, line).items():
        if hex_ in indoors:
            continue
        ground = board.ground(hex_)
        top = ground.floor if dives and ground.is_open_water else ground.solid_top
        if top >= eye and hex_ in board:
            return Sight(hexes, Obstacle.GROUND if ground.level >= eye else Obstacle.BUILDING, hex_)
        if hex_ is line[-1] and _hides_legs(top, end, start) and hex_ in board:
            cover = hex_
        if hex_ is line[0] and _hides_legs(top, start, end) and hex_ in board:
            legs_masked = True
        if not (ground.surface or smoky):
            continue
        screen = _screen_in(board, hex_, eye, turn)
        if screen.points:
            points, has_smoke = points + screen.points, has_smoke or screen.has_smoke
            screening.append(hex_)
            if points + walls >= most:
                found = Screen(points, has_smoke)
                return Sight(hexes, Obstacle.WOODS_OR_SMOKE, hex_, found, tuple(screening))
    return Sight(
        hexes,
        intervening=Screen(points, has_smoke),
        screening=tuple(screening),
        walls=walls + 1 if indoors and start.hex != end.hex else walls,
        cover=cover,
        legs_masked=legs_masked,
        indoors=bool(indoors),
    )


def _across_the_surface(
    board: Board, start: Viewpoint, end: Viewpoint, line: list[Hex], turn: int
) -> Sight:
    if board.rules.gunnery.surface_blocks_sight:
        return Sight(tuple(line), Obstacle.WATER_SURFACE, (start if start.submerged else end).hex)
    return _through_the_air(board, start, end, line, turn)._replace(underwater=True)


def _under_water(board: Board, start: Viewpoint, end: Viewpoint, line: list[Hex]) -> Sight:
    hexes = tuple(line)
    for hex_, eye in _eye_levels(start, end, line).items():
        ground = board.ground(hex_)
        if hex_ in board and (ground.floor >= eye or not ground.depth):
            return Sight(hexes, Obstacle.GROUND, hex_, underwater=True)
    return Sight(hexes, underwater=True)


def _eye_levels(start: Viewpoint, end: Viewpoint, line: list[Hex]) -> dict[Hex, int]:
    """From which level each hex is in the way: that of both eyes, or of the one next to it."""
    levels = dict.fromkeys(line, max(start.eye, end.eye))
    if line:
        levels[line[0]] = start.eye
        levels[line[-1]] = min(levels[line[-1]], end.eye)
    return levels


def _hides_legs(top: int, own: Viewpoint, other: Viewpoint) -> bool:
    return top == own.eye - 1 and own.has_legs_to_hide and other.eye <= own.eye


def _top_story(board: Board, end: Viewpoint) -> Hex | None:
    """A standing 'Mech sticks out of the roof."""
    ground = board.ground(end.hex)
    sticks_out = is_inside(ground, end.footing) and end.eye > ground.solid_top
    return end.hex if sticks_out else None


def _shared_building(board: Board, start: Viewpoint, end: Viewpoint) -> Container[Hex]:
    """Its hexes, if both ends are inside the same one."""
    if not (start.hex and is_inside(board.ground(start.hex), start.footing)):
        return ()
    building = set(whole_building(board.ground, start.hex))
    return building if end.hex in building and is_inside(board.ground(end.hex), end.footing) else ()

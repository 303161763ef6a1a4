"""Roads, bridges and buildings, which run on into the hexes at their exits."""

from itertools import pairwise

from PIL import Image, ImageChops

from bot.render.battletech.map.sprites import MIDDLE, hexagon, kept, sprite
from bot.render.drawing.canvas import INK, Canvas, Point, toward
from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import BuildingType, Exits

_OVER_THE_EDGE = 0.52  # so that the grid does not show in the joint
_BEND = [n / 8 for n in range(9)]
_WALLS = {
    BuildingType.LIGHT: 0.025,
    BuildingType.MEDIUM: 0.055,
    BuildingType.HEAVY: 0.09,
    BuildingType.HARDENED: 0.13,
}
_WALL, _ROOFS = "#3d3850", ("#e9e6f0", "#d8d4e4", "#c7c2d7", "#b7b1ca", "#a8a1be")  # by height
_SEAM = "#8a83a3"  # between two hexes of one building
_OUTER_WALL = 0.42  # from the middle of the hex


@kept
def road(exits: Exits, pitch: int) -> Image.Image:
    pen = sprite(pitch)
    _pave(pen, exits, "#5c5f66", 0.28)
    _pave(pen, exits, "#c6c8ce", 0.22)
    return _cut_to_its_hex(pen, pitch)


@kept
def bridge(exits: Exits, pitch: int) -> Image.Image:
    """A road between heavy rails."""
    pen = sprite(pitch)
    for color, width in ((INK, 0.46), ("#f3e3c0", 0.33), ("#55585e", 0.25), ("#c6c8ce", 0.21)):
        _pave(pen, exits, color, width)
    return _cut_to_its_hex(pen, pitch)


def building(kind: BuildingType, height: int, exits: Exits, pitch: int) -> Image.Image:
    """Its wall is as thick as its type is strong, and its roof as dark as it is high."""
    return _building(_WALLS[kind], _ROOFS[min(max(height, 1), len(_ROOFS)) - 1], exits, pitch)


@kept
def _building(wall: float, roof: str, exits: Exits, pitch: int) -> Image.Image:
    pen = sprite(pitch)
    _block(pen, exits, _OUTER_WALL, _WALL, _OVER_THE_EDGE - 0.01)
    _block(pen, exits, _OUTER_WALL - wall, roof, _OVER_THE_EDGE + 0.01)
    corners = hexagon()
    for index, side in enumerate(Direction):
        if side in exits:
            pen.line([corners[index - 1], corners[index]], _SEAM, 0.015)
    return pen.image()


def _cut_to_its_hex(pen: Canvas, pitch: int) -> Image.Image:
    image, outline = pen.image(), sprite(pitch)
    outline.polygon(hexagon(2 * _OVER_THE_EDGE), INK)
    image.putalpha(ImageChops.darker(image.getchannel("A"), outline.image().getchannel("A")))
    return image


def _pave(pen: Canvas, exits: Exits, color: str, width: float) -> None:
    ends = [toward(MIDDLE, side.bearing, _OVER_THE_EDGE) for side in exits]
    if len(ends) == 2:
        pen.line(_bend(*ends), color, width)
        return
    pen.disc(MIDDLE, width / 2, color)
    for end in ends:
        pen.line([MIDDLE, end], color, width)


def _bend(start: Point, end: Point) -> list[Point]:
    """A curve that leaves each end toward the middle of the hex."""
    (x, y), (end_x, end_y) = start, end
    weights = [(1, 0), *((0.7 * (1 - t) ** 2, 0.7 * t**2) for t in _BEND), (0, 1)]
    return [(x * one + end_x * other, y * one + end_y * other) for one, other in weights]


def _block(pen: Canvas, exits: Exits, reach: float, color: str, length: float) -> None:
    """A hexagon, drawn out to each exit and into the corner between two."""
    inner, outer = hexagon(2 * reach), hexagon(2 * length)
    pen.polygon(inner, color)
    for index, (side, next_side) in enumerate(pairwise([*Direction, Direction.NORTH])):
        if side not in exits:
            continue
        wall = [inner[index - 1], inner[index]]
        joint = [toward(corner, side.bearing, length - reach) for corner in reversed(wall)]
        pen.polygon([*wall, *joint], color)
        if next_side in exits:
            next_joint = toward(inner[index], next_side.bearing, length - reach)
            pen.polygon([inner[index], joint[0], outer[index], next_joint], color)

"""The ground of one hex. Its shade tells its level, and its hue and pattern tell its terrain.

The top of a hex is left free for its number, and the bottom for its level.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageColor

from bot.render.battletech.map.sprites import MIDDLE, hexagon, kept, sprite
from bot.render.drawing.canvas import PAPER, Canvas, Point, ring, toward
from rules.battletech.maps.ground import WATER_BY_DEPTH, Terrain

Color = tuple[float, ...]

_LOWEST, _HIGHEST = (242, 238, 220), (180, 139, 88)
_LEAST_SHADES = 3.5  # so that one low hill is not drawn as a mountain

_PAIR = [(-0.18, -0.05), (0.18, 0.08)]
_THICKET = [(-0.3, -0.03), (0.0, -0.1), (0.3, -0.03), (-0.15, 0.14), (0.15, 0.14)]
_WALL = [*((x, -0.12) for x in (-0.3, -0.1, 0.1, 0.3)), (-0.39, 0.03), (0.39, 0.03)]
_WALL += [(x, 0.11) for x in (-0.22, 0, 0.22)]
_FEW = [(-0.36, 0.06), (-0.14, -0.17), (0.01, 0.05), (0.2, -0.14), (0.36, 0.08)]
_MANY = [*_FEW, (-0.18, 0.06), (0.18, 0.14), (-0.32, -0.14), (0.03, -0.14), (-0.07, 0.2)]


def _trees(places: Sequence[Point], pen: Canvas, color: str) -> None:
    for paint, radius in (("#24502a", 0.088), (color, 0.072)):
        for place in places:
            for lobe in ring(place, 0.06, 5):
                pen.disc(lobe, radius, paint)


def _palms(places: Sequence[Point], pen: Canvas, color: str) -> None:
    for place in places:
        for tip in ring(place, 0.15, 7):
            pen.line([place, tip], color, 0.05)


def _waves(count: int, pen: Canvas, color: str) -> None:
    for line in range(count):
        y = 0.14 * (line - (count - 1) / 2)
        pen.line([(n / 40, y + 0.028 * math.sin(n * 0.7)) for n in range(-11, 12)], color, 0.03)


def _stones(corners: int, places: Sequence[Point], pen: Canvas, color: str) -> None:
    for index, place in enumerate(places):
        pen.polygon(ring(place, 0.085, corners, 25 * index * (corners - 3)), color)


def _reeds(pen: Canvas, color: str) -> None:
    for x, y in ((-0.22, 0.08), (0.2, -0.1)):
        pen.line([(x - 0.14, y + 0.08), (x + 0.14, y + 0.08)], color, 0.035)
        for lean in (-0.1, 0, 0.1):
            pen.line([(x + lean / 3, y + 0.08), (x + lean, y - 0.09)], color, 0.035)


def _puddles(pen: Canvas, color: str) -> None:
    for x, y in ((-0.27, -0.15), (0.23, -0.09), (-0.1, 0.04), (0.25, 0.19), (-0.25, 0.2)):
        pen.box((x - 0.11, y - 0.03, x + 0.11, y + 0.03), color, 0.03)


def _grains(pen: Canvas, color: str) -> None:
    for place in (MIDDLE, *ring(MIDDLE, 0.2, 6), *ring((0, 0.03), 0.4, 12)[2:-1]):
        pen.disc(place, 0.022, color)


def _flakes(places: Sequence[Point], pen: Canvas, color: str) -> None:
    for place in places:
        pen.disc(place, 0.1, PAPER)
        for bearing in (0, 60, 120):
            pen.line(ring(place, 0.085, 2, bearing), color, 0.022)


def _glints(pen: Canvas, color: str) -> None:
    for place, length in (((-0.33, 0), 0.12), ((-0.2, 0), 0.24), ((0.3, 0.05), 0.18)):
        pen.line(ring(place, length, 2, 30), PAPER, 0.08)
        pen.line(ring(place, length, 2, 30), color, 0.025)


def _rampart(pen: Canvas, color: str) -> None:
    steps = [(-0.35 + 0.14 * (n // 2), 0.2 if n % 4 in (0, 3) else 0.07) for n in range(12)]
    pen.line(steps[1:-1], color, 0.05)


def _joints(pen: Canvas, color: str) -> None:
    for offset in (-0.15, 0.15):
        pen.line([(-0.38, offset), (0.38, offset)], color, 0.018)
        pen.line([(offset, -0.25), (offset, 0.25)], color, 0.018)


def _barred(pen: Canvas, color: str) -> None:
    pen.disc(MIDDLE, 0.25, None, color, 0.06)
    pen.line([toward(MIDDLE, 45, 0.22), toward(MIDDLE, 225, 0.22)], color, 0.06)


class _Look(NamedTuple):
    hue: str
    detail: str
    pattern: Callable[[Canvas, str], None]


# In the order of drawing. The last in a hex gives it its hue.
_LOOKS = {
    Terrain.PAVEMENT: _Look("#d4d4d4", "#00000038", _joints),
    Terrain.SAND: _Look("#f5dc96", "#86652a", _grains),
    Terrain.MUD: _Look("#d8bca4", "#6b4a30", _puddles),
    Terrain.WATER: _Look("#b5dcf5", "#4f97c7", partial(_waves, 1)),
    Terrain.DEEP_WATER: _Look("#88bfea", "#3579b0", partial(_waves, 2)),
    Terrain.VERY_DEEP_WATER: _Look("#66a3dc", "#1f5c94", partial(_waves, 3)),
    Terrain.LIGHT_WOODS: _Look("#d3e2b6", "#8fc46c", partial(_trees, _PAIR)),
    Terrain.HEAVY_WOODS: _Look("#b9dba0", "#4c9048", partial(_trees, _THICKET)),
    Terrain.ULTRA_HEAVY_WOODS: _Look("#b9dba0", "#2f6b38", partial(_trees, _WALL)),
    Terrain.LIGHT_JUNGLE: _Look("#c4e5cd", "#2f8a62", partial(_palms, _PAIR)),
    Terrain.HEAVY_JUNGLE: _Look("#a9dcc0", "#1d6f50", partial(_palms, _THICKET)),
    Terrain.ULTRA_HEAVY_JUNGLE: _Look("#a9dcc0", "#124f3a", partial(_palms, _WALL)),
    Terrain.SWAMP: _Look("#bcd6c0", "#3d6553", _reeds),
    Terrain.THIN_SNOW: _Look("#e2eaf4", "#52749c", partial(_flakes, _PAIR)),
    Terrain.DEEP_SNOW: _Look("#e2eaf4", "#52749c", partial(_flakes, _FEW)),
    Terrain.ICE: _Look("#d2eef2", "#4b9db0", _glints),
    Terrain.ROUGH: _Look("", "#7d6238", partial(_stones, 3, _FEW)),
    Terrain.ULTRA_ROUGH: _Look("", "#54401f", partial(_stones, 3, _MANY)),
    Terrain.RUBBLE: _Look("#d8d0c8", "#6f6862", partial(_stones, 4, _FEW)),
    Terrain.ULTRA_RUBBLE: _Look("#d8d0c8", "#47423e", partial(_stones, 4, _MANY)),
    Terrain.FORTIFIED: _Look("", "#554a2e", _rampart),
    Terrain.IMPASSABLE: _Look("#e6bcb4", "#8c1d18", _barred),
}


def shades(levels: Sequence[int]) -> dict[int, float]:
    """From 0 for the lowest in view to 1 at most, so that each level has a shade of its own."""
    return {level: rank / max(len(levels) - 1, _LEAST_SHADES) for rank, level in enumerate(levels)}


@kept
def tile(terrain: tuple[Terrain, ...], shade: float, pitch: int) -> Image.Image:
    """A little smaller than its hex, so that the grid shows between neighbors."""
    image = Image.new("RGBA", _face(pitch).size, _color(terrain, shade))
    for each in _LOOKS:
        if each in terrain:
            image.alpha_composite(_pattern(each, pitch))
    image.putalpha(_face(pitch))
    return image


@kept
def _face(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(1 - max(0.016, 1.1 / pitch)), PAPER)
    return pen.image().getchannel("A")


@kept
def _pattern(terrain: Terrain, pitch: int) -> Image.Image:
    look, pen = _LOOKS[terrain], sprite(pitch)
    look.pattern(pen, look.detail)
    return pen.image()


def _color(terrain: Sequence[Terrain], shade: float) -> tuple[int, ...]:
    """Land is as dark as its level, whatever its hue. Water is as dark as it is deep."""
    if water := next((each for each in terrain if each in WATER_BY_DEPTH), None):
        return ImageColor.getrgb(_LOOKS[water].hue)
    color: Color = tuple(a + (b - a) * shade for a, b in zip(_LOWEST, _HIGHEST, strict=True))
    if hues := [look.hue for each, look in _LOOKS.items() if each in terrain and look.hue]:
        hue = ImageColor.getrgb(hues[-1])
        color = tuple(part + _gray(color) - _gray(hue) for part in hue)
    return tuple(min(255, round(part)) for part in color)


def _gray(color: Color) -> float:
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]

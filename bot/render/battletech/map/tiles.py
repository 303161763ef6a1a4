"""The ground of one hex. Each terrain has a pattern as well as a color.

Lengths are in hexes, from the middle. The top of a hex is left free for its number.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from bot.render.drawing.canvas import Canvas, Point, ring

CORNER = 1 / math.sqrt(3)

_ONE_PAIR = [(-0.17, 0.02), (0.17, 0.17)]
_THICKET = [(-0.29, -0.02), (0.0, -0.05), (0.29, -0.02), (-0.15, 0.23), (0.15, 0.23)]


def sprite(pitch: int) -> Canvas:
    """A see-through square with room for one hex that is `pitch` pixels high."""
    half = math.ceil(0.6 * pitch) / pitch
    return Canvas((-half, -half, half, half), None, unit=pitch, smoothing=3)


def hexagon(share: float = 1) -> list[Point]:
    return ring((0, 0), CORNER * share, 6, 30)


def _trees(places: Sequence[Point], pen: Canvas, color: str) -> None:
    for place in places:
        for lobe in ring(place, 0.055, 5):
            pen.disc(lobe, 0.07, color)


def _palms(places: Sequence[Point], pen: Canvas, color: str) -> None:
    for place in places:
        for tip in ring(place, 0.13, 7):
            pen.line([place, tip], color, 0.04)


def _waves(count: int, pen: Canvas, color: str) -> None:
    for line in range(count):
        y = 0.1 + 0.15 * (line - (count - 1) / 2)
        pen.line([(n / 40, y + 0.028 * math.sin(n * 0.7)) for n in range(-11, 12)], color, 0.03)


def _stones(corners: int, pen: Canvas, color: str) -> None:
    for index, place in enumerate(_THICKET):
        pen.polygon(ring(place, 0.075, corners, 25 * index * (corners - 3)), color)


def _reeds(pen: Canvas, color: str) -> None:
    for x, y in _ONE_PAIR:
        pen.line([(x - 0.13, y + 0.08), (x + 0.13, y + 0.08)], color, 0.03)
        for lean in (-0.09, 0, 0.09):
            pen.line([(x + lean / 3, y + 0.08), (x + lean, y - 0.08)], color, 0.03)


def _roof(pen: Canvas, color: str) -> None:
    pen.box((-0.28, -0.16, 0.28, 0.32), color, 0.03)
    for x in (-0.19, -0.05, 0.09):
        for y in (-0.07, 0.12):
            pen.box((x, y, x + 0.1, y + 0.11), "#d9d6dd")


def _rampart(pen: Canvas, color: str) -> None:
    steps = [(-0.3 + 0.12 * (n // 2), 0.16 if n % 4 in (0, 3) else 0.03) for n in range(12)]
    pen.line(steps, color, 0.045)


def _bare(_: Canvas, __: str) -> None:
    """No pattern."""


def _dashes(pen: Canvas, color: str) -> None:
    for x in (-0.3, -0.07, 0.16):
        pen.box((x, 0.08, x + 0.14, 0.12), color)


class _Look(NamedTuple):
    ground: str
    detail: str
    pattern: Callable[[Canvas, str], None]


_LOOKS = {
    "clear": _Look("#f3efe0", "", _bare),
    "pavement": _Look("#d5d6d8", "#ffffff", _dashes),
    "light-woods": _Look("#d3e4b8", "#8db872", partial(_trees, _ONE_PAIR)),
    "heavy-woods": _Look("#a3c68e", "#54894f", partial(_trees, _THICKET)),
    "light-jungle": _Look("#c4e5cd", "#58a583", partial(_palms, _ONE_PAIR)),
    "heavy-jungle": _Look("#8fc9ab", "#2f7d60", partial(_palms, _THICKET)),
    "rough": _Look("#e2d0ab", "#ad9163", partial(_stones, 3)),
    "rubble": _Look("#d8d0c8", "#8e857d", partial(_stones, 4)),
    "swamp": _Look("#c7d3b8", "#647f66", _reeds),
    "fortified": _Look("#e4dcc3", "#7d6f4d", _rampart),
    "water": _Look("#c4e2f3", "#6aaad2", partial(_waves, 1)),
    "deep-water": _Look("#9ccbea", "#4a8fc0", partial(_waves, 2)),
    "very-deep-water": _Look("#7db4df", "#2f73a8", partial(_waves, 3)),
    "building": _Look("#d9d6dd", "#7b7686", _roof),
}
_HOUSE_RULE = _Look("#e6d5e6", "#a585a5", partial(_stones, 6))


@lru_cache(maxsize=256)
def tile(terrain: str, pitch: int) -> Image.Image:
    """A little smaller than its hex, so that the grid shows between neighbors."""
    look, pen = _LOOKS.get(terrain, _HOUSE_RULE), sprite(pitch)
    pen.polygon(hexagon(1 - max(0.018, 1.3 / pitch)), look.ground)
    look.pattern(pen, look.detail)
    return pen.image()

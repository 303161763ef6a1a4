"""Small see-through pictures, each drawn once and then stamped, which keeps the map quick.

A pitch is the height of a hex in pixels. A sprite's lengths are in hexes, from its middle.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image, ImageDraw

from bot.render.drawing.canvas import INK, REGULAR, Canvas, Point, fitted, font, ring

Arguments = ParamSpec("Arguments")

MIDDLE = (0.0, 0.0)
CORNER = 1 / math.sqrt(3)
MOST_BYTES_KEPT = 48 * 2**20  # in each worker, of sprites and whole grounds together
_BYTES_OF_A_KEY = 1024


def _bytes_in(image: Image.Image) -> int:
    return 4 * image.width * image.height + _BYTES_OF_A_KEY


KEPT: LRUCache[object, Image.Image] = LRUCache(MOST_BYTES_KEPT, _bytes_in)


def kept(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """Draw it once for as long as there is room. Nobody may draw on the result."""
    return cached(KEPT, partial(hashkey, draw))(draw)


def sprite(pitch: int, reach: float = 0.6) -> Canvas:
    """A square with room for one hex."""
    half = math.ceil(reach * pitch) / pitch
    return Canvas((-half, -half, half, half), None, unit=pitch, smoothing=3)


def hexagon(share: float = 1) -> list[Point]:
    return ring(MIDDLE, CORNER * share, 6, 30)


@kept
def lettering(
    text: str, size: int, color: str = INK, weight: str = REGULAR, room: float = math.inf
) -> Image.Image:
    """One line, cut short to fit its room."""
    face = font(size, weight)
    text = fitted(text, face, room)
    mask = Image.new("L", (math.ceil(face.getlength(text)), 2 * round(0.7 * size)))
    ImageDraw.Draw(mask).text((0, mask.height / 2), text, "white", face, "lm")
    letters = Image.new("RGBA", mask.size, color)
    letters.putalpha(mask)
    return letters

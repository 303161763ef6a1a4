"""Where each hex lies in the picture of the board."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.drawing.canvas import Point, stamp
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex

COLUMN = math.sqrt(3) / 2  # from one to the next, in hexes
NUMBERED_PITCH = 36  # the least at which a hex's number can be read


def extent(area: Area) -> Point:
    """Across and down, in hexes."""
    return COLUMN * (len(area.columns) + 1 / 3), len(area.rows) + 1 / 2


class Grid(NamedTuple):
    """Lengths are in pixels."""

    area: Area
    pitch: int  # even, so that every hex lies on whole pixels
    margin: int  # for the rulers

    @property
    def step(self) -> int:
        return round(self.pitch * COLUMN)

    @property
    def size(self) -> tuple[int, int]:
        across = self.step * len(self.area.columns) + self.step // 3
        down = self.pitch * len(self.area.rows) + self.pitch // 2
        return across + 2 * self.margin, down + self.margin * 4 // 3

    def center(self, hex_: Hex) -> tuple[int, int]:
        first, step = self.area.first, self.step
        halves = 2 * (hex_.row - first.row) + (1 if hex_.column % 2 else 2)
        x = step * (hex_.column - first.column) + step * 2 // 3
        return self.margin + x, self.margin + halves * self.pitch // 2


class Surface:
    """A board that is being drawn on. Offsets and widths of lines are in hexes."""

    def __init__(self, grid: Grid, image: Image.Image) -> None:
        self.grid, self.image, self.pitch = grid, image, grid.pitch

    def stamp(self, marker: Image.Image, hex_: Hex, offset: Point = (0, 0)) -> None:
        if self.grid.area.holds(hex_):
            x, y = self.grid.center(hex_)
            stamp(self.image, marker, (x + offset[0] * self.pitch, y + offset[1] * self.pitch))

    def plate(self, middle: Point, width: float, height: float, color: str) -> None:
        """What words are written on. All is in pixels."""
        (x, y), wide, high = middle, width / 2 + height / 8, height / 2
        box = (x - wide, y - high, x + wide, y + high)
        ImageDraw.Draw(self.image).rounded_rectangle(box, height // 4, color)

    def stroke(self, start: Point, end: Point, color: str, width: float) -> None:
        """A smooth line with round ends, between two pixels."""
        radius = width * self.pitch / 2
        xs, ys = zip(start, end, strict=True)
        left, right = _span(xs, radius, self.image.width)
        top, bottom = _span(ys, radius, self.image.height)
        mask = Image.new("L", (2 * (right - left), 2 * (bottom - top)))
        pen, ends = ImageDraw.Draw(mask), [(2 * (x - left), 2 * (y - top)) for x, y in (start, end)]
        pen.line(ends, "white", round(4 * radius))
        for point in ends:
            pen.circle(point, 2 * radius - 0.5, "white")
        self.image.paste(color, (left, top), mask.reduce(2))


def _span(places: Sequence[float], radius: float, limit: int) -> tuple[int, int]:
    """The pixels that a line covers, as far as the picture goes. There is always one."""
    first = min(max(math.floor(min(places) - radius), 0), limit)
    return first, max(min(math.ceil(max(places) + radius), limit), first + 1)

"""Draws terrain. Each kind has a shape and a pattern as well as a color."""

import math
from collections.abc import Iterator
from itertools import product

from bot.render.drawing.canvas import INK, PAPER, Box, Canvas, Point, ring
from rules.warstrike.ruleset.terms import Terrain

FIELD = "#f3efdf"
_HILLS = ("#e6d3a3", "#dcc088", "#d0ac6e", "#c39857", "#b58544")  # by the inch
_SLOPE, _WOODS, _TREES = "#7a5a24", "#a9d3a0", "#3f8148"
_RUINS, _RUBBLE, _STONE = "#c9ccd1", "#9a9fa7", "#565b63"
_PITCH = 34  # of a pattern
_OVAL_CORNERS = 64


def draw_terrain(pen: Canvas, kind: Terrain, box: Box, height: float, *, is_low: bool) -> None:
    """A wall runs from one corner of the box to the other."""
    match kind:
        case Terrain.HILL:
            _hill(pen, box, height)
        case Terrain.WOODS:
            pen.polygon(_oval(box), _WOODS, _TREES, 3)
            for at in _pattern(box):
                if _is_in_oval(at, box):
                    pen.disc(at, 7, _TREES)
        case Terrain.RUINS:
            _ruins(pen, box)
        case Terrain.WALL:
            pen.line([box[:2], box[2:]], INK, 12)
            if is_low:
                pen.line([box[:2], box[2:]], PAPER, 5)


def _hill(pen: Canvas, box: Box, height: float) -> None:
    rim = _oval(box)
    pen.polygon(rim, _HILLS[min(math.ceil(height), len(_HILLS)) - 1], _SLOPE, 3)
    for outer, inner in list(zip(rim, _oval(box, inset=11), strict=True))[::2]:
        pen.line([outer, inner], _SLOPE, 2)


def _ruins(pen: Canvas, box: Box) -> None:
    left, top, right, bottom = box
    pen.box(box, _RUINS, edge=_STONE)
    for at in _pattern(box):
        pen.polygon(ring(at, 6, 4, 20), _RUBBLE)
    arm = 0.3 * min(right - left, bottom - top)
    for (x, across), (y, down) in product(
        ((left, arm), (right, -arm)), ((top, arm), (bottom, -arm))
    ):
        pen.line([(x + across, y), (x, y), (x, y + down)], _STONE, 7)


def _oval(box: Box, inset: float = 0) -> list[Point]:
    left, top, right, bottom = box
    across, down = (right - left) / 2, (bottom - top) / 2
    return [
        (left + across + x * (across - inset), top + down + y * (down - inset))
        for x, y in ring((0, 0), 1, _OVAL_CORNERS)
    ]


def _is_in_oval(at: Point, box: Box) -> bool:
    left, top, right, bottom = box
    x, y = (2 * at[0] - left - right) / (right - left), (2 * at[1] - top - bottom) / (bottom - top)
    return math.hypot(x, y) < 0.88


def _pattern(box: Box) -> Iterator[Point]:
    left, top, right, bottom = box
    columns, rows = int((right - left) / _PITCH), int((bottom - top) / _PITCH)
    for column, row in product(range(columns), range(rows)):
        x = left + (column + 0.35 + 0.3 * (row % 2)) * (right - left) / columns
        yield x, top + (row + 0.5) * (bottom - top) / rows

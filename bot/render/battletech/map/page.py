"""Where the board, the roster and the key go, so that the whole is near square.

Lengths are in ems, the size of the text. A page is as many ems wide however many pixels it has,
so that its words read the same on any screen.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.battletech.map.grid import Grid, extent
from bot.render.battletech.map.legend import Entry
from bot.render.battletech.map.sprites import lettering, stamp
from bot.render.battletech.map.view import MapView
from bot.render.drawing.canvas import BOLD, FAINT_INK, GRID, INK, PAPER, REGULAR, Point
from rules.battletech.grid.areas import Area

TALLEST, FLATTEST = 1.2, 0.75  # its height, in widths
LEAST_PIXELS, MOST_PIXELS = 1080, 2400  # across
_WIDTHS = (39, 48, 60)  # the later ones, with smaller text, are for long legends
_LEAST_SHARE = 0.62  # of the page's width, that the board's longer side should have
_HEADING, _RULER, _GAP, _SIDE = 2.4, 1.45, 0.5, 10.5
_LARGEST_PITCH, _WANTED_PIXELS = 4.7, 40  # of a hex


class _Block(NamedTuple):
    entries: Sequence[Entry]
    least_width: float  # of a column
    text: float
    symbol: float

    @property
    def line(self) -> float:
        return 2.4 if any(entry.note for entry in self.entries) else 1.45

    def columns(self, width: float) -> int:
        return max(1, int(width / self.least_width))

    def rows(self, width: float) -> int:
        return math.ceil(len(self.entries) / self.columns(width))

    def height(self, width: float) -> float:
        return self.rows(width) * self.line + _GAP


class _Layout(NamedTuple):
    area: Area
    width: int
    beside: Sequence[_Block]
    below: Sequence[_Block]

    @property
    def side(self) -> float:
        return _SIDE if self.beside else 0

    @property
    def side_height(self) -> float:
        return sum(block.height(_SIDE) for block in self.beside)

    @property
    def foot(self) -> float:
        return sum(block.height(self.width) for block in self.below)

    @property
    def pitch(self) -> float:
        """The largest that fits. Nothing, if the legend itself does not."""
        across, down = extent(self.area)
        room = TALLEST * self.width - _HEADING - self.foot
        fits = (self.width - self.side - 2 * _RULER) / across, (room - 4 / 3 * _RULER) / down
        return min(*fits, _LARGEST_PITCH) if self.side_height <= room else 0

    @property
    def is_roomy(self) -> bool:
        longer_side = self.pitch * max(extent(self.area))
        return self.pitch == _LARGEST_PITCH or longer_side >= _LEAST_SHARE * self.width


class Page:
    def __init__(self, area: Area, roster: Sequence[Entry], key: Sequence[Entry]) -> None:
        blocks = [_Block(roster, 12.5, 1, 2), _Block(key, 9.5, 0.9, 1.3)]
        self._layout = layout = _best_layout(area, [block for block in blocks if block.entries])
        pixels = layout.width * _WANTED_PIXELS / layout.pitch
        self._em = min(max(pixels, LEAST_PIXELS), MOST_PIXELS) / layout.width
        pitch = 2 * int(layout.pitch * self._em / 2 + 1e-6)
        self.grid = Grid(area, pitch, self._px(_RULER))

    @property
    def is_crowded(self) -> bool:
        """Whether a hex is too small for a phone to show what is in it."""
        return self._layout.width / self._layout.pitch > 30

    def around(self, board: Image.Image, view: MapView) -> Image.Image:
        layout, em = self._layout, self._em
        least = FLATTEST * layout.width - _HEADING - layout.foot
        middle = max(board.height / em, layout.side_height, least)
        height = _HEADING + middle + layout.foot
        image = Image.new("RGB", (self._px(layout.width), self._px(height)), PAPER)
        spare = layout.width - board.width / em
        side = min(spare, 1.3 * _SIDE) if layout.beside else 0
        corner = (spare - side) / 2, _HEADING + (middle - board.height / em) / 2
        image.paste(board, (self._px(corner[0]), self._px(corner[1])))
        self._head(image, view)
        for blocks, left, top, width in (
            (layout.beside, layout.width - side, _HEADING, side),
            (layout.below, 0, _HEADING + middle, layout.width),
        ):
            for index, block in enumerate(blocks):
                above = sum(each.height(width) for each in blocks[:index])
                self._list(image, block, (left, top + above), width)
        return image

    def _head(self, image: Image.Image, view: MapView) -> None:
        image.paste(INK, (0, 0, image.width, self._px(_HEADING)))
        title = lettering(view.title, self._px(1.25), PAPER, BOLD)
        self._write(image, title, (0.7, _HEADING / 2))
        if view.wind:
            wind = lettering(f"Wind toward the {view.wind}", self._px(1), GRID)
            self._write(
                image, wind, (self._layout.width - 0.7 - wind.width / self._em, _HEADING / 2)
            )

    def _list(self, image: Image.Image, block: _Block, corner: Point, width: float) -> None:
        (left, top), rows, column = corner, block.rows(width), width / block.columns(width)
        if top > _HEADING:
            rule = [self._px(each) for each in (left + 0.4, top, left + width - 0.4, top)]
            ImageDraw.Draw(image).line(rule, GRID, 2)
        for index, entry in enumerate(block.entries):
            y = top + _GAP / 2 + (index % rows + 0.5) * block.line
            self._entry(image, block, entry, (left + index // rows * column, y), column)

    def _entry(
        self, image: Image.Image, block: _Block, entry: Entry, start: Point, width: float
    ) -> None:
        (x, y), em = start, self._em
        if entry.symbol:
            stamp(image, entry.symbol(self._px(block.symbol)), ((x + 1.1) * em, y * em))
        x, room = x + 2.1, self._px(width - 2.4)
        if entry.note:
            note = lettering(entry.note, self._px(0.8), FAINT_INK, REGULAR, room)
            self._write(image, note, (x, y + 0.55))
            y -= 0.45
        if entry.place:
            place = lettering(entry.place, self._px(0.85), FAINT_INK)
            self._write(image, place, (x + (room - place.width) / em, y))
            room -= place.width + self._px(0.2)
        self._write(image, lettering(entry.name, self._px(block.text), INK, REGULAR, room), (x, y))

    def _write(self, image: Image.Image, words: Image.Image, start: Point) -> None:
        stamp(image, words, (start[0] * self._em + words.width / 2, start[1] * self._em))

    def _px(self, ems: float) -> int:
        return round(ems * self._em)


def _best_layout(area: Area, blocks: Sequence[_Block]) -> _Layout:
    """The largest text that leaves the board its share, and then the largest board."""
    for width in _WIDTHS:
        splits = range(len(blocks), -1, -1)
        layouts = [_Layout(area, width, blocks[:split], blocks[split:]) for split in splits]
        best = max(layouts, key=lambda layout: layout.pitch)
        if best.is_roomy:
            break
    return best

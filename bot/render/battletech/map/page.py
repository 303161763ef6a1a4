"""The page around the board: its heading, its roster and its key. Lengths are in ems."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.render.battletech.map.grid import Grid
from bot.render.battletech.map.layout import GAP, HEADING, RULER, Block, Layout
from bot.render.battletech.map.legend import Entry
from bot.render.battletech.map.sprites import lettering
from bot.render.battletech.map.view import MapView
from bot.render.drawing.canvas import BOLD, FAINT_INK, GRID, INK, PAPER, REGULAR, Point, stamp

LEAST_PIXELS, MOST_PIXELS = 1080, 2400  # across
_WANTED_PITCH = 44  # pixels
_WIDEST_SIDE = 14
_SYMBOL, _NAME, _SMALL = 1.25, 0.92, 0.8


class Page:
    def __init__(self, layout: Layout) -> None:
        pixels = min(max(layout.width * _WANTED_PITCH / layout.pitch, LEAST_PIXELS), MOST_PIXELS)
        self._layout, self._em = layout, pixels / layout.width
        self.grid = Grid(layout.area, self._px(layout.pitch) // 2 * 2, self._px(RULER))
        self.image = Image.new("RGB", (self._px(layout.width), self._px(layout.height)), PAPER)

    def fill(self, board: Image.Image, view: MapView) -> None:
        layout, em = self._layout, self._em
        spare = layout.width - board.width / em
        side = min(max(spare, layout.side), _WIDEST_SIDE) if layout.beside else 0
        left, top = (spare - side) / 2, HEADING + (layout.middle - board.height / em) / 2
        self.image.paste(board, (self._px(left), self._px(top)))
        self._head(view)
        self._lists(layout.beside, (layout.width - side, HEADING), side)
        self._lists(layout.below, (0, HEADING + layout.middle), layout.width)

    def _head(self, view: MapView) -> None:
        self.image.paste(INK, (0, 0, self.image.width, self._px(HEADING)))
        self._write(lettering(view.title, self._px(1.25), PAPER, BOLD), (0.7, HEADING / 2))
        if view.wind:
            wind = lettering(f"Wind toward the {view.wind}", self._px(1), GRID)
            self._write(wind, (self._layout.width - 0.7 - wind.width / self._em, HEADING / 2))

    def _lists(self, blocks: Sequence[Block], corner: Point, width: float) -> None:
        left, top = corner
        for block in blocks:
            if top > HEADING:
                rule = [self._px(each) for each in (left + 0.4, top, left + width - 0.4, top)]
                ImageDraw.Draw(self.image).line(rule, GRID, 2)
            rows, column = block.rows(width), width / block.columns(width)
            for index, entry in enumerate(block.entries):
                y = top + GAP / 2 + (index % rows + 0.5) * block.line
                self._entry(entry, (left + index // rows * column, y), column)
            top += block.height(width)

    def _entry(self, entry: Entry, start: Point, width: float) -> None:
        (x, y), em = start, self._em
        if entry.symbol:
            stamp(self.image, entry.symbol(self._px(_SYMBOL)), ((x + 1) * em, y * em))
        x, room = x + 2.25, self._px(width - 2.5)
        if entry.note:
            note = lettering(entry.note, self._px(_SMALL), FAINT_INK, REGULAR, room)
            self._write(note, (x, y + 0.52))
            y -= 0.42
        if entry.place:
            place = lettering(entry.place, self._px(_SMALL), FAINT_INK)
            self._write(place, (x + (room - place.width) / em, y))
            room -= place.width + self._px(0.2)
        self._write(lettering(entry.name, self._px(_NAME), INK, REGULAR, room), (x, y))

    def _write(self, words: Image.Image, start: Point) -> None:
        stamp(self.image, words, (start[0] * self._em + words.width / 2, start[1] * self._em))

    def _px(self, ems: float) -> int:
        return round(ems * self._em)

"""Putting the map together. Each kind of hex is drawn once and stamped, which keeps it quick."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render.battletech.map import markers
from bot.render.battletech.map.legend import heading, legend, stamp
from bot.render.battletech.map.tiles import hexagon, sprite, tile
from bot.render.battletech.map.view import MapView, Token
from bot.render.drawing.canvas import (
    BOLD,
    FAINT_INK,
    INK,
    PAPER,
    Point,
    fitted,
    font,
    png,
    ring,
    stacked,
)
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import CLEAR_GROUND

# A phone shows the picture about 350 points wide. A pitch is the height of a hex, in pixels.
_WIDTH, _LONGEST_SIDE = 1080, 2800
_LARGEST_PITCH, _USUAL_LEAST_PITCH = 128, 44
_NUMBERED_PITCH, _NAMED_PITCH = 40, 72  # the least at which each can be read
_GRID = "#b5b09d"


def draw_map(view: MapView) -> bytes:
    liveries = markers.liveries(token.team for token in view.tokens)
    board = _Board(view)
    board.lay_ground()
    board.lay_markers()
    board.number_hexes()
    board.place_units(liveries)
    board.draw_rulers()
    width = board.image.width
    whole = stacked([heading(view, width), board.image, legend(view, liveries, width)])
    # A large map is smaller and quicker to save with a palette.
    return png(whole.quantize(method=Image.Quantize.FASTOCTREE) if width > _WIDTH else whole)


def _pitch(columns: int, rows: int) -> int:
    filling = (_WIDTH - 120) / (columns * math.sqrt(3) / 2 + 0.3)
    pitch = min(
        max(filling, _USUAL_LEAST_PITCH), _LARGEST_PITCH, _LONGEST_SIDE / max(columns, rows)
    )
    return int(pitch) // 2 * 2


@lru_cache(maxsize=16)
def _grid(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(1.03), _GRID)
    return pen.image()


@lru_cache(maxsize=512)
def _digits(number: int, size: int) -> Image.Image:
    face = font(size, BOLD)
    digits = Image.new("L", (round(face.getlength("00")), size))
    ImageDraw.Draw(digits).text((0, size / 2), f"{number:02}", "white", face, "lm")
    return digits


class _Board:
    def __init__(self, view: MapView) -> None:
        self._view = view
        columns, rows = len(view.area.columns), len(view.area.rows)
        self._pitch = _pitch(columns, rows)
        self._step = round(self._pitch * math.sqrt(3) / 2)
        across = self._step * columns + self._step // 3
        self._ruler = max(30, across // 40)  # the size of its figures
        width = max(_WIDTH, across + 4 * self._ruler)
        self._left, self._top = (width - across) // 2, 2 * self._ruler
        height = self._top + self._pitch * rows + self._pitch // 2 + self._ruler // 2
        self.image = Image.new("RGB", (width, height), PAPER)
        self._pen = ImageDraw.Draw(self.image)

    def lay_ground(self) -> None:
        view = self._view
        first, last = view.area
        self._pen.rectangle([self._center(first), self._center(last)], _GRID)
        for hex_ in view.area.hexes():
            if hex_.column in (first.column, last.column) or hex_.row in (first.row, last.row):
                self._stamp(_grid(self._pitch), hex_)
        for hex_ in view.area.hexes():
            self._stamp(tile(view.ground.get(hex_, CLEAR_GROUND).terrain[0], self._pitch), hex_)

    def lay_markers(self) -> None:
        view, pitch = self._view, self._pitch
        layers = [
            *((hex_, markers.smoke(pitch)) for hex_ in view.smoke),
            *((hex_, markers.heavy_smoke(pitch)) for hex_ in view.heavy_smoke),
            *((hex_, markers.fire(pitch)) for hex_ in view.fires),
            *((c.hex, markers.burst(pitch)) for c in view.craters if view.area.holds(c.hex)),
            *((hex_, markers.minefield(points, pitch)) for hex_, points in view.minefields.items()),
            *((hex_, markers.registration(pitch)) for hex_ in view.registered),
            *((hex_, markers.tag(pitch)) for hex_ in view.tagged),
            *((hex_, markers.crosshairs(turn, pitch)) for hex_, turn in view.shells.items()),
        ]
        for hex_, marker in layers:
            self._stamp(marker, hex_)
        for crater in view.craters:
            if crater.hex != crater.aim:
                (x, y), (end_x, end_y) = self._center(crater.aim), self._center(crater.hex)
                reach = ((end_x - x) / pitch, (end_y - y) / pitch)
                arrow = markers.scatter(reach, crater.aim.bearing(crater.hex), pitch)
                stamp(self.image, arrow, ((x + end_x) / 2, (y + end_y) / 2))

    def number_hexes(self) -> None:
        if self._pitch < _NUMBERED_PITCH:
            return
        size = max(12, round(self._pitch * 0.19))
        view = self._view
        marked = {*view.shells, *(crater.hex for crater in view.craters)}
        for hex_ in view.area.hexes():
            x, y = self._center(hex_)
            y -= round(self._pitch * 0.36)
            if hex_ in marked:
                plate = (x - 1.2 * size, y - size / 2, x + 1.2 * size, y + size / 2)
                self._pen.rounded_rectangle(plate, size // 4, PAPER)
            column, top = _digits(hex_.column, size), round(y - size / 2)
            self._pen.bitmap((x - column.width, top), column, FAINT_INK)
            self._pen.bitmap((x, top), _digits(hex_.row, size), FAINT_INK)

    def place_units(self, liveries: dict[str, markers.TeamStyle]) -> None:
        stacks: dict[Hex, list[Token]] = defaultdict(list)
        for token in self._view.tokens:
            if token.hex and self._view.area.holds(token.hex):
                stacks[token.hex].append(token)
        alone = self._pitch if self._pitch >= _NAMED_PITCH else 1.3 * self._pitch
        for hex_, stack in stacks.items():
            size = round(alone * max(0.4, len(stack) ** -0.5))
            for token, place in zip(stack, self._places(hex_, stack), strict=True):
                stamp(self.image, markers.counter(token, liveries[token.team], size), place)
        for hex_, stack in stacks.items():
            if len(stack) == 1 and self._pitch >= _NAMED_PITCH:
                self._name(hex_, stack[0])

    def draw_rulers(self) -> None:
        """Columns and rows in large figures, for when the hexes' own are too small to read."""
        area, face = self._view.area, font(self._ruler, BOLD)
        every = math.ceil(1.35 * self._ruler / self._step)
        for column in area.columns[::every]:
            x, _ = self._center(Hex(column, 1))
            self._pen.text((x, self._ruler * 1.1), f"{column:02}", FAINT_INK, face, "mm")
        for column, x in (
            (area.first.column, self._left - self._ruler),
            (area.last.column, self.image.width - self._left + self._ruler),
        ):
            for row in area.rows[::every]:
                _, y = self._center(Hex(column, row))
                self._pen.text((x, y), f"{row:02}", FAINT_INK, face, "mm")

    def _places(self, hex_: Hex, stack: Sequence[Token]) -> list[Point]:
        spread = 0.25 * self._pitch if len(stack) > 1 else 0
        return ring(self._center(hex_), spread, len(stack), -180 / len(stack))

    def _name(self, hex_: Hex, token: Token) -> None:
        """Under the counter, or over it where that would hide the way it faces."""
        size = round(self._pitch * 0.21)
        face, room = font(size, BOLD), self._pitch * 1.25
        name = token.name if face.getlength(token.name) <= room else token.name.split()[0]
        name = fitted(name, face, room)
        x, y = self._center(hex_)
        southward = token.facing and 90 < token.facing.bearing < 270 and not token.destroyed
        y += round(self._pitch * (-0.39 if southward else 0.4))
        wide, high = max(face.getlength(name) / 2 + size / 4, size * 1.1), size * 0.56
        self._pen.rounded_rectangle((x - wide, y - high, x + wide, y + high), size // 4, INK)
        self._pen.text((x, y), name, PAPER, face, "mm")

    def _stamp(self, marker: Image.Image, hex_: Hex) -> None:
        stamp(self.image, marker, self._center(hex_))

    def _center(self, hex_: Hex) -> tuple[int, int]:
        first = self._view.area.first
        x = self._left + self._step * (hex_.column - first.column) + self._step * 2 // 3
        halves = 2 * (hex_.row - first.row) + (1 if hex_.column % 2 else 2)
        return x, self._top + halves * self._pitch // 2

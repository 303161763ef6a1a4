"""The board with nothing on it, which a worker keeps from one picture to the next."""

import math
from collections.abc import Iterator

from PIL import Image, ImageDraw

from bot.render.battletech.map import works
from bot.render.battletech.map.grid import NUMBERED_PITCH, Grid, Surface
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.sprites import CORNER, MIDDLE, hexagon, kept, lettering, sprite
from bot.render.battletech.map.tiles import shades, tile
from bot.render.drawing.canvas import BOLD, FAINT_INK, INK, PAPER, stamp, toward
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import USUAL_TREES, Ground

CLIFF = 3  # levels, which is more than any unit climbs
_EDGES = {1: ("#6e4b22", 0.05), 2: ("#4a2e10", 0.11), CLIFF: ("#1f1408", 0.13)}
_GRID, _FIGURES, _SHADOW = "#776e5a", "#33363b", "#3a250f30"
_PLATE = "#dcdde2"
_NUMBER_AT, _LABEL_AT = -0.355, 0.34


@kept
def bare_board(landscape: Landscape, grid: Grid) -> Image.Image:
    surface = Surface(grid, Image.new("RGB", grid.size, PAPER))
    _lay_tiles(surface, landscape)
    overhung = set()  # by a thick edge, where the number goes
    for hex_, side, drop in landscape.drops():
        surface.stamp(edge(side, min(drop, CLIFF), grid.pitch), hex_)
        if drop > 1 and side is Direction.SOUTH:
            overhung.add(hex_.step(side))
    for hex_, ground in landscape.hexes():
        for work in built_on(ground, grid.pitch):
            surface.stamp(work, hex_)
    if grid.pitch >= NUMBERED_PITCH:
        for hex_, ground in landscape.hexes():
            built_over = ground.built or Direction.NORTH in (ground.road or ())
            write_number(surface, hex_, _PLATE if built_over or hex_ in overhung else None)
            _write_label(surface, hex_, ground)
    _draw_rulers(surface)
    return surface.image


def built_on(ground: Ground, pitch: int) -> Iterator[Image.Image]:
    if ground.road is not None:
        yield works.road(ground.road, pitch)
    if building := ground.building:
        yield works.building(building.type, building.height, building.exits, pitch)
    if ground.bridge:
        yield works.bridge(ground.bridge.exits, pitch)


def heights_above(ground: Ground) -> list[int]:
    """Of a roof, a deck, and trees that are not as high as usual."""
    heights = (
        ground.building.height if ground.building else 0,
        ground.bridge.deck if ground.bridge else 0,
        ground.trees if ground.trees != USUAL_TREES else 0,
    )
    return [height for height in heights if height]


def label(ground: Ground) -> str:
    figures = [("L", ground.level), ("D", ground.depth), *(("H", h) for h in heights_above(ground))]
    return " ".join(f"{letter}{figure}" for letter, figure in figures if figure).replace("-", "−")


def write_number(surface: Surface, hex_: Hex, plate: str | None = None) -> None:
    """In two halves, as there are far fewer of those to draw."""
    size = max(11, round(0.2 * surface.pitch))
    column, row = (lettering(f"{half:02}", size, _FIGURES, BOLD) for half in hex_)
    x, y = surface.grid.center(hex_)
    y += round(_NUMBER_AT * surface.pitch)
    if plate:
        surface.plate((x, y), column.width + row.width, 0.84 * size, plate)
    stamp(surface.image, column, (x - column.width / 2, y))
    stamp(surface.image, row, (x + row.width / 2, y))


@kept
def edge(side: Direction, drop: int, pitch: int) -> Image.Image:
    """The hexside over lower ground, with its shadow. A cliff has teeth that point down it."""
    pen, (color, width) = sprite(pitch, 0.72), _EDGES[drop]
    ends = [toward(MIDDLE, side.bearing + turn, CORNER) for turn in (-30, 30)]
    foot = [toward(ends[1], side.bearing - 30, 0.2), toward(ends[0], side.bearing + 30, 0.2)]
    pen.polygon([*ends, *foot], _SHADOW)
    pen.line(ends, color, width)
    for end in ends:
        pen.disc(end, width / 2, color)
    for along in (-0.18, 0, 0.18) if drop == CLIFF else ():
        root = toward(toward(MIDDLE, side.bearing, 0.52), side.bearing + 90, along)
        sides = [toward(root, side.bearing + turn, 0.09) for turn in (-90, 90)]
        pen.polygon([*sides, toward(root, side.bearing, 0.15)], color)
    return pen.image()


def _lay_tiles(surface: Surface, landscape: Landscape) -> None:
    (first, last), shade = landscape.area, shades(landscape.levels)
    ImageDraw.Draw(surface.image).rectangle(
        [surface.grid.center(first), surface.grid.center(last)], _GRID
    )
    rim = sprite(surface.pitch)
    rim.polygon(hexagon(1.03), _GRID)
    under = rim.image()
    for hex_ in landscape.area.hexes():
        if hex_.column in (first.column, last.column) or hex_.row in (first.row, last.row):
            surface.stamp(under, hex_)
    tiles = [tile(each.terrain, shade[each.level], surface.pitch) for each in landscape.grounds]
    for hex_, index in zip(landscape.area.hexes(), landscape.indexes, strict=True):
        surface.stamp(tiles[index], hex_)


def _write_label(surface: Surface, hex_: Hex, ground: Ground) -> None:
    if not (text := label(ground)):
        return
    size, down = (0.34, 0.03) if ground.building else (0.25, 0.2 if ground.bridge else _LABEL_AT)
    letters = lettering(text, round(size * min(1, 4.5 / len(text)) * surface.pitch), INK, BOLD)
    x, y = surface.grid.center(hex_)
    if ground.bridge:
        surface.plate((x, y + down * surface.pitch), letters.width, 0.65 * letters.height, _PLATE)
    surface.stamp(letters, hex_, (0, down))


def _draw_rulers(surface: Surface) -> None:
    """Columns and rows in large figures, for when the hexes' own are too small to read."""
    grid, area = surface.grid, surface.grid.area
    size, middle = round(0.62 * grid.margin), grid.margin / 2
    every = math.ceil(1.35 * size / grid.step)
    for column in area.columns[::every]:
        x, _ = grid.center(Hex(column, 1))
        stamp(surface.image, lettering(f"{column:02}", size, FAINT_INK, BOLD), (x, middle))
    for column, side in ((area.first.column, middle), (area.last.column, grid.size[0] - middle)):
        for row in area.rows[::every]:
            _, y = grid.center(Hex(column, row))
            stamp(surface.image, lettering(f"{row:02}", size, FAINT_INK, BOLD), (side, y))

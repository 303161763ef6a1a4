"""The answers that a map can carry: a line of sight, a planned move, and all that is in reach."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from PIL import Image

from bot.base.markdown import signed
from bot.render.battletech.map.counters import point
from bot.render.battletech.map.grid import Surface
from bot.render.battletech.map.markers import ALARM, GAITS, GLOW, Gait
from bot.render.battletech.map.sprites import CORNER, MIDDLE, hexagon, kept, sprite
from bot.render.battletech.map.view import Path, Reachable, SightLine
from bot.render.drawing.canvas import BOLD, INK, PAPER, Point, ring, toward
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.this_turn import Mode

SIGHT = Gait("#0b57d0", PAPER)
_SCREEN = "#f59b23"
_DOTS_APART = 0.3
_Leg = tuple[Point, Point]


def lay_line(surface: Surface, line: SightLine) -> None:
    """Solid as far as sight goes, and dotted beyond."""
    for hex_ in line.crossed:
        surface.stamp(crossed(surface.pitch), hex_)
    for hex_ in line.screening:
        surface.stamp(screen(surface.pitch), hex_)
    start, end = surface.grid.center(line.start), surface.grid.center(line.end)
    stop = _abreast(surface.grid.center(line.blocked_at), start, end) if line.blocked_at else end
    if line.blocked_at:
        surface.stamp(_rim(ALARM, surface.pitch), line.blocked_at)
        _trail(surface, list(_dots(stop, end, surface.pitch)), SIGHT)
    _trail(surface, [(start, stop)], SIGHT)
    for hex_ in (line.start, line.end):
        surface.stamp(_end_of_sight(surface.pitch), hex_)


def lay_path(surface: Surface, path: Path) -> None:
    """A jump passes over what lies between, and a move that is not legal is dotted."""
    hexes = [path.hexes[0], path.hexes[-1]] if path.mode is Mode.JUMP else path.hexes
    legs: list[_Leg] = list(pairwise(map(surface.grid.center, hexes)))
    if not path.legal:
        legs = [dot for leg in legs for dot in _dots(*leg, surface.pitch)]
    _trail(surface, legs, GAITS[path.mode])


def mark_path(surface: Surface, path: Path) -> None:
    """Over any counter, so that a turn on the spot shows."""
    end = path.hexes[-1]
    surface.stamp(arrival(path.mode, path.facing, surface.pitch, legal=path.legal), end)
    for hex_ in path.risky:
        if hex_ in (path.hexes[0], end):
            surface.stamp(risk(round(0.7 * surface.pitch)), hex_, (0.33, 0.25))
        else:
            surface.stamp(risk(surface.pitch), hex_)


def lay_reach(surface: Surface, reach: Mapping[Hex, Reachable]) -> None:
    """What is out of reach is paled, and a line runs around all that is in it."""
    pale = _pale(surface.pitch)
    for hex_ in surface.grid.area.hexes():
        if hex_ not in reach:
            surface.stamp(pale, hex_)
    for hex_ in reach:
        for side in Direction:
            if hex_.step(side) not in reach:
                surface.stamp(_border(side, surface.pitch), hex_)


@kept
def modifier(reachable: Reachable, pitch: int) -> Image.Image:
    """Round for a walk, square for a run and pointed for a jump."""
    pen, (color, ink) = sprite(pitch), GAITS[reachable.mode]
    if reachable.mode is Mode.JUMP:
        peaked = [(0, -0.29), (0.3, -0.12), (0.3, 0.19), (-0.3, 0.19), (-0.3, -0.12)]
        pen.polygon(peaked, color, ink, 0.025)
    else:
        pen.box((-0.3, -0.2, 0.3, 0.2), color, 0.2 if reachable.mode is Mode.WALK else 0.02, ink)
    pen.text((0, -0.01), signed(reachable.modifier), 0.42, ink, anchor="mm", weight=BOLD)
    return pen.image()


@kept
def crossed(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.93), None, SIGHT.color, 0.03)
    return pen.image()


@kept
def screen(pitch: int) -> Image.Image:
    """A striped rim."""
    pen = sprite(pitch)
    pen.polygon(hexagon(0.9), None, INK, 0.12)
    for corner in hexagon(0.9):
        pen.disc(corner, 0.06, INK)
    for bearing in range(0, 360, 60):
        middle = toward(MIDDLE, bearing, 0.45)
        pen.line(ring(middle, 0.16, 2, bearing + 90), _SCREEN, 0.09)
    return pen.image()


@kept
def block(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    for color, reach, width in ((PAPER, 0.33, 0.19), (ALARM, 0.3, 0.12)):
        for bearing in (45, 135):
            pen.line(ring(MIDDLE, reach, 2, bearing), color, width)
    return pen.image()


@kept
def risk(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(ring((0, 0.09), 0.34, 3), GLOW, INK, 0.04)
    pen.text((0, 0.06), "!", 0.38, INK, anchor="mm", weight=BOLD)
    return pen.image()


@kept
def arrival(mode: Mode, facing: Direction | None, pitch: int, *, legal: bool) -> Image.Image:
    """An empty counter, which is struck out if the move is not legal."""
    pen, (color, ink) = sprite(pitch), GAITS[mode]
    pen.disc(MIDDLE, 0.29, ink)
    pen.disc(MIDDLE, 0.26, color)
    pen.disc(MIDDLE, 0.17, "#00000000", ink, 0.03)
    if facing:
        point(pen, MIDDLE, facing)
    image = pen.image()
    if not legal:
        image.alpha_composite(block(pitch))
    return image


@kept
def sample(style: Gait, pitch: int) -> Image.Image:
    """A piece of a line, for the key."""
    pen = sprite(pitch)
    pen.box((-0.55, -0.11, 0.55, 0.11), style.color, 0.11, style.ink)
    return pen.image()


@kept
def _rim(color: str, pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.92), f"{color}30", color, 0.1)
    return pen.image()


@kept
def _end_of_sight(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.94), None, SIGHT.color, 0.07)
    pen.disc(MIDDLE, 0.17, SIGHT.color, PAPER, 0.04)
    return pen.image()


@kept
def _pale(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(), f"{PAPER}80")
    return pen.image()


@kept
def _border(side: Direction, pitch: int) -> Image.Image:
    pen = sprite(pitch, 0.65)
    ends = [toward(MIDDLE, side.bearing + turn, CORNER) for turn in (-30, 30)]
    pen.line(ends, SIGHT.color, 0.09)
    for end in ends:
        pen.disc(end, 0.045, SIGHT.color)
    return pen.image()


def _trail(surface: Surface, legs: Sequence[_Leg], style: Gait) -> None:
    for color, width in ((style.ink, 0.2), (style.color, 0.12)):
        for start, end in legs:
            surface.stroke(start, end, color, width)


def _dots(start: Point, end: Point, pitch: int) -> Iterator[_Leg]:
    count = round(math.dist(start, end) / (_DOTS_APART * pitch))
    dots = (_between(start, end, n / count) for n in range(count))
    return ((dot, dot) for dot in dots)


def _abreast(place: Point, start: Point, end: Point) -> Point:
    """The nearest point of a line."""
    along = sum((p - a) * (b - a) for p, a, b in zip(place, start, end, strict=True))
    return _between(start, end, along / (math.dist(start, end) ** 2 or 1))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

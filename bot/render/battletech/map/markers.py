"""What lies on the ground or hangs over it. No two markers differ in color alone."""

from typing import NamedTuple

from PIL import Image

from bot.render.battletech.map.sprites import MIDDLE, hexagon, kept, sprite
from bot.render.drawing.canvas import BOLD, INK, PAPER, Canvas, Point, ring, toward
from rules.battletech.units.this_turn import Mode

FLAME, GLOW, ALARM, _SHELL = "#d55e00", "#f0e442", "#c4161c", "#7a1fa2"
_TONGUES = [
    *((0.0, -0.2), (0.07, -0.08), (0.08, -0.01), (0.12, -0.07), (0.16, 0.04), (0.14, 0.13)),
    *((0.07, 0.19), (-0.07, 0.19), (-0.14, 0.13), (-0.16, 0.04), (-0.11, -0.06), (-0.04, -0.12)),
]


class Gait(NamedTuple):
    color: str
    ink: str


# The colors of the dice that players put beside a miniature that has moved.
GAITS = {Mode.WALK: Gait(PAPER, INK), Mode.RUN: Gait(INK, PAPER), Mode.JUMP: Gait("#ff8576", INK)}


def flame(place: Point, size: float) -> list[Point]:
    return [(place[0] + x * size, place[1] + y * size) for x, y in _TONGUES]


def star(place: Point, radius: float, rays: int, waist: float) -> list[Point]:
    return [toward(place, 180 * n / rays, radius * waist ** (n % 2)) for n in range(2 * rays)]


@kept
def fire(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.94), "#f59b2399", FLAME, 0.04)
    for size, drop, color in ((1.35, 0.1, FLAME), (0.65, 0.22, GLOW)):
        pen.polygon(flame((0, drop), size), color)
    return pen.image()


@kept
def smoke(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.98), "#70747a48")
    _cloud(pen, MIDDLE, "#70747ab0")
    return pen.image()


@kept
def heavy_smoke(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.98), "#70747a70")
    _cloud(pen, (0.1, -0.11), "#70747ad0")
    _cloud(pen, (-0.06, 0.1), "#3c3f44e0")
    return pen.image()


def _cloud(pen: Canvas, place: Point, color: str) -> None:
    x, y = place
    for across, down, radius in ((-0.2, 0.15, 0.13), (-0.04, 0.04, 0.18), (0.17, 0.13, 0.15)):
        pen.disc((x + across, y + down), radius, color)
    pen.box((x - 0.2, y + 0.15, x + 0.17, y + 0.28), color)


@kept
def minefield(pitch: int) -> Image.Image:
    """Studs along the edge, which a unit in the hex leaves in sight."""
    pen = sprite(pitch)
    corners = hexagon(0.86)
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        for share in (0, 1 / 3, 2 / 3):
            stud = (x + (next_x - x) * share, y + (next_y - y) * share)
            if stud[1] > -0.4:
                pen.disc(stud, 0.032, INK)
    return pen.image()


@kept
def mine(strength: int | None, pitch: int) -> Image.Image:
    pen = sprite(pitch, 0.3)
    pen.disc(MIDDLE, 0.225, PAPER)
    for spike in ring(MIDDLE, 0.26, 8):
        pen.line([MIDDLE, spike], INK, 0.05)
    pen.disc(MIDDLE, 0.2, INK)
    pen.text(MIDDLE, str(strength or ""), 0.27, GLOW, anchor="mm", weight=BOLD)
    return pen.image()


@kept
def registration(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.line([(-0.1, -0.17), (-0.1, 0.17)], PAPER, 0.08)
    pen.polygon([(-0.1, -0.16), (0.15, -0.06), (-0.1, 0.04)], _SHELL, PAPER, 0.015)
    pen.line([(-0.1, -0.16), (-0.1, 0.16)], _SHELL, 0.04)
    return pen.image()


@kept
def tag(pitch: int) -> Image.Image:
    """A bracket in each corner, which a unit in the hex leaves in sight."""
    pen = sprite(pitch)
    for bearing in range(30, 360, 60):
        corner = toward(MIDDLE, bearing, 0.53)
        ends = [toward(corner, bearing + turn, 0.17) for turn in (120, -120)]
        pen.line([ends[0], corner, ends[1]], PAPER, 0.1)
        pen.line([ends[0], corner, ends[1]], _SHELL, 0.06)
    return pen.image()


@kept
def crosshairs(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.disc(MIDDLE, 0.47, None, PAPER, 0.09)
    pen.disc(MIDDLE, 0.45, None, _SHELL, 0.05)
    for bearing in (45, 135, 225, 315):
        pen.line([toward(MIDDLE, bearing, 0.27), toward(MIDDLE, bearing, 0.53)], _SHELL, 0.05)
    return pen.image()


@kept
def due(turn: int, pitch: int) -> Image.Image:
    pen = sprite(pitch, 0.3)
    pen.box((-0.19, -0.14, 0.19, 0.14), _SHELL, 0.08)
    pen.text(MIDDLE, f"T{turn}", 0.25 if turn < 10 else 0.2, PAPER, anchor="mm", weight=BOLD)
    return pen.image()


@kept
def burst(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    for outer, color, edge in ((0.52, GLOW, INK), (0.24, FLAME, None)):
        pen.polygon(star(MIDDLE, outer, 10, 0.6), color, edge, 0.022)
    return pen.image()


@kept
def aim(pitch: int) -> Image.Image:
    pen = sprite(pitch, 0.15)
    pen.disc(MIDDLE, 0.12, PAPER, INK, 0.045)
    return pen.image()


@kept
def arrowhead(bearing: float, pitch: int) -> Image.Image:
    """Its tip is in the middle."""
    pen = sprite(pitch, 0.3)
    barbs = [toward(MIDDLE, bearing + turn, -0.26) for turn in (-24, 24)]
    pen.polygon([MIDDLE, *barbs], INK, PAPER, 0.02)
    return pen.image()


@kept
def scatter(pitch: int) -> Image.Image:
    """For the key."""
    pen = sprite(pitch)
    pen.line([(-0.4, 0), (0.3, 0)], INK, 0.06)
    pen.polygon([(0.55, 0), (0.25, -0.14), (0.25, 0.14)], INK)
    pen.disc((-0.4, 0), 0.15, PAPER, INK, 0.06)
    return pen.image()

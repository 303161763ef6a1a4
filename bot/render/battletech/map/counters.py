"""Units on the map. A counter keeps clear of its hex's number, and of the corners at its sides."""

from PIL import Image

from bot.render.battletech.map.markers import FLAME, GAITS, GLOW, flame, star
from bot.render.battletech.map.sprites import MIDDLE, kept, sprite
from bot.render.battletech.map.tokens import Status
from bot.render.drawing.canvas import BOLD, INK, PAPER, Canvas, Point, ring, toward
from bot.render.drawing.liveries import Livery
from rules.battletech.grid.hexes import Direction
from rules.battletech.units.this_turn import Mode

_WRECK = "#8a8d91"
_LYING = (1.2, 0.6)  # how a prone unit's shape is stretched
_MOVED_AT, _ATTACKED_AT, _HOT_AT = (0.24, 0.31), (0.4, -0.07), (-0.25, 0.29)


@kept
def counter(
    label: str, livery: Livery, status: Status, facing: Direction | None, pitch: int
) -> Image.Image:
    pen = sprite(pitch)
    back = 0.11 if facing is Direction.NORTH else 0.07  # which makes room for its chevron
    x, y = middle = toward(MIDDLE, facing.bearing, -back) if facing else MIDDLE
    wide, high = _LYING if status.prone else (1, 1)
    shape = [(x + wide * across, y + high * down) for across, down in livery.shape]
    pen.polygon(shape, None, PAPER, 0.08)
    if status.destroyed:
        pen.polygon(shape, "#e4e5e7", livery.color if livery.ink == PAPER else _WRECK, 0.04)
        for bearing in (45, 135):
            pen.line(ring(middle, 0.36, 2, bearing), _WRECK, 0.05)
    else:
        pen.polygon(shape, livery.color, INK, 0.03)
    _mark(pen, status)
    if facing:
        point(pen, middle, facing)
    size, ink = 0.52 - 0.07 * len(label), INK if status.destroyed else livery.ink
    pen.text(middle, label, size * (0.85 if status.prone else 1), ink, anchor="mm", weight=BOLD)
    return pen.image()


def point(pen: Canvas, middle: Point, facing: Direction) -> None:
    """A chevron, as a triangle would seem to point three ways."""
    tip = 0.43 if facing is Direction.NORTH else 0.5  # short of the hex's number
    outline = ((-26, tip - 0.11), (0, tip), (26, tip - 0.11))
    chevron = [toward(middle, facing.bearing + turn, reach) for turn, reach in outline]
    pen.line(chevron, PAPER, 0.15)
    pen.line(chevron, INK, 0.095)


@kept
def halo(livery: Livery, pitch: int) -> Image.Image:
    """What finds a unit on a map whose hexes are too small to see."""
    pen = sprite(pitch, 1)
    pen.disc(MIDDLE, 0.95, f"{livery.color}58", livery.color, 0.12)
    return pen.image()


@kept
def sign(status: Status, pitch: int) -> Image.Image:
    """One of a counter's marks by itself, for the key."""
    pen = sprite(pitch, 0.2)
    _mark(pen, status, MIDDLE)
    return pen.image()


def _mark(pen: Canvas, status: Status, place: Point | None = None) -> None:
    if status.heat:
        pen.polygon(flame(place or _HOT_AT, 0.85), FLAME, PAPER, 0.025)
        x, y = place or _HOT_AT
        pen.polygon(flame((x, y + 0.06), 0.42), GLOW)
    if status.moved:
        _die(pen, status.moved, place or _MOVED_AT)
    if status.attacked:
        pen.polygon(star(place or _ATTACKED_AT, 0.17, 4, 0.42), GLOW, INK, 0.022)


def _die(pen: Canvas, mode: Mode, place: Point) -> None:
    color, ink = GAITS[mode]
    pen.polygon(ring(place, 0.16, 4, 45), color, ink, 0.022)
    pen.text(place, mode[0].upper(), 0.21, ink, anchor="mm", weight=BOLD)

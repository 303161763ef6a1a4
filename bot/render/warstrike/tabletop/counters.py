"""Draws squads."""

from bot.render.drawing.canvas import BOLD, INK, PAPER, Canvas, Point, ring
from bot.render.drawing.liveries import Livery

RADIUS = 26
_SCALE = 94  # that makes a round counter about so large
_SUPPRESSED = "#f0e442"


def draw_counter(pen: Canvas, at: Point, number: int, livery: Livery) -> None:
    shape = ring(at, _SCALE * livery.radius, livery.corners, livery.bearing)
    pen.polygon(shape, None, PAPER, 8)
    pen.polygon(shape, livery.color, INK, 2)
    size = 36 if number < 100 else 26
    pen.text(at, str(number), size, livery.ink, anchor="mm", weight=BOLD)


def draw_fallen(pen: Canvas, at: Point, _: int, livery: Livery) -> None:
    """Where a squad was wiped out."""
    for color, width in ((PAPER, 14), (livery.color, 8)):
        for bearing in (45, 135):
            pen.line(ring(at, RADIUS, 2, bearing), color, width)


def draw_markers(pen: Canvas, at: Point, markers: int) -> None:
    pen.disc(at, 16, _SUPPRESSED, INK, 2)
    pen.text(at, str(markers), 25, anchor="mm", weight=BOLD)

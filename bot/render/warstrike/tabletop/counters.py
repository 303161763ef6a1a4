"""Draws squads, and the objectives that they fight for."""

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


def draw_objective(pen: Canvas, at: Point, radius: float, color: str) -> None:
    """A flag, in a ring as large as the ground that counts."""
    x, y = at
    pen.disc(at, radius + 2, None, PAPER, 11)
    pen.disc(at, radius, None, color, 7)
    pen.polygon([(x, y - 40), (x + 32, y - 29), (x, y - 18)], color, PAPER, 2)
    pen.line([at, (x, y - 42)], INK, 4)
    pen.disc(at, 5, INK)


def draw_goal(pen: Canvas, width: float, line: float, edge: float, color: str) -> None:
    """A line across the table, with chevrons that point over it."""
    pen.line([(0, line), (width, line)], PAPER, 11)
    pen.line([(0, line), (width, line)], color, 7)
    middle, tip = (line + edge) / 2, 10 if edge > line else -10
    for x in (width * (n + 0.5) / 8 for n in range(8)):
        pen.line([(x - 18, middle - tip), (x, middle + tip), (x + 18, middle - tip)], color, 5)

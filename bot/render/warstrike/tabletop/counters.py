"""Draws squads. No two teams differ in color alone."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from bot.render.drawing.canvas import BOLD, INK, PAPER, Canvas, Point, ring
from bot.render.warstrike.tabletop.view import Token
from rules.names import fold

RADIUS = 26
_SUPPRESSED = "#f0e442"


class Colors(NamedTuple):
    """A team's counters."""

    fill: str
    ink: str
    corners: int
    bearing: int = 0


_BY_NAME = {
    "blue": Colors("#0072b2", PAPER, 24),
    "red": Colors("#c44e00", PAPER, 4, 45),
    "green": Colors("#007a59", PAPER, 5),
    "purple": Colors("#cc79a7", INK, 6, 30),
    "yellow": Colors("#f0e442", INK, 4),
    "black": Colors("#26282b", PAPER, 5, 180),
}


def team_colors(tokens: Sequence[Token]) -> dict[str | None, Colors]:
    """A team that is named for a color has it, and the others share out the rest."""
    teams = {token.squad.team: fold(token.squad.team) for token in tokens if token.squad.team}
    free = [colors for name, colors in _BY_NAME.items() if name not in teams.values()]
    spare = cycle(free or _BY_NAME.values())
    taken: dict[str | None, Colors] = {None: Colors(PAPER, INK, 8, 22)}
    return taken | {team: _BY_NAME.get(name) or next(spare) for team, name in teams.items()}


def draw_counter(pen: Canvas, at: Point, number: int, colors: Colors) -> None:
    shape = ring(at, RADIUS * (1 + 0.8 / colors.corners), colors.corners, colors.bearing)
    pen.polygon(shape, None, PAPER, 8)
    pen.polygon(shape, colors.fill, INK, 2)
    size = 36 if number < 100 else 26
    pen.text(at, str(number), size, colors.ink, anchor="mm", weight=BOLD)


def draw_markers(pen: Canvas, at: Point, markers: int) -> None:
    pen.disc(at, 16, _SUPPRESSED, INK, 2)
    pen.text(at, str(markers), 25, anchor="mm", weight=BOLD)

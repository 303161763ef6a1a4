"""The color and the shape of each team's counters. No two teams differ in color alone."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.render.colors import colors_of
from bot.render.drawing.canvas import INK, PAPER, Point, ring


class Livery(NamedTuple):
    color: str
    ink: str
    corners: int
    radius: float  # in the widths of a hex, and such that all shapes look as large
    bearing: int = 0

    @property
    def shape(self) -> list[Point]:
        return ring((0, 0), self.radius, self.corners, self.bearing)


# Okabe and Ito's palette, for color-blind players, and a shape for each.
_LIVERIES = {
    "blue": Livery("#0072b2", PAPER, 24, 0.285),
    "red": Livery("#c44e00", PAPER, 4, 0.335, 45),
    "yellow": Livery("#f0e442", INK, 4, 0.345),
    "green": Livery("#007a59", PAPER, 5, 0.31),
    "purple": Livery("#cc79a7", INK, 6, 0.3, 30),
    "black": Livery("#26282b", PAPER, 5, 0.31, 180),
}
_NO_TEAM = Livery(PAPER, INK, 8, 0.295, 22)


def liveries_of(teams: Iterable[str]) -> dict[str, Livery]:
    return {"": _NO_TEAM} | {team: _LIVERIES[color] for team, color in colors_of(teams).items()}

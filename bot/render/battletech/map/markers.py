"""What stands or lies on the ground. No two markers differ in color alone."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from PIL import Image

from bot.render.battletech.map.tiles import hexagon, sprite
from bot.render.battletech.map.view import Token
from bot.render.drawing.canvas import BOLD, INK, PAPER, Canvas, Point, ring, toward
from rules.names import fold

_MIDDLE = (0.0, 0.0)
_FLAME, _GLOW, _SHELL, _WRECK = "#d55e00", "#f0e442", "#7a1fa2", "#8a8d91"
_CHEVRON = [(-27, 0.38), (0, 0.5), (27, 0.38)]
_TONGUES = [
    *((0.0, -0.2), (0.07, -0.08), (0.08, -0.01), (0.12, -0.07), (0.16, 0.04), (0.14, 0.13)),
    *((0.07, 0.19), (-0.07, 0.19), (-0.14, 0.13), (-0.16, 0.04), (-0.11, -0.06), (-0.04, -0.12)),
]


class TeamStyle(NamedTuple):
    color: str
    ink: str
    corners: int
    radius: float
    bearing: int = 0

    @property
    def shape(self) -> list[Point]:
        return ring(_MIDDLE, self.radius, self.corners, self.bearing)


# Okabe and Ito's palette, for color-blind players, and a shape for each.
_LIVERIES = {
    "blue": TeamStyle("#0072b2", PAPER, 24, 0.26),
    "red": TeamStyle("#c44e00", PAPER, 4, 0.31, 45),
    "yellow": TeamStyle("#f0e442", INK, 4, 0.32),
    "green": TeamStyle("#007a59", PAPER, 5, 0.29),
    "purple": TeamStyle("#cc79a7", INK, 6, 0.28, 30),
    "black": TeamStyle("#26282b", PAPER, 5, 0.29, 180),
}
_NO_TEAM = TeamStyle(PAPER, INK, 8, 0.27, 22)


def liveries(teams: Iterable[str]) -> dict[str, TeamStyle]:
    """A team that is named for a color wears it, and the others take what is left."""
    names = {team: fold(team) for team in teams if team}
    spare = [livery for name, livery in _LIVERIES.items() if name not in names.values()]
    spare, turn = spare or list(_LIVERIES.values()), count()
    worn = {
        name: _LIVERIES.get(name) or spare[next(turn) % len(spare)]
        for name in dict.fromkeys(names.values())
    }
    return {"": _NO_TEAM} | {team: worn[name] for team, name in names.items()}


def badge(livery: TeamStyle, pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(livery.shape, livery.color, INK, 0.03)
    return pen.image()


def counter(token: Token, livery: TeamStyle, pitch: int, *, pointed: bool = True) -> Image.Image:
    pen = sprite(pitch)
    shape = livery.shape
    pen.polygon(shape, None, PAPER, 0.09)
    if token.destroyed:
        pen.polygon(shape, "#e4e5e7", livery.color if livery.ink == PAPER else _WRECK, 0.04)
        for bearing in (45, 135):
            pen.line(ring(_MIDDLE, 0.36, 2, bearing), _WRECK, 0.05)
    else:
        pen.polygon(shape, livery.color, INK, 0.03)
    if pointed and token.facing and not token.destroyed:
        bearing = token.facing.bearing
        # A chevron, as a triangle would seem to point three ways.
        chevron = [toward(_MIDDLE, bearing + turn, reach) for turn, reach in _CHEVRON]
        pen.line(chevron, PAPER, 0.14)
        pen.line(chevron, INK, 0.085)
    label, ink = str(token.number), INK if token.destroyed else livery.ink
    pen.text(_MIDDLE, label, 0.46 - 0.07 * len(label), ink, anchor="mm", weight=BOLD)
    return pen.image()


@lru_cache(maxsize=16)
def fire(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.94), "#f59b2399", _FLAME, 0.04)
    for size, drop, color in ((1.35, 0.1, _FLAME), (0.65, 0.22, _GLOW)):
        pen.polygon([(x * size, y * size + drop) for x, y in _TONGUES], color)
    return pen.image()


@lru_cache(maxsize=16)
def smoke(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon(hexagon(0.98), "#70747a48")
    _cloud(pen, _MIDDLE, "#70747ab0")
    return pen.image()


@lru_cache(maxsize=16)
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


@lru_cache(maxsize=64)
def minefield(strength: int | None, pitch: int) -> Image.Image:
    """Studs along the edge, which a unit in the hex leaves in sight."""
    pen = sprite(pitch)
    corners = hexagon(0.86)
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        for share in (0, 1 / 3, 2 / 3):
            stud = (x + (next_x - x) * share, y + (next_y - y) * share)
            if stud[1] > -0.4:
                pen.disc(stud, 0.032, INK)
    center = (0, 0.07)
    for spike in ring(center, 0.26, 8):
        pen.line([center, spike], INK, 0.05)
    pen.disc(center, 0.195, INK)
    pen.text(center, str(strength or ""), 0.25, _GLOW, anchor="mm", weight=BOLD)
    return pen.image()


@lru_cache(maxsize=16)
def registration(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.polygon([(-0.39, -0.24), (-0.14, -0.14), (-0.39, -0.04)], _SHELL, PAPER, 0.015)
    pen.line([(-0.39, -0.25), (-0.39, 0.17)], _SHELL, 0.04)
    return pen.image()


@lru_cache(maxsize=16)
def tag(pitch: int) -> Image.Image:
    """A bracket in each corner, which a unit in the hex leaves in sight."""
    pen = sprite(pitch)
    for bearing in range(30, 360, 60):
        corner = toward(_MIDDLE, bearing, 0.53)
        ends = [toward(corner, bearing + turn, 0.17) for turn in (120, -120)]
        pen.line([ends[0], corner, ends[1]], _SHELL, 0.06)
    return pen.image()


@lru_cache(maxsize=64)
def crosshairs(turn: int | None, pitch: int) -> Image.Image:
    pen = sprite(pitch)
    pen.disc(_MIDDLE, 0.4, None, _SHELL, 0.05)
    for bearing in (45, 135, 225, 315):
        pen.line([toward(_MIDDLE, bearing, 0.27), toward(_MIDDLE, bearing, 0.51)], _SHELL, 0.05)
    if turn:
        pen.box((0.18, -0.15, 0.59, 0.15), _SHELL, 0.08)
        pen.text(
            (0.385, 0), f"T{turn}", 0.25 if turn < 10 else 0.2, PAPER, anchor="mm", weight=BOLD
        )
    return pen.image()


@lru_cache(maxsize=16)
def burst(pitch: int) -> Image.Image:
    pen = sprite(pitch)
    for outer, color, edge in ((0.47, _GLOW, INK), (0.24, _FLAME, None)):
        star = [toward(_MIDDLE, 18 * n + 18, outer * (0.6 if n % 2 else 1)) for n in range(20)]
        pen.polygon(star, color, edge, 0.022)
    return pen.image()


def scatter(reach: Point, bearing: float, pitch: int) -> Image.Image:
    """An arrow from a ring where the shell was aimed. Its middle is the middle of the picture."""
    x, y = reach[0] / 2, reach[1] / 2
    wide, high = abs(x) + 0.3, abs(y) + 0.3
    pen = Canvas((-wide, -high, wide, high), None, unit=pitch)
    aim, tip = (-x, -y), toward((x, y), bearing, -0.3)
    shaft = [toward(aim, bearing, 0.1), toward(tip, bearing, -0.15)]
    pen.line(shaft, PAPER, 0.09)
    pen.polygon(
        [tip, *(toward(tip, bearing + turn, -0.26) for turn in (-24, 24))], INK, PAPER, 0.02
    )
    pen.line(shaft, INK, 0.045)
    pen.disc(aim, 0.12, PAPER, INK, 0.045)
    return pen.image()

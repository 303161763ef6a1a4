"""A scenario on the map: a flag on each objective, a line around its zone, and the way out."""

from collections.abc import Mapping

from PIL import Image

from bot.render.battletech.map.grid import Surface
from bot.render.battletech.map.markers import GLOW
from bot.render.battletech.map.sprites import CORNER, MIDDLE, kept, sprite
from bot.render.battletech.map.view import MapView
from bot.render.drawing.canvas import INK, PAPER, toward
from bot.render.drawing.liveries import Livery
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction

_BEARINGS = {Edge.NORTH: 0, Edge.EAST: 90, Edge.SOUTH: 180, Edge.WEST: 270}


def lay_zones(surface: Surface, view: MapView) -> None:
    for objective in view.objectives:
        center, radius = objective.hex, objective.radius
        for hex_ in surface.grid.area.hexes():
            for side in Direction if center.distance(hex_) == radius else ():
                if center.distance(hex_.step(side)) > radius:
                    surface.stamp(_border(side, surface.pitch), hex_)
    if view.way_out:
        for hex_ in view.exits:
            surface.stamp(way_out(view.way_out, surface.pitch), hex_)


def pin_flags(surface: Surface, view: MapView, liveries: Mapping[str, Livery]) -> None:
    """In its holder's color, and in a corner if a unit stands there."""
    taken = {token.hex for token in view.tokens} | view.reach.keys()
    for objective in (each for each in view.objectives if view.area.holds(each.hex)):
        livery = liveries.get(objective.holder) if objective.holder else None
        color = livery.color if livery else GLOW
        if objective.hex in taken:
            surface.stamp(flag(surface.pitch * 3 // 5, color), objective.hex, (0.36, -0.14))
        else:
            surface.stamp(flag(surface.pitch, color), objective.hex, (0, 0.08))


@kept
def flag(pitch: int, color: str = GLOW) -> Image.Image:
    pen = sprite(pitch)
    pen.disc(MIDDLE, 0.33, PAPER, INK, 0.04)
    pen.polygon([(-0.12, -0.22), (0.24, -0.09), (-0.12, 0.04)], color, INK, 0.025)
    pen.line([(-0.12, -0.23), (-0.12, 0.23)], INK, 0.05)
    return pen.image()


@kept
def way_out(edge: Edge, pitch: int) -> Image.Image:
    pen, bearing = sprite(pitch), _BEARINGS[edge]
    tip = toward((0, 0.14), bearing, 0.12)
    chevron = [toward(tip, bearing - 130, 0.3), tip, toward(tip, bearing + 130, 0.3)]
    for color, width in ((INK, 0.14), (GLOW, 0.08)):
        pen.line(chevron, color, width)
    return pen.image()


@kept
def _border(side: Direction, pitch: int) -> Image.Image:
    pen = sprite(pitch, 0.7)
    ends = [toward(MIDDLE, side.bearing + turn, CORNER) for turn in (-30, 30)]
    for color, width in ((INK, 0.1), (GLOW, 0.06)):
        pen.line(ends, color, width)
    return pen.image()

"""ECM bubbles: a dashed line in a team's color around all that its suites cover."""

from collections.abc import Mapping, Sequence

from PIL import Image

from bot.render.battletech.map.grid import Surface
from bot.render.battletech.map.sprites import CORNER, MIDDLE, kept, sprite
from bot.render.battletech.map.view import EcmBubble
from bot.render.drawing.canvas import INK, PAPER, toward
from bot.render.drawing.liveries import Livery
from rules.battletech.grid.hexes import Direction


def lay_bubbles(
    surface: Surface, bubbles: Sequence[EcmBubble], liveries: Mapping[str, Livery]
) -> None:
    for team in dict.fromkeys(bubble.team for bubble in bubbles):
        own = [bubble for bubble in bubbles if bubble.team == team]
        color = liveries[team].color if team else INK
        for hex_ in surface.grid.area.hexes():
            for side in Direction if any(each.covers(hex_) for each in own) else ():
                if not any(each.covers(hex_.step(side)) for each in own):
                    surface.stamp(_dashes((side,), color, surface.pitch), hex_)


def sample(pitch: int) -> Image.Image:
    return _dashes(tuple(Direction), INK, pitch)


@kept
def _dashes(sides: tuple[Direction, ...], color: str, pitch: int) -> Image.Image:
    """A little inside the hex, so that two teams' lines do not hide each other."""
    pen = sprite(pitch)
    for side in sides:
        for shade, width, turn in ((PAPER, 0.1, 24), (color, 0.065, 22)):
            ends = [toward(MIDDLE, side.bearing + way * turn, 0.93 * CORNER) for way in (-1, 1)]
            pen.line(ends, shade, width)
    return pen.image()

"""The map as the ground of an animation."""

from PIL import Image

from bot.render.animation import Backdrop
from bot.render.battletech.map import counters, markers
from bot.render.battletech.map.grid import Grid, extent
from bot.render.battletech.map.ground import bare_board
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.tokens import Status
from bot.render.drawing.canvas import Point
from bot.render.drawing.liveries import Livery
from rules.battletech.grid.hexes import Direction
from rules.battletech.turn.replay import hex_at
from rules.replay import Place, Pose

_MARGIN = 24
_LARGEST_PITCH = 80
_LEAST_COUNTER = 50  # as a pitch, at which its number can be read on a phone
_FACINGS: dict[int | None, Direction] = {direction.bearing: direction for direction in Direction}


def map_backdrop(landscape: Landscape, pixels: int) -> Backdrop:
    fitting = int((pixels - 3 * _MARGIN) / max(extent(landscape.area)))
    grid = Grid(landscape.area, min(fitting, _LARGEST_PITCH) // 2 * 2, _MARGIN)
    size = max(round(1.3 * grid.pitch), _LEAST_COUNTER)

    def locate(place: Place) -> Point | None:
        hex_ = hex_at(place)
        return grid.center(hex_) if grid.area.holds(hex_) else None

    def counter(number: int, livery: Livery, pose: Pose) -> Image.Image:
        status = Status(destroyed=pose.lost)
        return counters.counter(str(number), livery, status, _FACINGS.get(pose.bearing), size)

    return Backdrop(bare_board(landscape, grid), locate, counter, markers.burst(size))

"""What draws each of BattleTech's views. The drawers need Pillow, so they are imported late."""

from bot.render.animation import Backdrop, backdrop
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.view import MapView
from bot.render.battletech.sheet.view import SheetView
from bot.render.pictures import png


@png.register
def _(view: MapView) -> bytes:
    from bot.render.battletech.map.drawing import draw_map

    return draw_map(view)


@png.register
def _(view: SheetView) -> bytes:
    from bot.render.battletech.sheet.drawing import draw_sheet

    return draw_sheet(view)


@backdrop.register
def _(ground: Landscape, pixels: int) -> Backdrop:
    from bot.render.battletech.map.backdrop import map_backdrop

    return map_backdrop(ground, pixels)

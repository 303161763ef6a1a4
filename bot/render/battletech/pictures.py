"""What draws each of BattleTech's views. The drawers need Pillow, so they are imported late."""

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

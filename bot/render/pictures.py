"""Turns any view into a picture. Only the process that draws pays for importing Pillow."""

from bot.base.reply import File
from bot.base.worker import offload
from bot.render.battletech.map.view import MapView
from bot.render.battletech.sheet.view import SheetView
from bot.render.drawing.chart import Chart

View = Chart | MapView | SheetView


async def picture(view: View, name: str) -> File:
    return await offload(draw, view, name)


def draw(view: View, name: str) -> File:
    """For work that is in a worker already."""
    from bot.render.battletech.map.drawing import draw_map
    from bot.render.battletech.sheet.drawing import draw_sheet
    from bot.render.drawing.plot import draw_chart

    match view:
        case Chart():
            content = draw_chart(view)
        case MapView():
            content = draw_map(view)
        case SheetView():
            content = draw_sheet(view)
    return File(name=name, content=content, description=view.description)

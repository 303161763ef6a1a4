"""Registers WarStrike's picture. Its drawer is imported late, since it needs Pillow."""

from bot.render.animation import Backdrop, backdrop
from bot.render.pictures import png
from bot.render.warstrike.tabletop.view import TabletopView


@png.register
def _(view: TabletopView) -> bytes:
    from bot.render.warstrike.tabletop.drawing import draw_tabletop

    return draw_tabletop(view)


@backdrop.register
def _(ground: TabletopView, pixels: int) -> Backdrop:
    from bot.render.warstrike.tabletop.drawing import table_backdrop

    return table_backdrop(ground, pixels)

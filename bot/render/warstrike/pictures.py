"""Registers WarStrike's picture. Its drawer is imported late, since it needs Pillow."""

from bot.render.pictures import png
from bot.render.warstrike.tabletop.view import TabletopView


@png.register
def _(view: TabletopView) -> bytes:
    from bot.render.warstrike.tabletop.drawing import draw_tabletop

    return draw_tabletop(view)

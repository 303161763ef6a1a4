"""Turns any view into a picture. Only the process that draws pays for importing Pillow."""

from functools import singledispatch
from typing import Protocol

from bot.base.reply import File
from bot.base.worker import offload
from bot.render.animation import Animation
from bot.render.drawing.chart import Chart, ErrorBars


class View(Protocol):
    """What a picture shows, as plain data."""

    @property
    def description(self) -> str: ...


async def picture(view: View, name: str) -> File:
    return await offload(draw, view, name)


def draw(view: View, name: str) -> File:
    """For work that is in a worker already."""
    content = _gif(view) if isinstance(view, Animation) else png(view)
    return File(name=name, content=content, description=view.description)


def _gif(view: Animation) -> bytes:
    from bot.render.gif import draw_animation

    return draw_animation(view)


@singledispatch
def png(view: View) -> bytes:
    """Each game registers the drawers of its own views."""
    raise NotImplementedError(type(view).__name__)


@png.register
def _(view: Chart) -> bytes:
    from bot.render.drawing.plot import draw_chart

    return draw_chart(view)


@png.register
def _(view: ErrorBars) -> bytes:
    from bot.render.drawing.error_bars import draw_error_bars

    return draw_error_bars(view)

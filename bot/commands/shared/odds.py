"""What the subcommands of `/odds` share."""

from collections.abc import Callable

from bot.base.reply import File
from bot.base.worker import offload
from bot.core.command import Group
from bot.render.drawing.chart import Chart

group = Group("odds", "The exact odds of a roll or an attack, with a chart", anywhere=True)


async def picture(draw: Callable[[Chart], bytes], chart: Chart, name: str = "odds.png") -> File:
    """A chart as an attachment, drawn off the event loop."""
    return await offload(drawn, draw, chart, name)


def drawn(draw: Callable[[Chart], bytes], chart: Chart, name: str = "odds.png") -> File:
    """The same, for work that is in the worker already."""
    return File(name=name, content=draw(chart), description=chart.description)

"""What the subcommands of `/odds` share."""

from collections.abc import Callable

from bot.core.command import Group
from bot.core.reply import File
from bot.core.worker import offload
from bot.render.chart import Chart

group = Group("odds", "The exact odds of a roll or an attack, with a chart", anywhere=True)


async def picture(draw: Callable[[Chart], bytes], chart: Chart, name: str = "odds.png") -> File:
    """A chart as an attachment, drawn off the event loop."""
    return File(name=name, content=await offload(draw, chart), description=chart.description)

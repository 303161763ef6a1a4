"""Pictures as attachments, drawn off the event loop."""

from textwrap import shorten

from bot.core.reply import File
from bot.core.worker import offload
from bot.render.pictures.map_view import MapView
from bot.render.pictures.sheet_view import SheetView

MAX_ALT_TEXT = 1024


async def picture(view: MapView | SheetView, name: str) -> File:
    description = shorten(view.description[: 2 * MAX_ALT_TEXT], MAX_ALT_TEXT, placeholder=" …")
    return File(name=name, content=await offload(view.png), description=description)

"""`/map load`."""

from typing import Annotated

from bot.base.reply import Reply
from bot.base.worker import offload
from bot.commands.battletech.map_view import map_group
from bot.commands.shared.replies import public_reply
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from rules.battletech.editing.loading import load_map
from rules.battletech.maps.board_file import read_board
from rules.battletech.maps.hex_map import BLANK_MAP
from rules.battletech.maps.sheets import LaidSheet, join
from rules.battletech.state.battle import Battle

__all__ = ["map_group"]


class LoadOptions(Options):
    file: Annotated[Upload, Option("A .board file from MegaMek")]


@map_group.command("load")
async def load(context: Context, options: LoadOptions) -> Reply:
    """Lay a mapsheet on the table."""
    battle = Battle(context.game)
    load_map(battle, await offload(_lay, options.file.content))
    last = battle.board.last
    data = {"columns": last.column, "rows": last.row}
    return public_reply(f"The map runs from 0101 to {last}", data=data)


def _lay(content: bytes) -> LaidSheet:
    return join(BLANK_MAP, read_board(content))

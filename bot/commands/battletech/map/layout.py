"""`/map`: its size and its wind."""

from typing import Annotated

from bot.base.reply import Reply
from bot.commands.shared.replies import public_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from rules.battletech.editing import painting
from rules.battletech.grid.hexes import LAST, Direction, Hex
from rules.battletech.state.battle import Battle

group = Group("map", "The BattleTech map")


class SizeOptions(Options):
    columns: Annotated[int, Option("Hexes across; a mapsheet has 16", 1, LAST)]
    rows: Annotated[int, Option("Hexes down; a mapsheet has 17", 1, LAST)]


class WindOptions(Options):
    toward: Annotated[Direction, Option("Where it carries fire and smoke")]


@group.command("size")
async def size(context: Context, options: SizeOptions) -> Reply:
    """Give the map edges, and divide it into mapsheets."""
    last = Hex(options.columns, options.rows)
    painting.resize(Battle(context.game), last)
    return public_reply(f"The map runs from 0101 to {last}")


@group.command("wind")
async def wind(context: Context, options: WindOptions) -> Reply:
    """Set the wind, which is otherwise rolled at the first fire."""
    context.game.ask_in_play("change the wind")
    Battle(context.game).board.lay_out(wind=options.toward)
    return public_reply(f"The wind blows toward the {options.toward}")

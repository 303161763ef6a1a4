"""`/map`: its size, its wind, and the edge from which each team comes."""

from typing import Annotated

from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.battletech.options import Team
from bot.commands.shared.replies import public_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from rules.battletech.editing import painting
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import LAST, Direction, Hex
from rules.battletech.state.battle import Battle
from rules.battletech.turn.deployment import choose_edge

group = Group("map", "The BattleTech map")


class SizeOptions(Options):
    columns: Annotated[int, Option("Hexes across; a mapsheet has 16", 1, LAST)]
    rows: Annotated[int, Option("Hexes down; a mapsheet has 17", 1, LAST)]


class WindOptions(Options):
    toward: Annotated[Direction, Option("Where it carries fire and smoke")]


class EdgeOptions(Options):
    edge: Annotated[Edge, Option("Where the units that have no hex deploy")]
    team: Team = None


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


@group.command("edge")
async def edge(context: Context, options: EdgeOptions) -> Reply:
    """Choose the edge from which your team deploys."""
    team = context.game.team_for(options.team)
    choose_edge(Battle(context.game), team, options.edge)
    return public_reply(f"Team {escape(team or '')} deploys from the {options.edge} edge")

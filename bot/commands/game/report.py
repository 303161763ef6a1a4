"""`/game report`: the report of the last battle, shown again."""

from typing import Annotated

from bot.base.reply import Reply
from bot.commands.game.group import group
from bot.commands.shared.battle_report import battle_report
from bot.core.command import Context
from bot.core.options import Option, Options
from rules.refusal import Refusal
from rules.victory import BATTLE_RESULT


class ReportOptions(Options):
    share: Annotated[bool, Option("Post it for all")] = False


@group.command("report", lookup=True)
async def report(context: Context, options: ReportOptions) -> Reply:
    """Show how the last battle came out, with its map and its turns."""
    game = context.game
    if game.started:
        raise Refusal("The battle is still being fought", "/turn show says how it stands")
    result = game.records.only(BATTLE_RESULT)
    if result is None:
        raise Refusal("No finished battle is on this table", "/history has any earlier report")
    reply = battle_report(game, result)
    return reply if options.share else Reply(private=reply.public, data=reply.data)

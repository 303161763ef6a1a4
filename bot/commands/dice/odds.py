"""`/odds roll`: the odds of any dice."""

from typing import Any

from bot.base.reply import Message, Reply
from bot.base.worker import offload
from bot.commands.dice.options import Notation
from bot.commands.shared.odds import group
from bot.core.command import Context
from bot.core.options import Options
from bot.render.dice.odds import odds_chart, odds_text
from bot.render.pictures import draw
from rules.dice.notation.reading import read_single
from rules.dice.odds import odds
from rules.dice.source import fair_draw
from rules.rolls.macros import expand


class RollOddsOptions(Options):
    dice: Notation


@group.command("roll", lookup=True, personal=True)
async def roll_odds(context: Context, options: RollOddsOptions) -> Reply:
    """The odds of any dice, with a chart."""
    notation = expand(context.game, options.dice)
    read_single(notation, "/odds roll")  # so that a slip does not wait for the worker
    return await offload(_work_out, notation)


def _work_out(notation: str) -> Reply:
    """Even the words are made in the worker, as the weights behind them can run to megabytes."""
    throw, words = read_single(notation, "/odds roll")
    found = odds(throw, fair_draw)
    headline, lines = odds_text(throw, found, words)
    picture = draw(odds_chart(throw, found), "odds.png")
    data: dict[str, Any] = {"mean": float(found.totals.mean), "exact": found.trials is None}
    if found.chance is not None:
        data["chance"] = float(found.chance)
    return Reply(private=Message(headline=headline, lines=lines, files=[picture]), data=data)

"""`/odds shoot`: what a WarStrike volley would kill, for every legal way to fire it."""

from enum import StrEnum
from typing import Annotated

from bot.base.reply import File, Message, Reply
from bot.base.worker import offload
from bot.commands.shared.odds import group
from bot.commands.warstrike.options import VolleyOptions
from bot.commands.warstrike.replies import groups_data
from bot.core.command import Context
from bot.core.options import Option
from bot.render.pictures import picture
from bot.render.report import lines_of
from bot.render.warstrike import odds as words
from bot.render.warstrike.attack import rulings_note
from rules.report import Step
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import MAX_MODELS
from rules.warstrike.shooting.action import add_notes
from rules.warstrike.shooting.odds import ShootingOdds, compare, mean_by_range
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.state.roster import squad_or_paper


class ChartKind(StrEnum):
    KILLS = "kills"
    RANGE = "range"
    NONE = "none"


class ShootOddsOptions(VolleyOptions):
    at_least: Annotated[int, Option("The number of kills that you need", 1, MAX_MODELS)] = 1
    chart: Annotated[ChartKind, Option("Chart the kills, or the mean over range")] = ChartKind.KILLS


@group.command("shoot", lookup=True)
async def shoot_odds(context: Context, options: ShootOddsOptions) -> Reply:
    """WarStrike: the kills that a volley would make, for each way to fire it."""
    game = context.game
    squad = squad_or_paper(game, options.squad)
    order = options.order(game, squad.firing)
    engagement = Engagement.of(game, squad, order.target.squad(game), order)
    ways = await offload(compare, engagement)
    asked = ways[0]
    add_notes(game, asked.volley)
    cite(game.report, Ruling.SAVE, Ruling.KILL)
    message = Message(
        headline=words.odds_headline(asked),
        lines=[
            *words.chance_lines(ways, options.at_least),
            *words.working_lines(asked),
            *lines_of(game.report.seen_by(game.actor)),
            *rulings_note(game.report.steps(Step, game.actor)),
        ],
        files=await _charts(options.chart, ways),
    )
    data = {
        "mean": asked.mean,
        "chance": asked.at_least(options.at_least),
        "distribution": asked.kills,
        "groups": groups_data(asked.volley.groups),
        "ways": {way.way: way.mean for way in ways},
    }
    return Reply(private=message, data=data)


async def _charts(plot: ChartKind, ways: list[ShootingOdds]) -> list[File]:
    match plot:
        case ChartKind.KILLS:
            return [await picture(words.kills_chart(ways), "odds.png")]
        case ChartKind.RANGE:
            ranges, means = await offload(mean_by_range, ways)
            return [await picture(words.range_chart(ways, ranges, means), "odds.png")]
        case ChartKind.NONE:
            return []

"""`/odds shoot`: what a WarStrike volley would kill, for every legal way to fire it."""

from enum import StrEnum
from typing import Annotated, Any

from bot.base.reply import File, Message, Reply
from bot.base.worker import offload
from bot.commands.shared.odds import group
from bot.commands.warstrike.options import VolleyOptions
from bot.commands.warstrike.replies import groups_data
from bot.core.command import Context
from bot.core.options import Option
from bot.render.house_rules import refused_as_built_in
from bot.render.pictures import picture
from bot.render.report import lines_of
from bot.render.warstrike import odds as words
from bot.render.warstrike.attack import rulings_note
from rules.game import Game
from rules.refusal import Refusal
from rules.report import Step
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import MAX_MODELS
from rules.warstrike.shooting.action import add_notes
from rules.warstrike.shooting.built_in import as_built_in
from rules.warstrike.shooting.odds import ShootingOdds, compare, mean_by_range, shooting_odds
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
    beside, more = await _as_built_in(game, asked, options.at_least)
    message = Message(
        headline=words.odds_headline(asked),
        lines=[
            *words.chance_lines(ways, options.at_least),
            *beside,
            *words.working_lines(asked),
            *lines_of(game.report.seen_by(game.actor)),
            *rulings_note(game.report.steps(Step, game.actor)),
        ],
        files=await _charts(options.chart, ways),
    )
    data = {
        **_kills(asked, options.at_least),
        "groups": groups_data(asked.volley.groups),
        "ways": {way.way: way.mean for way in ways},
    }
    return Reply(private=message, data=data | more)


def _kills(odds: ShootingOdds, at_least: int) -> dict[str, Any]:
    return {"mean": odds.mean, "chance": odds.at_least(at_least), "distribution": odds.kills}


async def _as_built_in(
    game: Game, asked: ShootingOdds, at_least: int
) -> tuple[list[str], dict[str, Any]]:
    """The lines and the data of the same volley, where house rules change one of its figures."""
    try:
        if (engagement := as_built_in(game, asked)) is None:
            return [], {}
        usual = await offload(shooting_odds, engagement)
    except Refusal as refusal:
        return [refused_as_built_in(refusal)], {"built_in": None}
    return words.built_in_lines(usual, asked, at_least), {"built_in": _kills(usual, at_least)}


async def _charts(plot: ChartKind, ways: list[ShootingOdds]) -> list[File]:
    match plot:
        case ChartKind.KILLS:
            return [await picture(words.kills_chart(ways), "odds.png")]
        case ChartKind.RANGE:
            ranges, means = await offload(mean_by_range, ways)
            return [await picture(words.range_chart(ways, ranges, means), "odds.png")]
        case ChartKind.NONE:
            return []

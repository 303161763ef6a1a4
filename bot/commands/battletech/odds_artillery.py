"""`/odds artillery`: what a shot would do, without firing it."""

from typing import Annotated, Any

from bot.base.reply import Message, Reply
from bot.base.worker import offload
from bot.commands.battletech.artillery import ShellOptions
from bot.commands.shared.odds import group
from bot.core.command import Context
from bot.core.options import Option
from bot.render.battletech.odds.artillery import forecast_chart, forecast_headline, forecast_lines
from bot.render.battletech.odds.built_in import shells_compared
from bot.render.battletech.odds.comparison import comparison_headline, comparison_lines
from bot.render.house_rules import BESIDE
from bot.render.pictures import draw
from bot.render.report import lines_of
from rules.battletech.artillery.comparison import as_built_in, compare
from rules.battletech.artillery.odds import ShellOdds, shell_odds
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.state.battle import Battle
from rules.snapshot import Snapshot


class ShotOddsOptions(ShellOptions):
    compare: Annotated[bool, Option("Set all the gun's rounds side by side")] = False


@group.command("artillery", lookup=True)
async def artillery_odds(context: Context, options: ShotOddsOptions) -> Reply:
    """BattleTech: the chance to hit, the damage, criticals, and where a miss lands."""
    snapshot, order = Snapshot.of(context.game), options.order(Battle(context.game))
    if options.compare:
        return await offload(_side_by_side, snapshot, order)
    return await offload(_work_out, snapshot, order, context.game.turn)


def _work_out(snapshot: Snapshot, order: ArtilleryOrder, turn: int) -> Reply:
    found = shell_odds(snapshot, order)
    usual = as_built_in(snapshot, order, found)
    beside = [BESIDE, *shells_compared(usual, found)] if usual else []
    message = Message(
        headline=forecast_headline(found),
        lines=[*forecast_lines(found, turn), *beside, *lines_of(found.notes)],
        files=[draw(forecast_chart(found), "odds.png")],
    )
    more = {"built_in": _data(usual)} if usual else {}
    return Reply(private=message, data=_data(found) | more)


def _side_by_side(snapshot: Snapshot, order: ArtilleryOrder) -> Reply:
    found = compare(snapshot, order)
    notes = dict.fromkeys(note for each in found.forecasts.values() for note in each.notes)
    message = Message(
        headline=comparison_headline(found),
        lines=[*comparison_lines(found), *lines_of(list(notes))],
    )
    rounds = {name: _data(each) for name, each in found.forecasts.items()}
    for name, usual in found.built_in.items():
        rounds[name]["built_in"] = _data(usual)
    return Reply(private=message, data={"rounds": rounds, "refused": list(found.refused)})


def _data(found: ShellOdds) -> dict[str, Any]:
    units = {
        risk.name: {
            "mean": float(risk.damage.mean),
            "critical": float(risk.critical),
            "burning": float(risk.burning),
        }
        for risk in found.risks
    }
    first = next(iter(units.values()), {"mean": 0.0, "critical": 0.0, "burning": 0.0})
    needed = [flight.needed and flight.needed.value for flight in found.flights]
    return {"chance": float(found.chance), **first, "needed": needed, "units": units}

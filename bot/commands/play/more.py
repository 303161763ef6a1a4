"""The screen for what is not an order to a piece: standing orders, undo and the game's end."""

from typing import Annotated

from bot.base.controls import Choice
from bot.base.reply import Reply
from bot.commands.shared.games import GAMES
from bot.commands.shared.new_games import game_being_set_up
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Option, Options
from rules.teams.standing_orders import all_standing_orders, find_standing_order, standing_order

_MORE = call("play more")


class MoreOptions(Options):
    order: Annotated[str | None, Option("The standing order to change")] = None


@group.button("more", lookup=True)
async def more(context: Context, options: MoreOptions) -> Reply:
    game = context.game
    panel = Panel(game, "More", back=_MORE)
    if (team := game.actor.team) and team not in game.status.conceded:
        _offer_standing_orders(panel, team, options.order and find_standing_order(options.order))
    panel.button("The turn", call("turn show"))
    panel.button("What I missed", call("history", recap=True))
    if game.teams or game.has_referee:
        panel.button("Scenario", call("play scenario"))
    for each in GAMES:
        each.offer_views(panel)
        if game_being_set_up(game):  # kept off the first screen, where a tap could spoil the set-up
            each.offer(panel)
    if game.teams or game.has_referee:
        panel.button("Computer", call("play computer"))
    if game.started and game.actor.team in game.teams:
        panel.button("Concede", call("game concede"))
    if game.started:
        panel.button("End the game", call("game end"))
    panel.back_button()
    return panel.reply()


def _offer_standing_orders(panel: Panel, team: str, chosen: str | None) -> None:
    game, orders = panel.game, all_standing_orders()
    given = {name: standing_order(game, team, name) for name in orders}
    panel.lines.append("A standing order has the bot act for your team, so that nobody waits.")
    names = (
        Choice(
            label=order.text,
            description=f"Now: {order.choices[given[name]]}",
            options={"order": name},
            chosen=name == chosen,
        )
        for name, order in orders.items()
    )
    panel.menu("Standing order", _MORE, names)
    if chosen:
        values = (
            Choice(
                label=value,
                description=meaning,
                options={"value": value},
                chosen=value == given[chosen],
            )
            for value, meaning in orders[chosen].choices.items()
        )
        panel.menu("What the bot does", call("turn orders", order=chosen), values)

"""`/turn orders`: what the bot does for a team, so that the game need not wait for it."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.markdown import sentence_case
from bot.base.reply import Reply
from bot.commands.shared.replies import private_reply, public_reply
from bot.commands.turn.clock import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.teams.requests import team_name
from rules.game import Game
from rules.names import MAX_NAME_LENGTH, find, matching
from rules.refusal import Refusal
from rules.teams.readiness import sides
from rules.teams.standing_orders import (
    all_standing_orders,
    find_standing_order,
    give,
    standing_order,
)


def _names(_: Game, start: str, __: Mapping[str, Any]) -> list[str]:
    return matching(start, all_standing_orders())


def _values(_: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    order = all_standing_orders()[find_standing_order(typed.get("order") or "")]
    return matching(start, order.choices)


class OrdersOptions(Options):
    order: Annotated[str | None, Option("Which one; leave out to list them", suggest=_names)] = None
    value: Annotated[str | None, Option("What the bot is to do", suggest=_values)] = None
    team: Annotated[
        str | None, Option("Whose, if not your own team's", max_length=MAX_NAME_LENGTH)
    ] = None


@group.command("orders", in_game=False)
async def orders(context: Context, options: OrdersOptions) -> Reply:
    """Leave your team's standing orders, such as to fire at the best target, or list them."""
    game = context.game
    team = find(options.team, sides(game), "team") if options.team else game.actor.team
    if team is None:
        raise Refusal("Standing orders are a team's", "use /game join, or add team")
    if not (options.order or options.value):
        return _listing(game, team)
    if not (options.order and options.value):
        raise Refusal("A standing order needs both order and value", "/turn orders lists them")
    game.check_may_command(team, "That standing order")
    name = find_standing_order(options.order)
    value = give(game, team, name, options.value)
    headline = sentence_case(f"{team_name(team)} has a new standing order")
    return public_reply(headline, _line(name, value), data={"orders": {name: value}})


def _listing(game: Game, team: str) -> Reply:
    given = {name: standing_order(game, team, name) for name in all_standing_orders()}
    lines = [_line(name, value) for name, value in given.items()]
    hint = "Change one like this: `/turn orders order:fire value:best`"
    return private_reply(
        f"Standing orders of {team_name(team)}", *lines, hint, data={"orders": given}
    )


def _line(name: str, value: str) -> str:
    order = all_standing_orders()[name]
    return f"`{name}` **{value}**. {order.text}: {order.choices[value]}."

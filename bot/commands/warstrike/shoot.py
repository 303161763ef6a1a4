"""`/shoot`: a squad's volley, or one of several that make up its action."""

from functools import partial
from typing import Annotated

from bot.base.controls import Button
from bot.base.markdown import counted, escape
from bot.base.reply import Reply
from bot.commands.warstrike.casualties import casualty_buttons
from bot.commands.warstrike.options import RollingEach, VolleyOptions
from bot.commands.warstrike.replies import groups_data, squad_reply
from bot.core.command import Context, Group
from bot.core.options import Option
from bot.render.warstrike.attack import shooting_headline
from rules.warstrike.shooting.orders import ShootingOrder
from rules.warstrike.shooting.split_fire import fire, held_by, held_orders, hold
from rules.warstrike.state.roster import own_or_paper
from rules.warstrike.state.squads import Squad

group = Group("shoot", "WarStrike: fire a squad's weapons, from hits to casualties")


class ShootOptions(VolleyOptions, RollingEach):
    more: Annotated[bool, Option("Hold this volley, for another /shoot to join it")] = False


@group.command()
async def shoot(context: Context, options: ShootOptions) -> Reply:
    game = context.game
    squad = own_or_paper(game, options.squad)
    held = held_orders(game, squad)
    order = options.order(game, held[0].firing if held else squad.firing)
    return _hold(context, squad, order) if options.more else roll_volleys(context, squad, order)


def roll_volleys(context: Context, squad: Squad, order: ShootingOrder | None = None) -> Reply:
    result = fire(context.game, squad, order)
    data = {"groups": groups_data(result.groups), **result.totals._asdict()}
    headline = partial(shooting_headline, squad.ref)
    return squad_reply(
        context.game, headline, casualty_buttons(context.game, context.interaction), data=data
    )


def _hold(context: Context, squad: Squad, order: ShootingOrder) -> Reply:
    game = context.game
    volleys = hold(game, squad, order, context.interaction)
    held = held_by(game, squad)
    assert held
    buttons = [
        Button(label=label, command=command, options={"squad": squad.name, "id": held.id})
        for label, command in (("Fire", "squad press-fire"), ("Cancel", "squad press-cancel"))
    ]
    groups = [group for volley in volleys for group in volley.groups]
    return squad_reply(
        game,
        f"{escape(squad.name)} holds {counted(len(volleys), 'volley')}",
        buttons,
        closing=["The squad's next `/shoot` without `more` rolls them all as one action."],
        data={"groups": groups_data(groups), "held": len(volleys)},
    )

"""`/unit cancel`, and the buttons that take back what a unit has been told in secret."""

from typing import Annotated

from bot.base.controls import Button
from bot.base.markdown import counted
from bot.base.reply import Reply
from bot.commands.battletech.options import OwnUnit
from bot.commands.battletech.unit.group import group
from bot.commands.shared.replies import private_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from rules.battletech.state.battle import Battle
from rules.battletech.turn import declarations, queue
from rules.refusal import Refusal


class CancelOptions(Options):
    unit: OwnUnit


class UnqueueOptions(Options):
    unit: Annotated[str, Option("The id of the unit")]


@group.command("cancel", routine=True)
async def cancel(context: Context, options: CancelOptions) -> Reply:
    """Take back a unit's declared attacks and its queued orders."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    return _taken_back(declarations.withdraw(battle, unit.id) + queue.cancel(battle, unit.id))


@group.button("unqueue", routine=True)
async def unqueue(context: Context, options: UnqueueOptions) -> Reply:
    return _taken_back(queue.cancel(Battle(context.game), options.unit))


def unqueue_button(unit: str) -> Button:
    return Button(label="Withdraw", command="unit unqueue", options={"unit": unit}, once=True)


def _taken_back(count: int) -> Reply:
    if not count:
        raise Refusal("That unit has no order waiting", "/turn show lists those that do")
    return private_reply(f"{counted(count, 'order')} taken back")

"""What `/attack` and `/melee` share: their options, and the reply to an attack made or declared."""

from typing import Annotated, Any

from bot.base.markdown import counted
from bot.base.reply import Button, Message, Reply
from bot.commands.battletech.options import Modifier, SideStruck, ToHit, offer_units
from bot.commands.battletech.replies import battle_reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.battletech.steps.attacks import attack_headline
from bot.render.report import lines_of
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import find_one_target
from rules.battletech.targeting.arcs import Twist
from rules.battletech.targeting.orders import TableChoice
from rules.battletech.turn import declarations
from rules.battletech.units import PaperTarget
from rules.refusal import Refusal

ATTACKERS = offer_units(lambda battle, unit: battle.game.may_command(unit.team))


class TargetOptions(Options):
    twist: Annotated[Twist | None, Option("Twist the torso for this turn")] = None
    side: SideStruck = None
    table: Annotated[
        TableChoice | None, Option("The location table to roll on", overrides=True)
    ] = None
    modifier: Modifier = 0
    to_hit: ToHit = None

    @staticmethod
    def parties(battle: Battle, attacker: str | None, target: str | None) -> dict[str, Any]:
        """The two names, as an order holds them."""
        own = {"attacker": battle.own_unit(attacker).id if attacker else None, "target": None}
        if target is None:
            return own
        found = find_one_target(battle, target)
        return own | (
            {"paper": found.kind} if isinstance(found, PaperTarget) else {"target": found.id}
        )


class WithdrawOptions(Options):
    attacker: Annotated[str | None, Option("The id of the unit that declared")] = None


def attack_reply(battle: Battle, order: declarations.AttackOrder) -> Reply:
    declarations.attack_now(battle, order)
    return battle_reply(battle, attack_headline)


def declared_reply(
    battle: Battle,
    order: declarations.AttackOrder,
    group: Group,
    what: str,
    lines: list[str],
    data: dict[str, Any],
) -> Reply:
    declarations.declare(battle, order)
    notes = lines_of(battle.report.seen_by(battle.game.actor))
    when = "Only your team knows. It is rolled once every team has said `/turn ready`."
    options = {"attacker": order.attacker} if order.attacker else {}
    button = Button(label="Withdraw", command=f"{group.name} withdraw", options=options, once=True)
    message = Message(headline=f"Declared: {what}", lines=[*lines, when, *notes], buttons=[button])
    return Reply(private=message, data=data | {"declared": True})


def withdraw_button(group: Group) -> None:
    @group.button("withdraw")
    async def withdraw(context: Context, options: WithdrawOptions) -> Reply:
        """Take back what a unit has declared."""
        count = declarations.withdraw(Battle(context.game), options.attacker)
        if not count:
            raise Refusal("That unit has no attack declared", "/turn show lists those that wait")
        return private_reply(f"{counted(count, 'declared attack')} withdrawn")

"""What `/attack` and `/melee` share: their options, and the reply to an attack made or declared."""

from typing import Annotated, Any

from bot.base.markdown import counted
from bot.base.reply import Button, Message, Reply
from bot.commands.battletech.options import Modifier, SideStruck, ToHit, TorsoTwist, offer_units
from bot.commands.battletech.replies import battle_reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.battletech.steps.attacks import attack_headline
from bot.render.report import lines_of
from rules.battletech.damage.hits import HitTable
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import find_one_target
from rules.battletech.turn import declarations
from rules.battletech.units import PaperTarget, Target, Unit
from rules.refusal import Refusal

ATTACKERS = offer_units(lambda battle, unit: battle.game.may_command(unit.team))


class TargetOptions(Options):
    twist: TorsoTwist = None
    side: SideStruck = None
    table: Annotated[HitTable | None, Option("The location table to roll on", overrides=True)] = (
        None
    )
    modifier: Modifier = 0
    to_hit: ToHit = None

    def shared(self, attacker: Unit | None, target: Target | None) -> dict[str, Any]:
        """The fields that every kind of order has."""
        fields = {name: getattr(self, name) for name in TargetOptions.model_fields}
        fields["attacker"] = attacker.id if attacker else None
        if isinstance(target, PaperTarget):
            return fields | {"paper": target.kind}
        return fields | {"target": target.id if target else None}


def find_parties(
    battle: Battle, attacker: str | None, target: str | None
) -> tuple[Unit | None, Target | None]:
    return (
        battle.own_unit(attacker) if attacker else None,
        None if target is None else find_one_target(battle, target),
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

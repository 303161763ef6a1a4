"""What `/attack` and `/melee` share: their options, and the reply to an attack made or declared."""

from collections.abc import Sequence
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.pacing import give_way
from bot.base.reply import Message, Reply
from bot.commands.battletech.options import Modifier, SideStruck, ToHit, TorsoTwist, offer_units
from bot.commands.battletech.replies import battle_reply
from bot.commands.shared.advancing import ready_button
from bot.core.options import Option, Options
from bot.render.battletech.steps.attacks import attack_headline
from bot.render.report import lines_of
from rules.battletech.damage.hits import HitTable
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import find_one_target
from rules.battletech.turn.resolution import prepare_attack
from rules.battletech.units import PaperTarget, Target, Unit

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


async def attack_reply(battle: Battle, order: FireOrder | MeleeOrder) -> Reply:
    await give_way()
    roll = prepare_attack(battle, order)
    await give_way()
    roll()
    await give_way()
    return battle_reply(battle, attack_headline)


def declared_reply(
    battle: Battle,
    attackers: Sequence[str | None],
    what: str,
    lines: list[str],
    data: dict[str, Any],
) -> Reply:
    notes = lines_of(battle.report.seen_by(battle.game.actor))
    when = "Only your team knows. It is rolled once every team has said `/turn ready`."
    options = {"attacker": attackers[0]} if attackers and attackers[0] else {}
    withdraw = Button(label="Withdraw", command="attack withdraw", options=options, once=True)
    buttons = [*([withdraw] if len({*attackers}) == 1 else []), ready_button(battle.game)]
    message = Message(headline=f"Declared: {what}", lines=[*lines, when, *notes], buttons=buttons)
    return Reply(private=message, data=data | {"declared": True})

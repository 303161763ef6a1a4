"""`/melee`: physical attacks."""

from typing import Annotated

from bot.base.reply import Reply
from bot.commands.battletech.attack_common import (
    ATTACKERS,
    TargetOptions,
    attack_reply,
    declared_reply,
    find_parties,
)
from bot.commands.battletech.options import TARGETS
from bot.core.command import Context, Group
from bot.core.options import Option, Rolling
from bot.render.battletech.odds.attack import melee_lines
from bot.render.battletech.steps.attacks import engagement
from rules.battletech.melee.orders import Limb, MeleeKind, MeleeOrder
from rules.battletech.melee.planning import plan
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.orders import Engaged
from rules.battletech.turn import declarations

group = Group("melee", "BattleTech: punch, kick, swing a weapon, push, charge or jump on a unit")


class PhysicalOptions(TargetOptions):
    attacker: Annotated[str, Option("The unit that attacks", suggest=ATTACKERS)]
    target: Annotated[str, Option("A roster unit, or on paper: mech, vehicle", suggest=TARGETS)]
    kind: Annotated[MeleeKind, Option("The kind of attack")]
    limb: Annotated[Limb | None, Option("The arm or leg; else the bot picks")] = None
    hexes: Annotated[
        int | None, Option("Hexes of a charge; else this turn's move", 1, 99, overrides=True)
    ] = None

    def order(self, battle: Battle) -> MeleeOrder:
        shared = self.shared(*find_parties(battle, self.attacker, self.target))
        return MeleeOrder(**shared, kind=self.kind, limb=self.limb, hexes=self.hexes)


class MeleeOptions(PhysicalOptions, Rolling):
    pass


@group.command(routine=True)
async def melee(context: Context, options: MeleeOptions) -> Reply:
    battle = Battle(context.game)
    order = options.order(battle)
    if not battle.game.started:
        return await attack_reply(battle, order)
    declarations.check_in_time(battle, order)
    attack = plan(declarations.rehearsal(battle, order.attacker), order)
    what = engagement(Engaged(attack.attacker.ref, attack.target.ref, order.kind.words))
    needed = [swing.needed.value for swing in attack.swings]
    declarations.declare(battle, order)
    return declared_reply(battle, [order.attacker], what, melee_lines(attack), {"needed": needed})

"""`/tag`: marking a unit or a hex for homing shells."""

from typing import Annotated

from bot.base.markdown import escape, working
from bot.base.reply import Reply
from bot.commands.battletech.attack_common import declared_reply
from bot.commands.battletech.options import (
    AS_HEX,
    TARGETS,
    Gunnery,
    Modifier,
    Team,
    ToHit,
    TorsoTwist,
    offer_units,
)
from bot.commands.shared.replies import report_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Rolling
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import find_one_target, unit_or_hex
from rules.battletech.targeting.tag import TagOrder, designate, designators, plan
from rules.battletech.turn import declarations
from rules.battletech.units import PaperTarget

group = Group("tag", "Mark a target with TAG for this turn's homing shells")


class TagOptions(Rolling):
    target: Annotated[str | None, Option("The unit to mark", suggest=TARGETS)] = None
    hex: Annotated[Hex | None, AS_HEX, Option("Total Warfare: a hex or building instead")] = None
    unit: Annotated[
        str | None, Option("The unit with the TAG", suggest=offer_units(designators))
    ] = None
    range: Annotated[
        int | None, Option("In hexes; else read off the map", 0, 999, overrides=True)
    ] = None
    gunnery: Gunnery = None
    modifier: Modifier = 0
    to_hit: ToHit = None
    team: Team = None
    twist: TorsoTwist = None

    def order(self, battle: Battle) -> TagOrder:
        aim = unit_or_hex(battle, self.target, self.hex, find_one_target)
        return TagOrder(
            attacker=battle.own_unit(self.unit).id if self.unit else None,
            target=None if isinstance(aim, Hex | PaperTarget) else aim.id,
            paper=aim.kind if isinstance(aim, PaperTarget) else Kind.MECH,
            hex=aim if isinstance(aim, Hex) else None,
            range=self.range,
            gunnery=self.gunnery,
            team=self.team,
            modifier=self.modifier,
            to_hit=self.to_hit,
            twist=self.twist,
        )


@group.command(routine=True)
async def tag(context: Context, options: TagOptions) -> Reply:
    battle = Battle(context.game)
    order = options.order(battle)
    if battle.game.started:
        return _declare(battle, order)
    check = designate(battle, order)
    verb = "marks" if check.passed else "fails to mark"
    data = {"needed": check.needed.value, "hit": check.passed}
    return report_reply(battle.game, _sentence(battle, order, verb), data=data)


def _declare(battle: Battle, order: TagOrder) -> Reply:
    declarations.check_in_time(battle, order)
    needed = plan(declarations.rehearsal(battle, order.attacker), order).needed
    declarations.declare(battle, order)
    what, lines = _sentence(battle, order, "marks"), [f"**TAG** {working(needed)}"]
    return declared_reply(battle, [order.attacker], what, lines, {"needed": needed.value})


def _sentence(battle: Battle, order: TagOrder, verb: str) -> str:
    unit = order.attacking(battle)
    return escape(f"{unit.name if unit else 'TAG'} {verb} {order.aim_ref(battle).name}")

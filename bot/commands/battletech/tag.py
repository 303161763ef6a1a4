"""`/tag`: marking a unit or a hex for homing shells."""

from typing import Annotated

from bot.base.markdown import escape
from bot.base.reply import Reply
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
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import find_one_target, unit_or_hex
from rules.battletech.targeting.tag import Designation, designate, designators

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


@group.command()
async def tag(context: Context, options: TagOptions) -> Reply:
    battle = Battle(context.game)
    order = Designation(
        target=unit_or_hex(battle, options.target, options.hex, find_one_target),
        unit=battle.own_unit(options.unit) if options.unit else None,
        range=options.range,
        gunnery=options.gunnery,
        team=options.team,
        modifier=options.modifier,
        to_hit=options.to_hit,
        twist=options.twist,
    )
    check = designate(battle, order)
    by = escape(order.unit.name) if order.unit else "TAG"
    headline = f"{by} {'marks' if check.passed else 'fails to mark'} {escape(order.target_name)}"
    return report_reply(
        battle.game, headline, data={"needed": check.needed.value, "hit": check.passed}
    )

"""`/unit reach`."""

from typing import Annotated

from bot.base.reply import Message, Reply
from bot.commands.battletech.options import Boosting, UnitName
from bot.commands.battletech.unit.group import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech.moves import reach_headline, reach_lines, reach_view
from bot.render.pictures import picture
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.state.battle import Battle
from rules.battletech.units.this_turn import Mode


class ReachOptions(Options):
    unit: UnitName
    mode: Annotated[Mode | None, Option("Only this gait")] = None
    boost: Boosting = None


@group.command("reach", lookup=True)
async def show_reach(context: Context, options: ReachOptions) -> Reply:
    """Draw where a unit can walk, run and jump."""
    battle = Battle(context.game)
    mover = Mover(battle, battle.find_unit(options.unit), boost=options.boost)
    reach = reach_of(mover, options.mode)
    message = Message(
        headline=reach_headline(mover, reach),
        lines=reach_lines(mover, reach),
        files=[await picture(reach_view(mover, reach), "reach.png")],
    )
    hexes = {str(hex_): reach.hexes[hex_]._asdict() for hex_ in sorted(reach.hexes)}
    return Reply(private=message, data={"hexes": hexes})

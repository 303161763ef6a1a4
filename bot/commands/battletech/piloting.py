"""`/piloting`: standing up, the rolls that a unit owes, or one that the table calls for."""

from typing import Annotated

from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.battletech.options import Modifier, OwnUnit
from bot.commands.battletech.replies import battle_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Rolling
from bot.render.battletech.steps.headlines import with_outcome
from rules.battletech.movement.piloting import RollFor, next_roll_for
from rules.battletech.state.battle import Battle
from rules.battletech.turn.other_moves import make_piloting_roll

group = Group("piloting", "BattleTech: make a piloting roll, or stand up")

_TRIES = {RollFor.STANDING: "tries to stand", RollFor.PULLING_FREE: "tries to pull free"}


class PilotingOptions(Rolling):
    unit: OwnUnit
    modifier: Modifier = 0
    levels: Annotated[int, Option("How far it falls if it fails", 0, 20)] = 0


@group.command()
async def piloting(context: Context, options: PilotingOptions) -> Reply:
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    roll_for = next_roll_for(battle, unit)
    passed = make_piloting_roll(battle, unit, options.modifier, options.levels)
    verb = _TRIES.get(roll_for, f"{'makes' if passed else 'fails'} its piloting roll")
    lead = f"{escape(unit.name)} {verb}"
    return battle_reply(
        battle, lambda steps: with_outcome(lead, steps, unit.name), data={"success": passed}
    )

"""`/unit move`."""

from collections.abc import Sequence
from typing import Annotated

from bot.base.reply import Reply
from bot.commands.battletech.options import (
    Carrier,
    Elevation,
    Facing,
    OwnUnit,
)
from bot.commands.battletech.replies import battle_reply
from bot.commands.battletech.unit.group import group
from bot.core.command import Context
from bot.core.options import Option, Rolling
from bot.render.battletech.steps.headlines import with_outcome
from bot.render.battletech.steps.units import move_headline
from rules.battletech.movement import moving
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import plan_move
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.units.base import Mode
from rules.report import Step


class MoveOptions(Rolling):
    unit: OwnUnit
    path: Annotated[str, Option("Hexes entered, or steps like F3 R F2 B1", max_length=500)] = ""
    mode: Annotated[Mode, Option("How it moves; vehicles cruise and flank")] = Mode.WALK
    facing: Facing = None
    elevation: Elevation = None
    prone: Annotated[bool, Option("Go prone, or stay down")] = False
    carrier: Carrier = None


@group.command("move")
async def move(context: Context, options: MoveOptions) -> Reply:
    """Move, turn, stand up, board or get off, through any mines and fires."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    carrier = battle.own_unit(options.carrier) if options.carrier else None
    start = passengers.as_it_sets_out(battle, unit, boarding=carrier)
    jump = options.mode is Mode.JUMP
    order = Move(
        unit.id,
        parse_path(options.path, start.hex, start.facing, battle.board, jump=jump),
        options.mode,
        options.facing,
        options.elevation,
        options.prone,
        carrier.id if carrier else None,
    )
    moved = moving.move(battle, plan_move(battle, order))

    def headline(steps: Sequence[Step]) -> str:
        return with_outcome(move_headline(moved), steps, about=unit.name)

    where = {"hex": str(unit.hex) if unit.hex else None, "facing": unit.facing, "mp": moved.mp}
    return battle_reply(battle, headline, data=where)

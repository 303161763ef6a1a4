"""`/table`: one roll on one table, for paper sheets."""

from typing import Annotated

from bot.base.markdown import sentence_case
from bot.base.reply import Reply
from bot.commands.battletech.options import AS_HEX
from bot.commands.shared.replies import report_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Rolling
from rules.audience import BYSTANDER
from rules.battletech.damage.steps import Located
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.table_rolls import LARGEST_SALVO, RuleTable, TableRolled, roll_on_table
from rules.battletech.targeting.scatter import Scattered

group = Group("table", "Roll once on a BattleTech table", in_game=False)


class TableOptions(Rolling):
    name: Annotated[RuleTable, Option("The table to roll on")]
    side: Annotated[Side, Option("The side struck")] = Side.FRONT
    kind: Annotated[Kind, Option("The kind of unit")] = Kind.MECH
    modifier: Annotated[int, Option("Added to the roll", -20, 20)] = 0
    size: Annotated[
        int | None, Option("The size of a salvo, or a minefield's strength", 2, LARGEST_SALVO)
    ] = None
    hex: Annotated[Hex | None, AS_HEX, Option("For scatter: the hex aimed at")] = None
    top: Annotated[bool, Option("For a Total Warfare critical: on the turret or rotor")] = False
    margin: Annotated[int | None, Option("For Total Warfare scatter: missed by", 1, 30)] = None


@group.command()
async def table(context: Context, options: TableOptions) -> Reply:
    battle = Battle(context.game)
    roll_on_table(
        battle,
        options.name,
        side=options.side,
        kind=options.kind,
        modifier=options.modifier,
        size=options.size,
        hex_=options.hex,
        margin=options.margin,
        top=options.top,
    )
    data: dict[str, object] = {}
    for located in battle.report.steps(Located, BYSTANDER):
        data["location"] = located.location
    for scatter in battle.report.steps(Scattered, BYSTANDER):
        data |= {"direction": scatter.direction, "distance": scatter.distance}
        data["hex"] = str(scatter.hex) if scatter.hex and not scatter.off_the_map else None
    if consulted := battle.report.steps(TableRolled, BYSTANDER):
        data["result"] = sum(step.result for step in consulted)
    return report_reply(battle.game, f"{sentence_case(options.name)} table", data=data)

"""The words for single rolls on tables."""

from bot.base.markdown import counted
from bot.render.battletech.steps.damage import hit_count, modified
from bot.render.report import describe
from rules.battletech.table_rolls import RuleTable, TableRolled

_ALL_THREE = 3
_TURNS = (
    "no change of facing",
    "one hexside right",
    "two hexsides right",
    "turned about",
    "two hexsides left",
    "one hexside left",
)


@describe.register
def _(step: TableRolled) -> str:
    roll = modified(step.roll, step.modifier)
    match step.chart:
        case RuleTable.CRITICAL:
            limb = (
                " (a 'Mech's head or limb is blown off instead)"
                if step.result == _ALL_THREE
                else ""
            )
            return f"Critical: {roll}, {hit_count(step.result)}{limb}"
        case RuleTable.CLUSTER:
            return f"Cluster of {step.size}: {roll}, {counted(step.result, 'hit')}"
        case RuleTable.FALL:
            return f"Fall: {roll}, {_TURNS[step.result]}, with the damage on its {step.side}"
        case RuleTable.MINE:
            return f"Mines go off on {step.size}+: {roll}, {'they do' if step.result else 'safe'}"
    return f"Survive on {step.size}+: {roll}, {'survives' if step.result else 'destroyed'}"

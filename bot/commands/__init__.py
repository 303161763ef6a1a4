"""The commands: one module for each group, with its options and thin handlers."""

from bot.commands import group_roll, initiative, luck, macro, odds, roll, rule, turn, warstrike
from bot.commands import help as help_command
from bot.commands.battletech import artillery, board, mines, pictures, table, tag, unit
from bot.core.command import Commands


def all_commands() -> Commands:
    return Commands(
        [
            artillery.group,
            unit.group,
            tag.group,
            mines.group,
            board.hex_group,
            pictures.map_group,
            table.group,
            *warstrike.groups,
            turn.group,
            roll.group,
            macro.group,
            group_roll.group,
            initiative.group,
            odds.group,
            luck.group,
            rule.group,
            help_command.group,
        ]
    )

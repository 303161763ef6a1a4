"""The commands: one module for each group, with its options and thin handlers."""

from bot.commands import (
    game,
    group_roll,
    history,
    initiative,
    luck,
    macro,
    odds,
    privacy,
    roll,
    rule,
    turn,
    undo,
    warstrike,
)
from bot.commands import help as help_command
from bot.commands.battletech import (
    artillery,
    attack,
    board,
    forces,
    melee,
    mines,
    pictures,
    piloting,
    table,
    tag,
)
from bot.core.command import Commands


def all_commands() -> Commands:
    return Commands(
        [
            artillery.group,
            attack.group,
            melee.group,
            piloting.group,
            forces.group,
            tag.group,
            mines.group,
            board.hex_group,
            pictures.map_group,
            table.group,
            *warstrike.groups,
            turn.group,
            game.group,
            undo.group,
            history.group,
            roll.group,
            macro.group,
            group_roll.group,
            initiative.group,
            odds.group,
            luck.group,
            rule.group,
            privacy.group,
            help_command.group,
        ]
    )

"""The commands: one module for each group, with its options and thin handlers."""

from bot.commands import help as help_command
from bot.commands import odds, rule, warstrike
from bot.core.command import Commands


def all_commands() -> Commands:
    return Commands(
        [
            *warstrike.groups,
            odds.group,
            rule.group,
            help_command.group,
        ]
    )

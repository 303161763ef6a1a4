"""`/game` and `/privacy`. Importing a module declares its subcommands."""

from bot.commands.game import (
    computer,
    consent,
    files,
    house_rules,
    new,
    privacy,
    report,
    scenario,
    settings,
    start,
    teams,
)
from bot.commands.game.group import group

__all__ = [
    "computer",
    "consent",
    "files",
    "groups",
    "house_rules",
    "new",
    "report",
    "scenario",
    "settings",
    "start",
    "teams",
]

groups = (group, privacy.group)

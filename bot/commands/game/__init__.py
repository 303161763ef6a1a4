"""`/game`. Importing a module declares its subcommands."""

from bot.commands.game import consent, files, house_rules, settings, start, teams
from bot.commands.game.group import group

__all__ = ["consent", "files", "group", "house_rules", "settings", "start", "teams"]

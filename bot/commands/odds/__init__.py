"""`/odds`: one module for each subcommand, which joins the group as it is imported."""

from bot.commands.odds import artillery, attack, roll, shoot
from bot.commands.odds.group import group

__all__ = ["artillery", "attack", "group", "roll", "shoot"]

"""`/unit`. Importing a module declares its subcommands."""

from bot.commands.battletech.unit import cancel, edit, equipment, files, move, reach, roster
from bot.commands.battletech.unit.group import group

__all__ = ["cancel", "edit", "equipment", "files", "group", "move", "reach", "roster"]

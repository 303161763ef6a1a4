"""`/game new` and its screens. Importing a module declares its commands."""

from bot.commands.game.new import command, forces, menus

__all__ = ["command", "forces", "menus"]

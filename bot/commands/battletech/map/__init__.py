"""`/map`, `/hex` and `/sight`. Importing a module declares its subcommands."""

from bot.commands.battletech.map import hexes, layout, loading, prize, show, sight

groups = (layout.group, hexes.group, sight.group)

__all__ = ["groups", "loading", "prize", "show"]

"""BattleTech in words. Importing this package registers the words for each of its steps."""

from bot.render.battletech import artillery, attacks, damage, ground, tables, units

__all__ = ["artillery", "attacks", "damage", "ground", "tables", "units"]

"""BattleTech in words and pictures. Importing this package registers them."""

from bot.render.battletech import house_rules, moves, pictures, steps

__all__ = ["house_rules", "moves", "pictures", "steps"]

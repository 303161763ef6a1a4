"""WarStrike in words. Importing this package registers them."""

from bot.render.warstrike import attack, house_rules, morale, pending

__all__ = ["attack", "house_rules", "morale", "pending"]

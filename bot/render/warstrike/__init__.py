"""WarStrike in words and pictures. Importing this package registers them."""

from bot.render.warstrike import attack, house_rules, morale, pending, pictures, scenarios

__all__ = ["attack", "house_rules", "morale", "pending", "pictures", "scenarios"]

"""WarStrike in words. Importing this registers the words for each of its steps."""

from bot.render.warstrike import attack, morale

__all__ = ["attack", "morale"]

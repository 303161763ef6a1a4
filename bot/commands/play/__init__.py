"""`/play`: the screens that all games share. Importing a module declares its commands."""

from bot.commands.play import home, more

__all__ = ["home", "more"]

"""WarStrike's screens of `/play`. Importing a module declares its commands."""

from bot.commands.warstrike.panel import casualties, fight, move, overview, split, squad

__all__ = ["casualties", "fight", "move", "overview", "split", "squad"]

"""BattleTech's commands. Importing this package registers the game, its words and its commands."""

import bot.render.battletech  # noqa: F401
import rules.battletech.system  # noqa: F401
from bot.commands.battletech import new_game, odds_artillery, odds_attack, playtest, registration

__all__ = ["new_game", "odds_artillery", "odds_attack", "playtest", "registration"]

"""WarStrike's commands. Importing this package registers the game, its words and its commands."""

import bot.render.warstrike  # noqa: F401
import rules.warstrike.system  # noqa: F401
from bot.commands.shared.games import GameCommands, register
from bot.commands.warstrike import (
    assault,
    odds,
    shoot,
    squad,
    squad_actions,
    tabletop,
    tabletop_views,
    weapon,
)

__all__ = ["odds", "squad_actions", "tabletop_views"]


@register
class WarStrikeCommands(GameCommands):
    groups = (shoot.group, assault.group, squad.group, tabletop.group, weapon.group)

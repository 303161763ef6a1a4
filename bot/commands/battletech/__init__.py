"""BattleTech's commands. Importing a module declares them."""

from bot.commands.battletech import (
    artillery,
    attack,
    ground,
    map_view,
    melee,
    mines,
    odds_artillery,
    odds_attack,
    piloting,
    table,
    tag,
    unit,
)

__all__ = ["groups", "odds_artillery", "odds_attack"]

groups = (
    artillery.group,
    attack.group,
    melee.group,
    piloting.group,
    unit.group,
    tag.group,
    mines.group,
    ground.hex_group,
    map_view.map_group,
    table.group,
)

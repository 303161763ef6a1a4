"""WarStrike's commands. Importing a module declares them."""

from bot.commands.warstrike import assault, odds, shoot, squad, squad_actions, weapon

__all__ = ["groups", "odds", "squad_actions"]

groups = (shoot.group, assault.group, squad.group, weapon.group)

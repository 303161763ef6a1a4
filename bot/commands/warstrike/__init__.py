"""WarStrike's commands. Importing a module declares them."""

from bot.commands.warstrike import assault, shoot, squad, squad_actions, weapon

__all__ = ["groups", "squad_actions"]

groups = (shoot.group, assault.group, squad.group, weapon.group)

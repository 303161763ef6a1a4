"""WarStrike's commands."""

from bot.commands.warstrike import assault, shoot, squad, weapon

groups = (shoot.group, assault.group, squad.group, weapon.group)

"""The `/odds` group, to which each game adds its own subcommands."""

from bot.core.command import Group

group = Group("odds", "The exact odds of a roll or an attack, with a chart", anywhere=True)

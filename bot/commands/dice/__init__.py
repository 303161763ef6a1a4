"""The commands that roll dice for any game."""

from bot.commands.dice import group_roll, initiative, luck, macro, odds, roll

__all__ = ["groups", "odds"]

groups = (roll.group, macro.group, group_roll.group, initiative.group, luck.group)

"""The `/unit` group."""

from bot.core.command import Group

group = Group("unit", "BattleTech units and their record sheets")

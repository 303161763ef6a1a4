"""`/help` and `/rule`."""

from bot.commands.help import pages, rule

groups = (rule.group, pages.group)

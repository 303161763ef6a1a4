"""The commands: a folder for each game and feature, with their options and thin handlers."""

from bot.commands import battletech, dice, game, play, warstrike
from bot.commands.help import pages, rule
from bot.commands.shared import odds, panel
from bot.commands.shared.games import GAMES
from bot.commands.turn import clock, computer, every_die, history, standing_orders, timing, undo
from bot.commands.turn.follow_up import follow_up
from bot.core.command import Commands

# The games. Each registers as it is imported, here and in any worker that runs a command's work.
__all__ = [
    "all_commands",
    "battletech",
    "every_die",
    "play",
    "standing_orders",
    "timing",
    "warstrike",
]


def all_commands() -> Commands:
    of_games = [group for each in GAMES for group in each.groups]
    turn = (clock.group, undo.group, history.group)
    groups = [panel.group, *of_games, *turn, *game.groups, *dice.groups, odds.group, rule.group]
    return Commands([*groups, pages.help_group(groups)], follow_up, computer.chores)

"""The commands: a folder for each game and feature, with their options and thin handlers."""

from bot.commands import battletech, dice, game, warstrike
from bot.commands import help as help_pages
from bot.commands.shared import odds
from bot.commands.turn import clock, history, undo
from bot.core.command import Commands


def all_commands() -> Commands:
    turn = (clock.group, undo.group, history.group)
    shared = (*turn, *game.groups, *dice.groups, odds.group, *help_pages.groups)
    return Commands([*battletech.groups, *warstrike.groups, *shared])

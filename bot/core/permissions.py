"""What a table's teams and settings ask of any command, before its handler runs."""

from collections.abc import Mapping
from typing import Any

from bot.core.command import Command
from rules.game import Game
from rules.refusal import Refusal
from rules.settings import setting
from rules.teams.ending import check_playing, play_on


def check_permitted(game: Game, command: Command, typed: Mapping[str, Any]) -> None:
    if command.lookup:
        return
    if command.in_game:
        check_playing(game)
        play_on(game)
        for name in command.options.overriding():
            if name in typed:
                game.ask_in_play(f"use {name}:{typed[name]}")
    if "rolled" in typed:
        _admit_entered_dice(game)


def _admit_entered_dice(game: Game) -> None:
    allowed = setting(game, "entered-dice")
    if allowed == "off" or (game.started and allowed != "on"):
        raise Refusal(
            "Entered dice are off in this game",
            "leave out rolled, or ask for /game set option:entered-dice value:on",
        )
    if game.started:
        game.dice.guard(game.may_command)

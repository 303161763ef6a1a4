"""What a channel's house rules add or change, under its present settings."""

from collections.abc import Mapping
from typing import TypeVar

from rules.game import Game
from rules.system import Differences, systems

T = TypeVar("T")


def differences(game: Game) -> Differences:
    return {
        kind: things
        for system in systems()
        for kind, things in system.house_differences(game).items()
    }


def new_or_changed(things: Mapping[str, T], usual: Mapping[str, T]) -> dict[str, T]:
    return {name: thing for name, thing in things.items() if thing != usual.get(name)}

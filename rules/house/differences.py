"""What a channel's house rules add or change, under its present settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.frozen import Frozen
from rules.game import Game
from rules.system import ChangedFigure, Differences, HouseRule, systems


def differences(game: Game) -> Differences:
    return {
        kind: things
        for system in systems()
        for kind, things in system.house_differences(game).items()
    }


def new_or_changed(
    things: Mapping[str, Frozen], usual: Mapping[str, Frozen]
) -> dict[str, HouseRule]:
    return {
        name: HouseRule(thing, changes(usual[name], thing) if name in usual else ())
        for name, thing in things.items()
        if thing != usual.get(name)
    }


def changes(built_in: Frozen, house: Frozen, *path: str) -> tuple[ChangedFigure, ...]:
    before, after = (each.model_dump(mode="json") for each in (built_in, house))
    return tuple(_changes(path, before, after))


def _changes(path: tuple[str, ...], before: Any, after: Any) -> Iterator[ChangedFigure]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _changes((*path, key), before.get(key), after.get(key))
    elif before != after:
        yield ChangedFigure(path, before, after)

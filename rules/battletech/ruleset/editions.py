"""A channel's ruleset: the Master Rules, with what its switches lay over them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from typing import Any

import data
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.ruleset.house import with_house_rules
from rules.battletech.ruleset.model import Ruleset
from rules.game import Game
from rules.house.document import CACHED_FILES, HouseRules, house_rules
from rules.settings import all_settings, changed_settings

Figures = dict[str, Any]
Choices = tuple[tuple[str, str], ...]  # each a switch and its value


def ruleset_of(game: Game, settings: Mapping[str, str] | None = None) -> Ruleset:
    """By the game's settings, or by others that it once had."""
    return ruleset_for(changed_settings(game) if settings is None else settings, house_rules(game))


def master_rules() -> Ruleset:
    return ruleset_for({})


def ruleset_for(settings: Mapping[str, str], house: HouseRules | None = None) -> Ruleset:
    """Overlays go on in the order that the switches are declared: the edition, then its options."""
    return _housed(
        tuple(
            (name, settings[name])
            for name, setting in all_settings().items()
            if settings.get(name) in setting.overlays("battletech")
        ),
        house,
    )


def laid_over(figures: Figures, overlay: Figures) -> Figures:
    """Tables merge key by key, and any other value replaces what was there."""
    merged = dict(figures)
    for key, value in overlay.items():
        both_tables = isinstance(value, dict) and isinstance(figures.get(key), dict)
        merged[key] = laid_over(figures[key], value) if both_tables else value
    return merged


@lru_cache(maxsize=CACHED_FILES)
def _housed(choices: Choices, house: HouseRules | None) -> Ruleset:
    return with_house_rules(_built(choices), house) if house else _built(choices)


@lru_cache(maxsize=64)
def _built(choices: Choices) -> Ruleset:
    figures = data.read("battletech/master-rules.toml") | {
        "rounds": data.read("battletech/rounds.toml"),
        "weapons": {key: weapon.model_dump() for key, weapon in standard_weapons().items()},
    }
    overlays = {name: _overlay(name, value) for name, value in choices}
    set_by = {name: frozenset(_paths(overlay)) for name, overlay in overlays.items()}
    figures = reduce(laid_over, overlays.values(), figures)
    return Ruleset(**figures, settings=dict(choices), set_by=set_by)


def _overlay(name: str, value: str) -> Figures:
    overlay = all_settings()[name].overlays("battletech")[value]
    return data.read(overlay) if isinstance(overlay, str) else overlay


def _paths(overlay: Figures) -> Iterator[str]:
    for key, value in overlay.items():
        yield key
        if isinstance(value, dict):
            yield from (f"{key}.{inner}" for inner in _paths(value))

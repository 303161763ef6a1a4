"""A channel's ruleset: the Master Rules, with what its settings lay over them."""

from collections.abc import Mapping
from functools import lru_cache, reduce

import data
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.ruleset.house import with_house_rules
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.overlays import Figures, laid_over, paths
from rules.erasable import erasable
from rules.game import Game
from rules.house.document import CACHED_FILES, HouseRules, house_rules
from rules.settings import all_settings, changed_settings

_MASTER_RULES = "battletech/master-rules.toml"  # which every other edition extends in the end

Choices = tuple[tuple[str, str], ...]  # each a setting and its value


def ruleset_of(game: Game, settings: Mapping[str, str] | None = None) -> Ruleset:
    """By the game's settings, or by others that it once had."""
    return ruleset_for(changed_settings(game) if settings is None else settings, house_rules(game))


def ruleset_for(settings: Mapping[str, str], house: HouseRules | None = None) -> Ruleset:
    """Overlays go on in the order that the settings are declared: the edition, then its options."""
    changed = filter(settings.__contains__, all_settings())
    chosen = (name for name in changed if settings[name] in _overlays_by_choice(name))
    return _with_house_rules(tuple((name, settings[name]) for name in chosen), house)


@erasable
@lru_cache(maxsize=CACHED_FILES)
def _with_house_rules(choices: Choices, house: HouseRules | None) -> Ruleset:
    return with_house_rules(_built(choices), house) if house else _built(choices)


@lru_cache(maxsize=64)
def _built(choices: Choices) -> Ruleset:
    figures = data.read(_MASTER_RULES) | {
        "electronics": data.read("battletech/electronics.toml"),
        "damage": data.read("battletech/damage.toml"),
        "rounds": data.read("battletech/rounds.toml"),
        "troops": data.read("battletech/troops.toml"),
        "drive": data.read("battletech/drive.toml"),
        "equipment": data.read("battletech/effects.toml"),
        "value": data.read("battletech/value.toml"),
        "campaign": data.read("battletech/campaign.toml"),
        "weapons": {key: weapon.model_dump() for key, weapon in standard_weapons().items()},
    }
    figures["melee"]["kinds"] |= data.read("battletech/physical-weapons.toml")
    set_by = {}
    for name, value in choices:
        overlays = _layers(_overlays_by_choice(name)[value])
        figures = reduce(laid_over, overlays, figures)
        set_by[name] = frozenset(path for overlay in overlays for path in paths(overlay))
    return Ruleset(**figures, settings=dict(choices), set_by=set_by)


def _overlays_by_choice(setting: str) -> Mapping[str, str | Figures]:
    """Each is the figures themselves, or the path of an edition's file."""
    return all_settings()[setting].overlays("battletech")


def _layers(overlay: str | Figures) -> list[Figures]:
    """What a choice lays over the Master Rules, in order: an edition follows those it extends."""
    if not isinstance(overlay, str):
        return [overlay]
    if overlay == _MASTER_RULES:
        return []
    edition = data.read(overlay)
    return [*_layers(edition.pop("extends")), edition]

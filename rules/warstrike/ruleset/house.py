"""WarStrike's part of a house-rules file: weapons and profiles, as players type them."""

from functools import lru_cache

from rules.erasable import erasable
from rules.house.document import CACHED_FILES, HouseRules
from rules.house.entries import HouseEntry
from rules.warstrike.ruleset.model import Ruleset, standard_ruleset
from rules.warstrike.ruleset.profiles import Profile, Weapon
from rules.warstrike.ruleset.statlines import (
    STATS_EXAMPLE,
    WEAPON_EXAMPLE,
    parse_stats,
    parse_weapon,
)

MAX_WEAPONS = 100
MAX_PROFILES = 50


@erasable
@lru_cache(maxsize=CACHED_FILES)
def with_house_rules(house: HouseRules | None) -> Ruleset:
    """The samples with a file's weapons and profiles, or the refusal of its first mistake."""
    ruleset = standard_ruleset()
    parts = house.sections()["warstrike"].fields(["weapons", "profiles"]) if house else {}
    if "weapons" in parts:
        entries = parts["weapons"].named(ruleset.weapons, MAX_WEAPONS)
        weapons = [_weapon(name, entry) for name, entry in entries.items()]
        changed = frozenset(weapons).difference(ruleset.weapons.values())
        ruleset = ruleset.with_weapons(weapons).model_copy(update={"house_weapons": changed})
    if "profiles" in parts:
        entries = parts["profiles"].named(ruleset.profiles, MAX_PROFILES)
        profiles = {name: _profile(ruleset, name, entry) for name, entry in entries.items()}
        ruleset = ruleset.model_copy(update={"profiles": {**ruleset.profiles, **profiles}})
    return ruleset


def _weapon(name: str, entry: HouseEntry) -> Weapon:
    if not isinstance(entry.value, str):
        raise entry.wrong(f"one line, like '{WEAPON_EXAMPLE}'")
    with entry.blamed():
        return parse_weapon(name, entry.value)


def _profile(ruleset: Ruleset, name: str, entry: HouseEntry) -> Profile:
    """What the file leaves out comes from the profile of that name, or else the default one."""
    base = ruleset.profiles.get(name, ruleset.default_profile)
    given = entry.fields(["models", "weapon", "stats"])
    values = base.model_dump() | {"name": name}
    if weapon := given.pop("weapon", None):
        values["weapon"] = weapon.choice(ruleset.weapons)
    if stats := given.pop("stats", None):
        if not isinstance(stats.value, str):
            raise stats.wrong(f'one line, like "{STATS_EXAMPLE}"')
        with stats.blamed():
            values["stats"] = parse_stats(stats.value, base.stats).model_dump()
    return entry.build(Profile, values, given)

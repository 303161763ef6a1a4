"""Every figure that the rules use, as one immutable value."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Self

import data
from rules.frozen import Frozen
from rules.names import exact, fold
from rules.refusal import Refusal, quote
from rules.warstrike.ruleset.profiles import Profile, Weapon
from rules.warstrike.ruleset.terms import (
    OPTIONAL_EFFECTS,
    Action,
    Effect,
    Firing,
    Rate,
    ShotType,
    Terrain,
    Visibility,
    WeaponType,
)


class LongRange(Frozen):
    evasion: int
    penalty: int


class EvasionModifiers(Frozen):
    gone_to_ground: int
    marker: int
    stabilized: int
    hostage: int
    rapid_fire: int


class VisibilityRules(Frozen):
    evasion: int
    needs_spotting: bool = False


class TypeRules(Frozen):
    rates: Mapping[Firing, Rate]
    stabilizes: bool = False


class ShotRules(Frozen):
    diagonal_up: bool = False
    diagonal_down: bool = False
    long_range: LongRange | None = None
    inches_per_evasion: int | None = None


class TabletopRules(Frozen):
    width: int
    depth: int
    feature_size: int
    model_height: int
    edge: int
    cover_reach: int
    officer_reach: int
    spacing: int


class TerrainRules(Frozen):
    height: int
    move_cost: int = 1
    see_through: bool = False
    hard_cover: bool = False  # though it can be seen through


class Ruleset(Frozen):
    even_match: int
    level_height: int
    awareness_factor: int
    rapid_fire_factor: int
    rapid_fire_markers: int
    overload_bonus: int
    hard_cover: int
    hits_per_marker: int
    close_combat_range: int
    close_combat_rounds: int
    blast_diameter: int
    flame_range: int
    long_range: LongRange
    evasion: EvasionModifiers
    visibility: Mapping[Visibility, VisibilityRules]
    types: Mapping[WeaponType, TypeRules]
    shots: Mapping[ShotType, ShotRules]
    moves: Mapping[Action, int]  # the slowest first
    tabletop: TabletopRules
    terrain: Mapping[Terrain, TerrainRules]
    profiles: Mapping[str, Profile]
    weapons: Mapping[str, Weapon]
    options: frozenset[Effect] = frozenset()  # the optional effects that are switched on
    house_weapons: frozenset[Weapon] = frozenset()  # that a house rule made or changed

    @property
    def default_profile(self) -> Profile:
        return next(iter(self.profiles.values()))

    def weapon(self, name: str) -> Weapon:
        """A weapon that a squad carries. Its name may have been respelled since."""
        if weapon := self.weapons.get(name) or exact(name, self.weapons):
            return weapon
        raise Refusal(f"The weapon {quote(name)} has no profile any more", "use /weapon add")

    def effects(self, weapon: Weapon) -> set[Effect]:
        """Those of a weapon's effects that are in play."""
        return {e for e in weapon.effects if e in self.options or e not in OPTIONAL_EFFECTS}

    def with_weapons(self, weapons: Iterable[Weapon]) -> Self:
        """The same rules with more weapons, each replacing any other of its name."""
        merged = {fold(weapon.name): weapon for weapon in (*self.weapons.values(), *weapons)}
        return self.model_copy(update={"weapons": {w.name: w for w in merged.values()}})


@cache
def standard_ruleset() -> Ruleset:
    samples = {
        kind: {entry["name"]: entry for entry in entries}
        for kind, entries in data.read("warstrike/samples.toml").items()
    }
    return Ruleset.model_validate(data.read("warstrike/rules.toml") | samples)

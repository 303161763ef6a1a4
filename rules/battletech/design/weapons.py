"""The figures of the weapons that the bot knows."""

from collections.abc import Mapping
from functools import cache
from typing import Self

from pydantic import Field, TypeAdapter

import data
from rules.frozen import Frozen

DIRECT = "direct"  # the family of a weapon with no habits of its own
RANGE_BANDS = ("short", "medium", "long")


class Munition(Frozen):
    """The figures that replace a weapon's own while it fires these rounds, or at this setting."""

    damage: int
    minimum: int = 0
    ranges: tuple[int, int, int] | None = None
    shots_per_ton: int | None = None
    heat: int | None = None
    to_hit: int | None = None


class Weapon(Frozen):
    name: str
    clan: bool = False
    family: str = DIRECT  # its behavior, among the ruleset's families
    heat: int = 0
    damage: int = 0  # of each missile, where there is a rack
    rack: int = 1
    minimum: int = 0
    ranges: tuple[int, int, int] = (0, 0, 0)  # the last hex of short, medium and long range
    to_hit: int = 0
    shots_per_ton: int = 0
    slots: int = 1  # 0 where a house rule does not say
    inert_ammo: bool = False
    explosion: int = 0  # what the weapon itself does to its carrier when hit
    designates: bool = False  # marks targets for homing rounds
    gun: str | None = None  # an artillery piece: its name among the ruleset's guns
    intercepts: int = 0  # the dice of missiles that it shoots down
    heat_dice: int = 0  # that a hit adds to the target's heat
    platoon_dice: int = 0  # that it deals a platoon, where other weapons' damage is divided
    suit_dice: float = 0  # the same from a suit of battle armor, where they differ
    small_arms: tuple[int, ...] = ()  # the troopers that it takes for each point of damage in turn
    per_trooper: float = 0  # the damage of small arms, where an edition rolls for who hits
    point_blank: int = 0  # to hit in its own hex
    pulse: bool = False  # fires a burst, which not every edition lets a targeting computer aim
    one_shot: bool = False
    harmless: bool = False  # a hit does no damage; `damage` counts only when a bin explodes
    damage_by_range: tuple[int, int, int] | None = None
    to_hit_by_range: tuple[int, int, int] = (0, 0, 0)  # on top of `to_hit`
    flame_heat: int | None = None  # what its flames add to a target's heat, if not the usual
    munitions: dict[str, Munition] = Field(default_factory=dict)

    @property
    def key(self) -> str:
        return f"Clan {self.name}" if self.clan else self.name

    @property
    def longest_range(self) -> int:
        return max(self.loaded_with(munition).ranges[-1] for munition in (None, *self.munitions))

    @property
    def draws_power(self) -> bool:
        """Whether it lives on the engine, as most energy weapons do."""
        return not (self.shots_per_ton or self.one_shot or self.designates)

    def band(self, distance: int) -> int | None:
        """0 for short range, 1 for medium and 2 for long. None beyond that."""
        for band, last in enumerate(self.ranges):
            if distance <= last:
                return band
        return None

    def inside_minimum(self, distance: int) -> int:
        """What a target that is too near adds to the target number."""
        return max(0, self.minimum - distance + 1) if self.minimum else 0

    def loaded_with(self, munition: str | None) -> Self:
        """This weapon's figures with a bin's munition, whose first word names the kind of round."""
        rounds = self.munitions.get((munition or "").partition(" ")[0])
        return self.model_copy(update=rounds.model_dump(exclude_none=True)) if rounds else self


@cache
def standard_weapons() -> Mapping[str, Weapon]:
    weapons = TypeAdapter(list[Weapon]).validate_python(
        data.read("battletech/weapons.toml")["weapons"]
    )
    return {weapon.key: weapon for weapon in weapons}

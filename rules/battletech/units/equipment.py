"""The part of a record sheet that says what a unit carries, and which of it still works."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from pydantic import Field

from rules.battletech.design.designs import BaseDesign, Item, Part
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.equipment import Effects
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.critical_hits import CriticalHit, ItemCritical, System, SystemCritical
from rules.battletech.units.kept import Lasting
from rules.records import Record

T = TypeVar("T")


class Equipped(Record):
    """Items are referred to by their index in the design."""

    design: BaseDesign
    critical_hits: Lasting[list[CriticalHit]] = Field(default_factory=list)

    def items(self, *parts: Part) -> dict[int, Item]:
        return {n: item for part in parts for n, item in self.design.by_part[part].items()}

    def has(self, trait: Trait, location: str | None = None) -> bool:
        """Whether it is built with this, or such a piece of equipment is on board and works."""
        design = self.design
        if trait not in design.traits:
            return False
        return trait in design.built_with or bool(self.working(trait, location))

    def working(self, trait: Trait, location: str | None = None) -> list[int]:
        """The items with a trait that still work."""
        items = self.design.items
        return [
            index
            for index, each in self.design.item_traits.items()
            if each is trait and location in (None, items[index].location) and self.works(index)
        ]

    def installed(self, figures: Mapping[Trait, T]) -> dict[Trait, T]:
        """Those entries of a table by trait that its design has, working or not."""
        traits = self.design.traits
        return {trait: figures[trait] for trait in traits if trait in figures} if traits else {}

    def fitted(self, figures: Mapping[Trait, T]) -> dict[Trait, T]:
        """Those of them that apply to it now."""
        found = self.installed(figures)
        return found and {trait: each for trait, each in found.items() if self.has(trait)}

    def built(self, kinds: Mapping[Trait, T], standard: T) -> T:
        """The figures of the one kind that it is built with, such as of armor."""
        for trait in self.design.built_with:
            if trait in kinds:
                return kinds[trait]
        return standard

    def effects(self, rules: Ruleset) -> Collection[Effects]:
        return self.fitted(rules.equipment).values()

    def works(self, item: int) -> bool:
        return not (self.critical_hits and self.is_hit(item))

    def is_hit(self, item: int) -> bool:
        return item in [hit.item for hit in self.critical_hits]

    def wreck(self, item: int, *, incidental: bool = False) -> None:
        if self.works(item):
            self.critical_hits.append(ItemCritical(item, incidental=incidental))

    def mend(self, item: int) -> None:
        self.critical_hits[:] = [hit for hit in self.critical_hits if hit.item != item]

    def system_hits(self, system: System) -> int:
        hits = self.critical_hits
        return sum(isinstance(hit, SystemCritical) and hit.system is system for hit in hits)

    @property
    def criticals(self) -> list[str]:
        """The critical hits by name, as the sheet lists them."""
        return [
            hit.system.words
            if isinstance(hit, SystemCritical)
            else self.design.items[hit.item].name
            for hit in self.critical_hits
            if isinstance(hit, SystemCritical) or not hit.incidental
        ]

    def weapons(self, rules: Ruleset) -> dict[int, Weapon]:
        """The figures of every known weapon, working or not, a TAG that is built in included."""
        keys, known = self.design.weapon_keys.items(), rules.weapons
        return {index: known[key] for index, key in keys if key in known}

    def guns(self, rules: Ruleset) -> dict[int, str]:
        """The kind of each artillery piece."""
        return {index: weapon.gun for index, weapon in self.weapons(rules).items() if weapon.gun}

"""The part of a record sheet that says what a unit carries, and which of it still works."""

from pydantic import Field

from rules.battletech.design.designs import BaseDesign, Item, Part, Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.critical_hits import CriticalHit, ItemCritical, System, SystemCritical
from rules.battletech.units.kept import Lasting
from rules.records import Record


class Equipped(Record):
    """Items are referred to by their index in the design."""

    design: BaseDesign
    critical_hits: Lasting[list[CriticalHit]] = Field(default_factory=list)

    def items(self, *parts: Part) -> dict[int, Item]:
        return {n: item for part in parts for n, item in self.design.by_part[part].items()}

    def has(self, trait: Trait, location: str | None = None) -> bool:
        """Whether such a piece of equipment is on board, and works."""
        return any(
            item.trait is trait and self.works(index) and location in (None, item.location)
            for index, item in self.items(Part.EQUIPMENT).items()
        )

    def works(self, item: int) -> bool:
        return not (self.critical_hits and self.is_hit(item))

    def is_hit(self, item: int) -> bool:
        return item in [hit.item for hit in self.critical_hits]

    def wreck(self, item: int, *, incidental: bool = False) -> None:
        """For a unit without slots."""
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
        keys = self.design.weapon_keys.items()
        return {index: rules.weapons[key] for index, key in keys if key in rules.weapons}

    def guns(self, rules: Ruleset) -> dict[int, str]:
        """The kind of each artillery piece."""
        return {index: weapon.gun for index, weapon in self.weapons(rules).items() if weapon.gun}

"""A design under appraisal, with the steps that every kind of unit shares."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from rules.battletech.design.construction import explodes
from rules.battletech.design.designs import BaseDesign, BattleArmorDesign, Item, Part
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.value import Price, TraitValue, ValueFigures
from rules.battletech.value.points import nearest
from rules.battletech.value.prices import as_priced, price_of
from rules.frozen import immutable

D_co = TypeVar("D_co", bound=BaseDesign, covariant=True)

_WORTHLESS = TraitValue()


@immutable
class Appraisal(Generic[D_co]):
    design: D_co
    rules: Ruleset

    @property
    def figures(self) -> ValueFigures:
        return self.rules.value

    @cached_property
    def traits(self) -> frozenset[Trait]:
        return frozenset([*self.design.built_with, *self.design.item_traits.values()])

    def worth(self, trait: Trait | None) -> TraitValue:
        return self.figures.traits.get(trait, _WORTHLESS) if trait else _WORTHLESS

    def added(self, figure: Callable[[TraitValue], float]) -> float:
        """The sum of one figure over its traits, each of which counts once."""
        return math.fsum(figure(self.worth(trait)) for trait in self.traits)

    def best(self, figure: Callable[[TraitValue], float]) -> float:
        """For traits that do not add up, such as the things that troops wear."""
        return max(figure(self.worth(trait)) for trait in (None, *self.traits))

    def factor(self, figure: Callable[[TraitValue], float]) -> float:
        return math.prod(figure(self.worth(trait)) for trait in sorted(self.traits))

    def carried(self, trait: Trait) -> list[Item]:
        return [item for item in self.design.items if item.trait is trait]

    @cached_property
    def weapons(self) -> Mapping[str, Weapon]:
        """Those that it carries or has bins for, by key."""
        keys = {item.weapon for item in self.design.items if item.weapon in self.rules.weapons}
        return {key: as_priced(self.rules, key) for key in keys if key}

    @cached_property
    def prices(self) -> Mapping[str, Price]:
        own = self.figures.suit_weapons if isinstance(self.design, BattleArmorDesign) else {}
        return {key: own.get(key) or price_of(self.rules, key) for key in self.weapons}

    def weapon_price(self, item: Item) -> float:
        """Of a weapon with nothing fitted to it. 0 for any other item."""
        if item.part is Part.AMMO or item.weapon is None or item.weapon not in self.weapons:
            return 0
        cut_down = item.shots and not self.weapons[item.weapon].one_shot
        return self.prices[item.weapon].weapon * (self.figures.armament.one_shot if cut_down else 1)

    def bin_price(self, item: Item) -> float:
        if item.part is not Part.AMMO or item.weapon is None or item.weapon not in self.weapons:
            return 0
        price, weapon = self.prices[item.weapon], self.weapons[item.weapon]
        ton = price.shots or weapon.loaded_with(item.munition).shots_per_ton
        return price.ammo * min(1, item.shots / (ton or 1))

    def defends(self, item: Item) -> bool:
        """Whether it is a weapon that counts toward defense, or a bin of one."""
        key = item.weapon or ""
        return key in self.weapons and bool(
            self.weapons[key].intercepts or self.prices[key].defensive
        )

    def explodes(self, item: Item) -> bool:
        listed = self.prices.get(item.weapon or "") or self.worth(item.trait)
        return listed.explosive or explodes(item, self.weapons)

    def ammunition(self, items: Iterable[Item]) -> float:
        """Each kind counts up to the price of the weapons that fire it."""
        bins: dict[str | None, float] = defaultdict(float)
        weapons: dict[str | None, float] = defaultdict(float)
        for item in items:
            bins[item.weapon] += self.bin_price(item)
            weapons[item.weapon] += 0 if item.shots else self.weapon_price(item)
        return sum(min(price, weapons[key]) for key, price in bins.items())

    @property
    def armor_point(self) -> float:
        return self.figures.armor * self.factor(lambda trait: trait.armor)

    @property
    def armor(self) -> float:
        return sum(self.design.armor.values()) * self.armor_point

    @property
    def structure(self) -> float:
        point = self.figures.structure * self.factor(lambda trait: trait.structure)
        return sum(self.design.structure.values()) * point

    @property
    def defensive_equipment(self) -> float:
        defenders = list(filter(self.defends, self.design.items))
        return (
            sum(self.worth(item.trait).defense for item in self.design.items)
            + sum(map(self.weapon_price, defenders))
            + self.ammunition(defenders)
        )

    def running_mp(self, walking: int) -> int:
        """With every booster on."""
        paces = self.figures.boosted_run
        boosters = sum(self.worth(trait).boosts for trait in self.traits)
        return math.ceil(walking * paces[min(boosters, len(paces) - 1)])

    def agility(self, running: int, jumping: int = 0) -> int:
        """The best target movement modifier that it can earn."""
        scale = self.figures.evasion
        jumped = scale.at(jumping, 0) + 1 if jumping else 0
        return max(scale.at(running, 0), jumped)

    def evasion(self, running: int, jumping: int = 0) -> float:
        """The same, with all that conceals it."""
        return self.agility(running, jumping) + self.added(lambda trait: trait.evasion)

    def speed_factor(self, running: int, jumping: int = 0) -> float:
        speed = running + math.ceil(jumping / 2)
        factor = tenths(speed - self.figures.usual_speed) ** self.figures.speed_power
        return float(nearest(100 * factor) / 100)


def tenths(modifier: float) -> float:
    """The factor for a modifier, each point of which adds a tenth."""
    return 1 + modifier / 10

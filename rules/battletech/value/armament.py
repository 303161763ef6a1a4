"""What the weapons of a 'Mech, a vehicle or a fighter add to its offense."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from rules.battletech.design.designs import BaseDesign, Item, Part
from rules.battletech.design.traits import Trait
from rules.battletech.value.appraisal import Appraisal
from rules.frozen import immutable

ARMS = ("LA", "RA")


@immutable
class Arm:
    """A weapon, with all that is fitted to it."""

    item: Item
    value: float
    heat: float = 0

    def halved(self) -> "Arm":
        return replace(self, value=self.value / 2)


def arms(unit: Appraisal[BaseDesign]) -> list[Arm]:
    items, fitted = unit.design.items, fittings(unit)
    weapons = [
        _weapon(unit, items[index], key, fitted.get(index))
        for index, key in unit.design.weapon_keys.items()
        if unit.weapon_price(items[index]) and not unit.defends(items[index])
    ]
    blades = [
        Arm(item, worth.offense * _limb_factor(unit, item), worth.heat)
        for item in items
        if (worth := unit.worth(item.trait)).heat
    ]
    return [*weapons, *_arrays(unit), *blades]


def fittings(unit: Appraisal[BaseDesign]) -> Mapping[int, Trait]:
    """The guidance system or the capacitor of each weapon that has one, by the weapon's index."""
    items, fitted = unit.design.items, dict[int, Trait]()
    for index, trait in unit.design.item_traits.items():
        free = [
            weapon
            for weapon, key in unit.design.weapon_keys.items()
            if weapon not in fitted and key in unit.weapons and _serves(unit, trait, key)
        ]
        beside = [weapon for weapon in free if items[weapon].location == items[index].location]
        if free:
            fitted[(beside or free)[0]] = trait
    return fitted


def facing_one_way(
    weapons: list[Arm], *, forward: Callable[[Item], bool], rearward: Callable[[Item], bool]
) -> list[Arm]:
    """Of those that fire only forward and only rearward, the weaker count half."""

    def strength(faces: Callable[[Item], bool]) -> float:
        return sum(arm.value for arm in weapons if faces(arm.item))

    weaker = forward if strength(forward) < strength(rearward) else rearward
    return [arm.halved() if weaker(arm.item) else arm for arm in weapons]


def within_budget(weapons: Iterable[Arm], budget: float) -> Iterator[Arm]:
    """The best fire first, and once the heat has reached the budget the rest count half."""
    heat = 0.0
    for arm in sorted(weapons, key=lambda arm: (arm.heat > 0, -arm.value, arm.heat)):
        yield arm if heat < budget else arm.halved()
        heat += arm.heat


def firepower(unit: Appraisal[BaseDesign], weapons: Iterable[Arm]) -> float:
    """These weapons, with the unit's ammunition and its physical weapons."""
    offensive = (item for item in unit.design.items if not unit.defends(item))
    return sum(arm.value for arm in weapons) + unit.ammunition(offensive) + _equipment(unit)


def equipment_price(unit: Appraisal[BaseDesign], item: Item) -> float:
    worth = unit.worth(item.trait)
    if (blow := worth.blow) is None:
        return worth.offense
    damage = math.ceil(unit.design.tons / blow.tons) + blow.plus
    return damage * blow.worth * unit.factor(lambda trait: trait.blows)


def _equipment(unit: Appraisal[BaseDesign]) -> float:
    total = 0.0
    for trait in sorted(unit.traits):
        worth, items = unit.worth(trait), unit.carried(trait)
        counted = items[:1] if worth.blow and worth.blow.once else items
        if not worth.heat:
            total += sum(equipment_price(unit, item) * _limb_factor(unit, item) for item in counted)
    return total


def _weapon(unit: Appraisal[BaseDesign], item: Item, key: str, fitting: Trait | None) -> Arm:
    figures, weapon, price = unit.figures.armament, unit.weapons[key], unit.prices[key]
    family = unit.rules.gunnery.families[weapon.family]
    value, heat = (
        unit.weapon_price(item) * _limb_factor(unit, item),
        float(weapon.heat * family.rate),
    )
    if item.shots:
        heat *= figures.one_shot_heat
    if family.streak:
        heat *= figures.streak_heat
    if fitting is Trait.PPC_CAPACITOR:
        value, heat = value + price.capacitor, heat + figures.capacitor_heat
    elif fitting:
        value *= figures.guidance[fitting].factor
    unaimed = family.missile or weapon.gun or price.machine_gun or weapon.family in figures.unaimed
    if Trait.TARGETING_COMPUTER in unit.traits and not unaimed:
        value *= figures.computer
    return Arm(item, value, heat)


def _serves(unit: Appraisal[BaseDesign], trait: Trait, key: str) -> bool:
    if trait is Trait.PPC_CAPACITOR:
        return bool(unit.prices[key].capacitor)
    guidance, weapon = unit.figures.armament.guidance.get(trait), unit.weapons[key]
    return bool(guidance and weapon.family in guidance.families and not weapon.one_shot)


def _arrays(unit: Appraisal[BaseDesign]) -> Iterator[Arm]:
    """The arrays of a location share its machine guns."""
    figures, arrays = unit.figures.armament, unit.carried(Trait.MACHINE_GUN_ARRAY)
    for location, array in {array.location: array for array in arrays}.items():
        room = figures.array_size * sum(each.location == location for each in arrays)
        guns = [
            price.weapon
            for item in unit.design.by_part[Part.WEAPON].values()
            if item.location == location
            and (price := unit.prices.get(item.weapon or ""))
            and price.machine_gun
        ]
        yield Arm(array, sum(guns[:room]) * figures.array * _limb_factor(unit, array))


def _limb_factor(unit: Appraisal[BaseDesign], item: Item) -> float:
    enhanced = item.location in ARMS and any(
        system.location == item.location for system in unit.carried(Trait.AES)
    )
    return unit.figures.armament.enhanced_arm if enhanced else 1

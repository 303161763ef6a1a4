"""What a bin, a weapon or a piece of equipment explodes for."""

from typing import NamedTuple

from rules.battletech.design.designs import Part
from rules.battletech.electronics.coolant import pod_charge
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units import Mech
from rules.battletech.units.base import BaseUnit
from rules.battletech.units.capacitors import charged_pair
from rules.battletech.units.conditions import ConditionKind


class Explosion(NamedTuple):
    item: int
    points: int


def explosive_force(rules: Ruleset, unit: BaseUnit, index: int) -> int:
    """The damage that an item would do if a critical hit found it."""
    return charge_of(rules, unit, index) if unit.works(index) else 0


def charge_of(rules: Ruleset, unit: BaseUnit, index: int) -> int:
    """The damage that is in an item, whether or not it can still go off."""
    if unit.design.items[index].part is Part.AMMO:
        return _in_bin(rules, unit, index)
    points, per_slot = _in_equipment(rules, unit, index), rules.damage.explosions.per_slot
    if points and per_slot and isinstance(unit, Mech):
        return per_slot * sum(map(unit.size_of, charged_pair(rules, unit, index) or [index]))
    return points


def set_off(rules: Ruleset, unit: BaseUnit, index: int) -> Explosion:
    """Empty an item, before any hit on it is marked. What is inert explodes for nothing."""
    explosion = Explosion(index, charge_of(rules, unit, index))
    if pair := charged_pair(rules, unit, index):
        del unit.charges[pair[0]]
    if explosion.points and (shots := unit.unspent(index)):
        unit.spend(index, shots)
    return explosion


def _in_bin(rules: Ruleset, unit: BaseUnit, index: int) -> int:
    weapon = rules.weapons.get(unit.design.items[index].weapon or "")
    if weapon is None or weapon.inert_ammo:
        return 0
    rounds = weapon.loaded_with(unit.holds(index))
    return unit.unspent(index) * rounds.damage * rounds.rack


def _in_equipment(rules: Ruleset, unit: BaseUnit, index: int) -> int:
    item, figures = unit.design.items[index], rules.damage.explosions
    if charged_pair(rules, unit, index):
        return rules.gunnery.capacitor.explosion
    if item.trait in figures.equipment:
        is_used = any(condition.item == index for condition in unit.conditions)
        return 0 if is_used else figures.equipment[item.trait]
    weapon = rules.weapons.get(item.weapon or "")
    if weapon is None:
        return pod_charge(rules, unit, index)
    jammed = index in unit.jammed_weapons(ConditionKind.AUTOCANNON_JAM)
    if jammed and figures.jammed_rotary and rules.gunnery.families[weapon.family].unjams:
        return weapon.damage
    return weapon.explosion

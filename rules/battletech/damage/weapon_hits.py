"""Which weapon a critical hit finds, on a unit that has no slots."""

from rules.battletech.damage.explosives import Explosion, set_off
from rules.battletech.damage.steps import SystemHit
from rules.battletech.design.designs import Part
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit


def working_weapons(unit: Unit, location: str) -> list[int]:
    weapons = unit.items(Part.WEAPON).items()
    return [index for index, item in weapons if item.location == location and unit.works(index)]


def pick_weapon(battle: Battle, unit: Unit, weapons: list[int]) -> int:
    rolls = battle.dice.pick("slot", range(1, len(weapons) + 1)) if len(weapons) > 1 else []
    weapon = weapons[rolls[-1].total - 1 if rolls else 0]
    battle.report.add(SystemHit(unit.ref, unit.design.items[weapon].name, tuple(rolls)))
    return weapon


def lose_weapon(battle: Battle, unit: Unit, weapons: list[int]) -> Explosion:
    """Dealing the damage of its explosion, if it has any, is the caller's."""
    explosion = set_off(battle.rules, unit, pick_weapon(battle, unit, weapons))
    unit.wreck(explosion.item)
    return explosion

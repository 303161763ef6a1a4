"""What a unit is worth, and how much more it can take."""

from collections.abc import Iterator

from rules.battletech.state.battle import Battle
from rules.battletech.units import Infantry, Mech, Troops, Unit
from rules.battletech.value.forces import unit_value
from rules.system import Stake

# How many points strike a unit, for each that reaches the place where it dies.
_HITS_FOR_A_CENTER_TORSO = 4.5
_HITS_FOR_A_SIDE = 2.0


def value_of(battle: Battle, unit: Unit) -> float:
    """What its loss counts for."""
    return 0 if unit.on_foot else unit_value(unit, battle.rules).points


def stakes(battle: Battle) -> Iterator[Stake]:
    for unit in battle.units.values():
        fights_on = not (unit.destroyed or unit.offboard or unit.on_foot)
        yield Stake(unit.team, value_of(battle, unit), unit.destroyed, fights_on)


def toughness(unit: Unit) -> float:
    """Roughly the damage that would destroy it."""
    if isinstance(unit, Infantry):
        return max(unit.troopers, 1)
    whole = sum(unit.armor.values()) + sum(unit.structure.values())
    if isinstance(unit, Troops) or not unit.armor:
        return max(whole, 1)

    def left_in(location: str) -> int:
        return unit.armor.get(location, 0) + unit.structure.get(location, 0)

    if isinstance(unit, Mech):
        return max((whole * 0.7 + left_in("CT") * _HITS_FOR_A_CENTER_TORSO) / 2, 1)
    return max((whole * 0.5 + min(map(left_in, unit.armor)) * _HITS_FOR_A_SIDE) / 2, 1)

"""Where a unit is headed. Whatever gives a unit a purpose does so through `goal_of`."""

from collections.abc import Collection
from typing import NamedTuple, Self

from rules.battletech.computer.worth import is_on_foot
from rules.battletech.grid.areas import Area
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.armament import is_fired
from rules.battletech.maps.places import FIRST
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import known_passengers
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.turn.choices import enemies_of
from rules.battletech.units import Mech, Unit

_CLOSING = 0.3  # a shot or cover outweighs it
_TURNS_TO_A_QUARTER = 3  # of the map, in a search for enemies that are all hidden


class Goal(NamedTuple):
    hexes: Collection[Hex]  # any one of them will do
    weight: float  # the points of damage that it would give to be 1 MP nearer
    is_a_hunt: bool = False  # it matters more for as long as the unit has no good shot

    @classmethod
    def edge(cls, battle: Battle, edge: Edge, weight: float) -> Self:
        last = battle.board.last
        return cls([h for h in Area(FIRST, last).hexes() if edge.depth_of(h, last) == 1], weight)


def goal_of(battle: Battle, unit: Unit) -> Goal | None:
    """Guns keep their distance, and so does whatever cannot fight."""
    weapons = usable_weapons(battle, unit)
    is_armed = isinstance(unit, Mech) or any(is_fired(w) or w.designates for w in weapons)
    has_business = (is_armed and not is_on_foot(unit)) or known_passengers(battle, unit)
    if has_business and not any(weapon.gun for weapon in weapons):
        return the_enemy(battle, unit)
    return None


def the_enemy(battle: Battle, unit: Unit) -> Goal | None:
    """With none in view, each quarter of the map in turn."""
    enemies = (enemy for enemy in enemies_of(battle, unit) if not is_on_foot(enemy))
    if hexes := [enemy.hex for enemy in enemies if enemy.hex]:
        return Goal(hexes, _CLOSING, is_a_hunt=True)
    if (size := battle.board.layout.size) is None:
        return None
    across, down = ((1, 1), (3, 1), (3, 3), (1, 3))[battle.turn // _TURNS_TO_A_QUARTER % 4]
    quarter = Hex(size.column * across // 4 or 1, size.row * down // 4 or 1)
    return Goal([quarter], _CLOSING, is_a_hunt=True)

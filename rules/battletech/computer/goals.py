"""Where a unit is headed. Whatever gives a unit a purpose does so through `goal_of`."""

from collections.abc import Collection
from typing import NamedTuple, Self

from rules.battletech.grid.areas import Area
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.armament import is_fired
from rules.battletech.maps.places import FIRST
from rules.battletech.scenarios.headings import heading_of
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import known_passengers
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.turn.choices import enemies_of
from rules.battletech.units import Mech, Unit

# The weights of the goals. A shot or cover outweighs the first, and little outweighs the last.
_CLOSING, _HOLDING, _REACHING, _LEAVING = 0.3, 1.5, 3, 5
_TURNS_TO_A_QUARTER = 3  # of the map, in a search for enemies that are all hidden


class Goal(NamedTuple):
    hexes: Collection[Hex]  # any one of them will do
    weight: float  # the points of damage that it would give to be 1 MP nearer
    is_a_hunt: bool = False  # it matters more for as long as the unit has no good shot
    way_out: Edge | None = None  # by which the unit leaves as soon as it can

    @classmethod
    def edge(cls, battle: Battle, edge: Edge, weight: float) -> Self:
        last = battle.board.last
        hexes = [h for h in Area(FIRST, last).hexes() if edge.depth_of(h, last) == 1]
        return cls(hexes, weight, way_out=edge)


def goal_of(battle: Battle, unit: Unit) -> Goal | None:
    """Guns keep their distance unless they must leave, and so does whatever cannot fight."""
    heading, weapons = heading_of(battle, unit), usable_weapons(battle, unit)
    if heading and heading.edge:
        return Goal.edge(battle, heading.edge, _LEAVING)
    if any(weapon.gun for weapon in weapons):
        return None
    if heading and heading.hex:
        zone = [hex_ for hex_ in heading.hex.within(heading.radius) if hex_ in battle.board]
        return Goal(zone, _HOLDING if heading.radius else _REACHING)
    is_armed = isinstance(unit, Mech) or any(is_fired(w) or w.designates for w in weapons)
    has_business = (is_armed and not unit.on_foot) or known_passengers(battle, unit)
    return the_enemy(battle, unit) if has_business else None


def the_enemy(battle: Battle, unit: Unit) -> Goal | None:
    """With none in view, each quarter of the map in turn."""
    enemies = (enemy for enemy in enemies_of(battle, unit) if not enemy.on_foot)
    if hexes := [enemy.hex for enemy in enemies if enemy.hex]:
        return Goal(hexes, _CLOSING, is_a_hunt=True)
    if (size := battle.board.layout.size) is None:
        return None
    across, down = ((1, 1), (3, 1), (3, 3), (1, 3))[battle.turn // _TURNS_TO_A_QUARTER % 4]
    quarter = Hex(size.column * across // 4 or 1, size.row * down // 4 or 1)
    return Goal([quarter], _CLOSING, is_a_hunt=True)

"""Working out where roads, bridges and buildings lead from the hexes around them."""

from collections.abc import Mapping

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Ground, Terrain


def with_missing_exits(
    hexes: Mapping[Hex, Ground], *, roads_join_pavement: bool
) -> dict[Hex, Ground]:
    """By MegaMek's rule, which leaves the exits that a board gives as they are."""
    leads_to = {Terrain.BRIDGE: {Terrain.BRIDGE}, Terrain.ROAD: {Terrain.ROAD}}
    if roads_join_pavement:
        leads_to[Terrain.ROAD].add(Terrain.PAVEMENT)

    def resolved(hex_: Hex, ground: Ground) -> Ground:
        for feature in ground.open_ended:
            around = _neighbors(hexes, hex_).items()
            sides = [side for side, other in around if leads_to[feature] & {*other.terrain}]
            ground = ground.with_exits(feature, sides)
        return ground

    return {hex_: resolved(hex_, ground) for hex_, ground in hexes.items()}


def _neighbors(hexes: Mapping[Hex, Ground], hex_: Hex) -> dict[Direction, Ground]:
    return {side: hexes.get(hex_.step(side), CLEAR_GROUND) for side in Direction}

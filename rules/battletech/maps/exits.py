"""Working out where roads, bridges and buildings lead from the hexes around them."""

from collections import ChainMap
from collections.abc import Iterable, Mapping

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Exits, Ground, Terrain

_PAVED = frozenset({Terrain.ROAD, Terrain.BRIDGE, Terrain.PAVEMENT})
_JOINS = {
    Terrain.ROAD: _PAVED,
    Terrain.BRIDGE: _PAVED,
    Terrain.BUILDING: frozenset({Terrain.BUILDING}),
}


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


def linked(
    hexes: Mapping[Hex, Ground], painted: Iterable[tuple[Hex, Terrain]], only: Exits | None = None
) -> dict[Hex, Ground]:
    """The hexes whose exits change, now that some have gained or lost a terrain.

    Exits toward each neighbor that fits are made in both directions, or `only` on the sides given.
    """
    changed: dict[Hex, Ground] = {}
    now = ChainMap(changed, dict(hexes))

    def set_exit(hex_: Hex, feature: Terrain, side: Direction, *, leads: bool) -> None:
        ground = now[hex_]
        if leads != (side in ground.exits[feature]):
            sides = {*ground.exits[feature]} ^ {side}
            changed[hex_] = ground.with_exits(feature, sides).but(open_ended=())

    for hex_, terrain in painted:
        here = now.get(hex_, CLEAR_GROUND)
        for side, other in _neighbors(now, hex_).items():
            allowed = only is None or side in only
            if terrain in here.exits:
                leads = _leads(terrain, here, other) if only is None else allowed
                set_exit(hex_, terrain, side, leads=leads)
            for feature in other.exits:
                if terrain in _JOINS[feature]:
                    leads = allowed and _leads(feature, other, here)
                    set_exit(hex_.step(side), feature, side.turned(3), leads=leads)
        if only is None and terrain is Terrain.BRIDGE and here.bridge:
            for side in _banks(now, hex_):
                set_exit(hex_, terrain, side, leads=True)
    return changed


def _leads(feature: Terrain, ground: Ground, other: Ground) -> bool:
    """A building has one type, so one of another type is another building."""
    if feature is Terrain.BUILDING and ground.building and other.building:
        return ground.building.type is other.building.type
    return not _JOINS[feature].isdisjoint(other.terrain)


def _banks(hexes: Mapping[Hex, Ground], hex_: Hex) -> list[Direction]:
    """Where no road meets a bridge, it goes straight on to dry ground."""
    dry = [side for side, other in _neighbors(hexes, hex_).items() if not other.depth]
    match hexes[hex_].exits[Terrain.BRIDGE]:
        case []:
            return next(([side, side.turned(3)] for side in dry if side.turned(3) in dry), [])
        case [side] if side.turned(3) in dry:
            return [side.turned(3)]
    return []


def _neighbors(hexes: Mapping[Hex, Ground], hex_: Hex) -> dict[Direction, Ground]:
    return {side: hexes.get(hex_.step(side), CLEAR_GROUND) for side in Direction}

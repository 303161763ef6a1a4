"""Working out where roads, bridges and buildings lead from the hexes around them."""

from collections.abc import Iterable, Mapping
from functools import cache

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, Exits, Ground, Terrain

_Sides = dict[tuple[Hex, Terrain], set[Direction]]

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
        for feature in leads_to.keys() & ground.open_ended & ground.exits.keys():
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
    own: _Sides = {}
    theirs: _Sides = {}
    for hex_, terrain in painted:
        here, around = hexes[hex_], _neighbors(hexes, hex_)
        if terrain in here.exits:
            found = {side for side, other in around.items() if _leads(terrain, here, other)}
            if terrain is Terrain.BRIDGE:
                found |= _banks(found, around)
            own[hex_, terrain] = found if only is None else {*only}
        for side, other in around.items():
            for feature in (each for each in other.exits if terrain in _JOINS[each]):
                exits = theirs.setdefault((hex_.step(side), feature), {*other.exits[feature]})
                exits.discard(side.turned(3))
                if _leads(feature, other, here) and (only is None or side in only):
                    exits.add(side.turned(3))
    return _with_exits(hexes, theirs | own)


def _with_exits(hexes: Mapping[Hex, Ground], sides: _Sides) -> dict[Hex, Ground]:
    """Exits that were painted are final, as written ones are."""

    @cache  # most hexes are like many others
    def rebuilt(ground: Ground, feature: Terrain, exits: frozenset[Direction]) -> Ground:
        return ground.with_exits(feature, exits).but(open_ended=())

    changed: dict[Hex, Ground] = {}
    for (hex_, feature), exits in sides.items():
        ground = changed.get(hex_, hexes[hex_])
        if exits != {*ground.exits[feature]}:
            changed[hex_] = rebuilt(ground, feature, frozenset(exits))
    return changed


def _leads(feature: Terrain, ground: Ground, other: Ground) -> bool:
    """A building has one type, so one of another type is another building."""
    if feature is Terrain.BUILDING and ground.building and other.building:
        return ground.building.type is other.building.type
    return not _JOINS[feature].isdisjoint(other.terrain)


def _banks(exits: set[Direction], around: Mapping[Direction, Ground]) -> set[Direction]:
    """Where no road meets a bridge, it goes straight on to dry ground."""
    dry = [side for side, other in around.items() if not other.depth]
    if len(exits) == 1:
        return {side for side in dry if side.turned(3) in exits}
    spans = ({side, side.turned(3)} for side in dry if side.turned(3) in dry)
    return set() if exits else next(spans, set())


def _neighbors(hexes: Mapping[Hex, Ground], hex_: Hex) -> dict[Direction, Ground]:
    return {side: hexes.get(hex_.step(side), CLEAR_GROUND) for side in Direction}

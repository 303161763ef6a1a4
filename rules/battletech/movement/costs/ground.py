"""A step over the ground: terrain, levels, roads, bridges and buildings."""

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import WATER_BY_DEPTH, Bridge, Building, Ground, Terrain
from rules.battletech.movement.costs.places import (
    Crossing,
    Illegal,
    Place,
    footing,
    on_deck,
    on_roof,
)
from rules.battletech.movement.mobility import Mobility
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.movement import Motive

STAIRS_MP = 1  # for each story

_OPPOSITE = {direction: direction.turned(3) for direction in Direction}


def cross(
    rules: Ruleset,
    mobility: Mobility,
    start: Place,
    here: Ground,
    heading: Direction,
    hex_: Hex,
    there: Ground,
    on_top: bool | None = None,
) -> Crossing | Illegal:
    """Step into the next hex. `on_top` chooses a roof or a deck, or what lies below one."""
    if here.bridge and _leaves_by_the_side(here.bridge, start, here, heading):
        return Illegal.OFF_THE_BRIDGE
    level = footing(mobility, start, here)
    end: Place | Illegal
    if there.bridge:
        beneath = on_top is False or (on_top is None and start.under_bridge)
        end = _at_bridge(mobility, level, heading, hex_, there, beneath=beneath, asked=on_top)
    elif there.building:
        end = _at_building(mobility, start, here, heading, hex_, there, on_top)
    else:
        end = Place(hex_)
    if isinstance(end, Illegal):
        return end
    paved = (
        mobility.motive is not Motive.NAVAL
        and _is_paved_toward(start, here, heading)
        and _is_paved_toward(end, there, _OPPOSITE[heading])
    )
    mp = entry_mp(rules, mobility, end, there, paved=paved)
    if isinstance(mp, Terrain):
        return Illegal.CLOSED
    if not paved and here.road is not None and _keeps_to_the_road(rules, mobility, start, here):
        return Illegal.OFF_THE_ROAD
    levels = abs(footing(mobility, end, there) - level)
    if levels > mobility.most_levels:
        return Illegal.TOO_STEEP
    mp += 1 + levels * rules.movement.level_cost[mobility.motive]
    if paved and levels and mobility.mech:
        mp += rules.movement.paved_slope
    return Crossing(end, mp, levels, paved, wades(mobility, end, there))


def take_stairs(mobility: Mobility, start: Place, here: Ground, story: int) -> Crossing | Illegal:
    if story == start.story:
        return Crossing(start, 0)
    if not here.building or not 0 <= story <= here.building.height:
        return Illegal.NO_SUCH_STORY
    if not mobility.troops or start.elevation:
        return Illegal.CANNOT_CHANGE_STORY
    return Crossing(start._replace(story=story), abs(story - start.story) * STAIRS_MP)


def entry_mp(
    rules: Ruleset, mobility: Mobility, place: Place, ground: Ground, *, paved: bool = False
) -> int | Terrain:
    """What the terrain adds to a step that ends there, or the terrain that is closed."""
    if Terrain.IMPASSABLE in ground.surface:
        return Terrain.IMPASSABLE
    if ground.bridge and not place.under_bridge:
        return Terrain.BRIDGE if mobility.motive is Motive.NAVAL else 0
    if ground.building and on_roof(place, ground):
        return 0
    mp = 0 if paved else terrain_mp(rules, mobility, ground)
    if isinstance(mp, Terrain) or not ground.building:
        return mp
    return mp + _walls_mp(rules, mobility, ground.building)


def terrain_mp(rules: Ruleset, mobility: Mobility, ground: Ground) -> int | Terrain:
    """The same for the ground itself, off any road and below any bridge."""
    costs, total = rules.movement.costs, 0
    for terrain in ground.terrain:
        if (ground.building and terrain in WATER_BY_DEPTH) or (
            ground.depth and terrain is Terrain.BRIDGE
        ):
            continue
        mp = costs[terrain].get(mobility.motive)
        if mp is None and terrain in WATER_BY_DEPTH:
            mp = mobility.water_mp
        if mp is None:
            return terrain
        total += mp
    return total


def wades(mobility: Mobility, place: Place, ground: Ground) -> bool:
    return bool(ground.depth) and not (mobility.floats or ground.building or on_deck(place, ground))


def has_paving(ground: Ground) -> bool:
    """Whether a vehicle can turn here and keep its bonus for the road."""
    return (
        ground.road is not None or ground.bridge is not None or Terrain.PAVEMENT in ground.surface
    )


def has_structures(ground: Ground) -> bool:
    """Without any, a step depends on the two grounds alone, and not on its direction."""
    return not (ground.road is None and ground.bridge is None and ground.building is None)


def _walls_mp(rules: Ruleset, mobility: Mobility, building: Building) -> int:
    if not mobility.troops:
        return rules.buildings.types[building.type].mp
    return 0 if mobility.motive is Motive.FOOT else rules.movement.mechanized_in_building


def _is_paved_toward(place: Place, ground: Ground, side: Direction) -> bool:
    if ground.bridge and not place.under_bridge and side in ground.bridge.exits:
        return True
    if place.story:
        return False
    return Terrain.PAVEMENT in ground.surface or side in (ground.road or ())


def _keeps_to_the_road(rules: Ruleset, mobility: Mobility, place: Place, ground: Ground) -> bool:
    return not mobility.mech and isinstance(entry_mp(rules, mobility, place, ground), Terrain)


def _is_level_with_the_ground(bridge: Bridge, ground: Ground) -> bool:
    """Such a bridge is no more than a road."""
    return not (bridge.deck or ground.depth)


def _leaves_by_the_side(bridge: Bridge, start: Place, here: Ground, heading: Direction) -> bool:
    held = not (start.under_bridge or _is_level_with_the_ground(bridge, here))
    return held and heading not in bridge.exits


def _at_bridge(
    mobility: Mobility,
    level: int,
    heading: Direction,
    hex_: Hex,
    there: Ground,
    *,
    beneath: bool,
    asked: bool | None,
) -> Place | Illegal:
    """A unit takes the deck where it can, unless it is told otherwise or is below it already."""
    assert there.bridge
    if _is_level_with_the_ground(there.bridge, there):
        return Place(hex_)
    deck, under = there.level + there.bridge.deck, Place(hex_, under_bridge=True)
    fits = footing(mobility, under, there) + mobility.stature <= deck
    by_exit = _OPPOSITE[heading] in there.bridge.exits and mobility.motive is not Motive.NAVAL
    if asked:
        return Place(hex_) if by_exit else Illegal.NO_WAY_ONTO_BRIDGE
    if by_exit and not beneath and (abs(deck - level) <= mobility.most_levels or not fits):
        return Place(hex_)
    return under if fits else Illegal.BRIDGE_TOO_LOW


def _at_building(
    mobility: Mobility,
    start: Place,
    here: Ground,
    heading: Direction,
    hex_: Hex,
    there: Ground,
    on_top: bool | None,
) -> Place | Illegal:
    """Troops come in at their own level. Others keep to the roofs, or to the ground floor."""
    assert there.building
    roof, from_roof = there.building.height, on_roof(start, here)
    if mobility.troops:
        story = footing(mobility, start, here) - there.level
        highest = max(roof - 1, 0) if on_top is False else roof
        return Place(hex_, story=roof if on_top else min(max(story, 0), highest))
    to_roof = from_roof if on_top is None else on_top
    if to_roof != from_roof and here.building and heading in here.building.exits:
        return Illegal.CANNOT_CHANGE_STORY
    if to_roof and not (from_roof or mobility.mech):
        return Illegal.NO_WAY_ONTO_ROOF
    return Place(hex_, story=roof if to_roof else 0)

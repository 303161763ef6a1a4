"""Flying: from hex to hex, up and down, and landing."""

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Ground, Terrain
from rules.battletech.movement.costs.places import Crossing, Illegal, Place, footing, top_of
from rules.battletech.movement.mobility import Flight, Mobility
from rules.battletech.ruleset.model import Ruleset

HIGHEST = 99  # elevation
SKIMMING = 1  # the elevation of a WiGE


def cross(
    rules: Ruleset,
    mobility: Mobility,
    start: Place,
    here: Ground,
    heading: Direction,
    hex_: Hex,
    there: Ground,
) -> Crossing | Illegal:
    """Fly into the next hex. A VTOL keeps its height, and the others their elevation."""
    if not start.elevation:
        return Illegal.LANDED
    if mobility.flight is Flight.FIGHTER:
        return Crossing(Place(hex_, start.elevation), 1)
    if Terrain.IMPASSABLE in there.surface:
        return Illegal.CLOSED
    elevation = here.level + start.elevation - there.level
    if mobility.flight is Flight.WIGE:
        if there.level - here.level > mobility.most_levels:
            return Illegal.TOO_STEEP
        elevation = SKIMMING
    if elevation < _lowest_entry(rules, here, heading, there):
        return Illegal.FLYING_TOO_LOW
    return Illegal.FLYING_TOO_HIGH if elevation > HIGHEST else Crossing(Place(hex_, elevation), 1)


def climb(
    rules: Ruleset, mobility: Mobility, start: Place, here: Ground, elevation: int
) -> Crossing | Illegal:
    """Fly up or down. Elevation 0 lands, and so does that of a roof or a deck."""
    if elevation == start.elevation:
        return Crossing(start, 0)
    if elevation and not mobility.flies:
        return Illegal.CANNOT_FLY
    if elevation > (SKIMMING if mobility.flight is Flight.WIGE else HIGHEST):
        return Illegal.FLYING_TOO_HIGH
    if elevation < 0:
        return Illegal.FLYING_TOO_LOW
    end, rising = Place(start.hex, elevation), elevation > start.elevation
    if elevation in (0, _roof_or_deck(here)):
        afloat = here.depth and mobility.water_mp is not None
        if not (here.built or afloat or _is_open(rules, here)):
            return Illegal.CANNOT_LAND
        end = top_of(start.hex, here)
    elif elevation < _lowest(rules, here, among_trees=rising or here.road is not None):
        return Illegal.FLYING_TOO_LOW
    return Crossing(end, abs(footing(mobility, end, here) - footing(mobility, start, here)))


def height(mobility: Mobility, place: Place, ground: Ground) -> int:
    """The elevation of a flyer, or of the roof or the deck on which it has landed."""
    return max(footing(mobility, place, ground) - ground.level, 0)


def elevation_to_enter(
    rules: Ruleset,
    mobility: Mobility,
    start: Place,
    here: Ground,
    heading: Direction,
    there: Ground,
) -> int:
    """What a flyer must climb to, if it is not that high already, to go on into the next hex."""
    aloft = start.elevation or _roof_or_deck(here) + 1
    if mobility.flight is not Flight.VTOL:
        return aloft
    return max(aloft, _lowest_entry(rules, here, heading, there) + there.level - here.level)


def _lowest_entry(rules: Ruleset, here: Ground, heading: Direction, there: Ground) -> int:
    """The least elevation at which to enter a hex. A road makes a way through the trees."""
    by_road = heading in (here.road or ()) and heading.turned(3) in (there.road or ())
    return _lowest(rules, there, among_trees=by_road)


def _lowest(rules: Ruleset, ground: Ground, *, among_trees: bool) -> int:
    wooded = not among_trees and any(rules.terrain[each].woods for each in ground.surface)
    return max(_roof_or_deck(ground), ground.trees if wooded else 0) + 1


def _roof_or_deck(ground: Ground) -> int:
    """How high its roof or its deck is."""
    if ground.bridge:
        return ground.bridge.deck
    return ground.building.height if ground.building else 0


def _is_open(rules: Ruleset, ground: Ground) -> bool:
    return all(rules.terrain[each].open for each in ground.terrain)

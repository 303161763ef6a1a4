"""Places on the map, and the outcome of trying to get from one to another."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.ground import Ground
from rules.battletech.movement.mobility import Mobility


class Place(NamedTuple):
    """A hex, and how high in it."""

    hex: Hex
    elevation: int = 0
    story: int = 0
    under_bridge: bool = False


class Crossing(NamedTuple):
    place: Place  # where it ends
    mp: int
    levels: int = 0  # of footing, gained or lost on the ground
    paved: bool = False
    wades: bool = False


class Illegal(Enum):
    """Why a step cannot be taken at any table."""

    OFF_THE_MAP = auto()
    NOT_IN_LINE = auto()
    CLOSED = auto()
    TOO_STEEP = auto()
    BACKING_ON_A_SLOPE = auto()
    OFF_THE_ROAD = auto()
    OFF_THE_BRIDGE = auto()
    NO_WAY_ONTO_BRIDGE = auto()
    BRIDGE_TOO_LOW = auto()
    NO_WAY_ONTO_ROOF = auto()
    CANNOT_CHANGE_STORY = auto()
    NO_SUCH_STORY = auto()
    CANNOT_FLY = auto()
    LANDED = auto()
    FLYING_TOO_LOW = auto()
    FLYING_TOO_HIGH = auto()
    CANNOT_LAND = auto()
    CANNOT_JUMP = auto()
    JUMP_FROM_WATER = auto()
    JUMP_ON_THE_SPOT = auto()
    JUMP_TOO_HIGH = auto()
    TOO_SHALLOW = auto()
    JUMP_WHILE_PRONE = auto()
    PRONE = auto()
    CANNOT_STAND = auto()
    NOT_A_MECH = auto()


def footing(mobility: Mobility, place: Place, ground: Ground) -> int:
    """The level at which a unit would stand or fly there."""
    _, elevation, story, under_bridge = place
    return ground.footing(elevation, story, under_bridge=under_bridge, wades=bool(mobility.mech))


def top_of(hex_: Hex, ground: Ground) -> Place:
    """Where a unit comes down from above: on the roof or the deck, if there is one."""
    return Place(hex_, story=ground.building.height if ground.building else 0)


def on_roof(place: Place, ground: Ground) -> bool:
    return ground.building is not None and place.story >= ground.building.height


def on_deck(place: Place, ground: Ground) -> bool:
    return ground.bridge is not None and not place.under_bridge


@cache
def neighbors(hex_: Hex) -> tuple[Hex, ...]:
    """Clockwise from the north."""
    return tuple(hex_.step(direction) for direction in Direction)

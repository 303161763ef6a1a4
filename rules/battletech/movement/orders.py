"""An order to move."""

from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.boosts import Boost
from rules.battletech.units.this_turn import Mode
from rules.frozen import immutable


@immutable
class Leg:
    """Turn to `facing`, then enter `hex` if there is one, or go up or down."""

    facing: Direction
    hex: Hex | None = None
    backward: bool = False
    on_top: bool | None = None  # of a building or a bridge; None for whichever comes naturally
    rise: int = 0  # levels, in the air or by the stairs


@immutable
class Move:
    """A unit's path, and how it is to end the move. Units are given by their ids."""

    unit: str
    legs: tuple[Leg, ...] = ()
    mode: Mode = Mode.WALK
    facing: Direction | None = None
    elevation: int | None = None
    prone: bool = False
    carrier: str | None = None  # to board
    outside: bool = False  # of that, where it has an inside too
    standing_modifier: int = 0  # a player's, to the roll for standing up
    story: int | None = None  # of a building, whose roof is its height
    under_bridge: bool | None = None
    boost: Boost | None = None  # which makes it a run
    leave: Edge | None = None  # the map, from the hex in which the path ends

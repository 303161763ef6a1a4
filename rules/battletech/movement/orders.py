"""An order to move."""

from dataclasses import dataclass

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.units.base import Mode


@dataclass(frozen=True)
class Leg:
    """Turn to `facing`, then enter `hex` if there is one."""

    facing: Direction
    hex: Hex | None = None
    backward: bool = False


@dataclass(frozen=True)
class Move:
    """A unit's path, and how it is to end the move. Units are given by their ids."""

    unit: str
    legs: tuple[Leg, ...] = ()
    mode: Mode = Mode.WALK
    facing: Direction | None = None
    elevation: int | None = None
    prone: bool = False
    carrier: str | None = None  # to board
    standing_modifier: int = 0  # a player's, to the roll for standing up

"""Where a unit is in a hex that has a building or a bridge."""

from enum import Enum, auto

from rules.battletech.state.board import Board
from rules.battletech.terrain.buildings import is_inside
from rules.battletech.units import Unit


class Perch(Enum):
    INDOORS = auto()
    ROOF = auto()
    DECK = auto()
    UNDER_BRIDGE = auto()


def perch_of(board: Board, unit: Unit) -> Perch | None:
    ground = board.ground(unit.hex)
    if unit.airborne or not (ground.bridge or ground.building):
        return None
    if ground.bridge:
        return Perch.UNDER_BRIDGE if unit.under_bridge else Perch.DECK
    return Perch.INDOORS if is_inside(ground, board.footing(unit)) else Perch.ROOF

"""Where a unit is in a hex that has a building or a bridge."""

from enum import Enum, auto

from rules.battletech.maps.ground import Ground
from rules.battletech.state.board import Board
from rules.battletech.terrain.buildings import is_inside
from rules.battletech.units import Unit


class Perch(Enum):
    INDOORS = auto()
    ROOF = auto()
    DECK = auto()
    UNDER_BRIDGE = auto()


def perch_of(board: Board, unit: Unit) -> Perch | None:
    return perch_in(board.ground(unit.hex), unit.elevation, unit.story, under=unit.under_bridge)


def perch_in(ground: Ground, elevation: int, story: int, *, under: bool) -> Perch | None:
    if elevation or not ground.built:
        return None
    if ground.bridge:
        return Perch.UNDER_BRIDGE if under else Perch.DECK
    return Perch.INDOORS if is_inside(ground, ground.level + story) else Perch.ROOF

"""Jumping: whether a unit can take off, what it can clear, and where it comes down."""

from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Ground, Terrain
from rules.battletech.movement.costs.ground import entry_mp, wades
from rules.battletech.movement.costs.places import (
    Crossing,
    Illegal,
    Place,
    footing,
    neighbors,
    top_of,
)
from rules.battletech.movement.mobility import Mobility
from rules.battletech.state.board import Board

_SWIMMING_DEPTH = 2


def bars_takeoff(
    board: Board, mobility: Mobility, start: Place | None, *, prone: bool
) -> Illegal | None:
    if not mobility.jump_mp:
        wet = mobility.jumps and start and wades(mobility, start, board.ground(start.hex))
        return Illegal.JUMP_FROM_WATER if wet else Illegal.CANNOT_JUMP
    return Illegal.JUMP_WHILE_PRONE if prone else None


class Leap:
    """The jumps from one place. From off the map, any hex is one hex away."""

    def __init__(self, board: Board, mobility: Mobility, start: Place | None) -> None:
        self._board, self._mobility = board, mobility
        self._start, self._swims = start and start.hex, mobility.swims
        level = footing(mobility, start, board.ground(start.hex)) if start else 0
        self.ceiling = level + mobility.jump_mp
        self._cleared: dict[Hex, bool] = {}

    def to(self, hex_: Hex) -> Crossing | Illegal:
        ground, mobility = self._board.ground(hex_), self._mobility
        end = top_of(hex_, ground)
        if isinstance(entry_mp(self._board.rules, mobility, end, ground), Terrain):
            return Illegal.CLOSED
        distance = self._start.distance(hex_) if self._start else 1
        too_high = ground.bridge and footing(mobility, end, ground) > self.ceiling
        if self._start and self._swims:
            end = Place(hex_, under_bridge=ground.bridge is not None)
            deep = self._clears(self._start, hex_, distance)
            return Crossing(end, distance, wades=True) if deep else Illegal.TOO_SHALLOW
        if self._start and (too_high or not self._clears(self._start, hex_, distance)):
            return Illegal.JUMP_TOO_HIGH
        return Crossing(end, distance, wades=wades(mobility, end, ground))

    def obstacle(self, landing: Hex) -> Hex:
        """A hex that was too high, for a jump that `to` refuses: the nearest to the landing."""
        self.to(landing)
        tried = (at for at in self._cleared if self._board.ground(at).solid_top > self.ceiling)
        return min(tried, key=landing.distance, default=landing)

    def _passes(self, ground: Ground) -> bool:
        if self._swims:
            return ground.depth >= _SWIMMING_DEPTH and not ground.building
        return ground.solid_top <= self.ceiling

    def _clears(self, start: Hex, hex_: Hex, distance: int) -> bool:
        """Whether any shortest path to a hex is low enough all the way."""
        if not distance:
            return True
        if hex_ not in self._cleared:
            self._cleared[hex_] = self._passes(self._board.ground(hex_)) and any(
                start.distance(before) < distance
                and before in self._board
                and self._clears(start, before, distance - 1)
                for before in neighbors(hex_)
            )
        return self._cleared[hex_]

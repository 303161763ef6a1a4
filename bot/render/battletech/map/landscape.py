"""The ground that a picture shows, small enough to send to a worker and to know again there."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Ground, Terrain
from rules.battletech.state.board import Board


class Landscape(NamedTuple):
    """Each different ground is held once, and a hex is an index into those."""

    area: Area
    grounds: tuple[Ground, ...]
    indexes: tuple[int, ...]

    @classmethod
    def of(cls, board: Board, area: Area) -> Self:
        grounds = [board.ground(hex_) for hex_ in area.hexes()]
        # A map's hexes share their grounds, and an id is far quicker to hash than a ground.
        shared = {id(ground): ground for ground in grounds}
        different: dict[Ground, int] = {}
        index = {key: different.setdefault(each, len(different)) for key, each in shared.items()}
        return cls(area, tuple(different), tuple(index[id(ground)] for ground in grounds))

    def hexes(self) -> Iterator[tuple[Hex, Ground]]:
        return zip(self.area.hexes(), (self.grounds[i] for i in self.indexes), strict=True)

    @property
    def terrain(self) -> list[Terrain]:
        """Each kind that is in view."""
        found = {terrain for ground in self.grounds for terrain in ground.terrain}
        return [terrain for terrain in Terrain if terrain in found - {Terrain.CLEAR}]

    @property
    def levels(self) -> list[int]:
        """Each that is in view, from the lowest."""
        return sorted({ground.level for ground in self.grounds})

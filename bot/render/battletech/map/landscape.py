"""The ground that a picture shows, small enough to send to a worker and to know again there."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Direction, Hex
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

    def drops(self) -> Iterator[tuple[Hex, Direction, int]]:
        """Each hexside that lies over lower ground, and by how many levels."""
        levels, lowest = {hex_: ground.level for hex_, ground in self.hexes()}, self.levels[0]
        for hex_, level in levels.items():
            for side in Direction if level > lowest else ():
                if (drop := level - levels.get(hex_.step(side), level)) > 0:
                    yield hex_, side, drop

    @property
    def terrain(self) -> list[Terrain]:
        """Each kind that is in view."""
        found = {terrain for ground in self.grounds for terrain in ground.terrain}
        return [terrain for terrain in Terrain if terrain in found - {Terrain.CLEAR}]

    @property
    def levels(self) -> list[int]:
        """Each that is in view, from the lowest."""
        return sorted({ground.level for ground in self.grounds})

"""The four edges of a map whose last hex is known."""

from enum import StrEnum

from rules.battletech.grid.hexes import Direction, Hex


class Edge(StrEnum):
    """In the order in which they are dealt out."""

    NORTH = "north"
    SOUTH = "south"
    WEST = "west"
    EAST = "east"

    @property
    def opposite(self) -> "Edge":
        return _OPPOSITE[self]

    def depth_of(self, hex_: Hex, last: Hex) -> int:
        """1 for a hex on this edge."""
        far = Hex(last.column + 1 - hex_.column, last.row + 1 - hex_.row)
        return {"north": hex_.row, "south": far.row, "west": hex_.column, "east": far.column}[self]

    def map_depth(self, last: Hex) -> int:
        """The depth of the opposite edge."""
        return last.row if self in (Edge.NORTH, Edge.SOUTH) else last.column

    def ways_off(self, hex_: Hex, last: Hex) -> list[Direction]:
        """The sides of a hex that lead over this edge."""
        return [way for way in Direction if self.depth_of(hex_.step(way), last) < 1]


_OPPOSITE = dict(zip(Edge, (Edge.SOUTH, Edge.NORTH, Edge.EAST, Edge.WEST), strict=True))

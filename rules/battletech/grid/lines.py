"""The hexes that a straight line from center to center touches, even at one corner."""

from functools import lru_cache

from rules.battletech.grid.hexes import Hex

_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))  # from a hex's `_point`


def lines_between(start: Hex, end: Hex) -> list[list[Hex]]:
    """Nearest first, without the ends. Along hexsides there are two lines: right, then left.

    Only the first hex of a line is next to the start, and only the last is next to the end.
    """
    column, row = start
    shapes = _shapes(column % 2, end.column - column, end.row - row)
    return [[Hex(column + across, row + down) for across, down in shape] for shape in shapes]


@lru_cache(maxsize=8192)
def _shapes(column: int, across: int, down: int) -> list[list[tuple[int, int]]]:
    """As offsets from the start, which are the same from every odd or every even column."""
    start, end = Hex(column, 0), Hex(column + across, down)
    (x, y), (end_x, end_y) = _point(start), _point(end)
    east, south = end_x - x, end_y - y
    # A point's side is below 0 to the left of the line. A hex is touched within `width` of 0.
    width = max(abs(east * south_of - south * east_of) for east_of, south_of in _CORNERS)
    length, touched = start.distance(end), []
    for at in range(min(column, end.column) - 1, max(column, end.column) + 2):
        at_x, at_y = _point(Hex(at, 0))
        in_row_0 = east * (at_y - y) - south * (at_x - x)
        for row in range(min(down, 0) - 1, max(down, 0) + 2):
            if abs(side := in_row_0 + 2 * east * row) <= width:
                behind, ahead = start.distance(Hex(at, row)), end.distance(Hex(at, row))
                if 0 < behind <= length and 0 < ahead <= length:
                    touched.append((behind - ahead, side, (at - column, row)))
    divided = length > 1 and (south == 0 or abs(east) == abs(south))
    return [
        [offset for _, side, offset in sorted(touched) if side * sign >= 0]
        for sign in ((1, -1) if divided else (0,))
    ]


def _point(hex_: Hex) -> tuple[int, int]:
    """Its center, on a scale that makes every corner a whole number too."""
    return 3 * hex_.column, 2 * hex_.row + (hex_.column + 1) % 2

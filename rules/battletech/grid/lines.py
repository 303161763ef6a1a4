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

    def side(hex_: Hex, corner: tuple[int, int] = (0, 0)) -> int:
        """Negative to the left of the line, and positive to its right."""
        at_x, at_y = _point(hex_)
        return east * (at_y + corner[1] - y) - south * (at_x + corner[0] - x)

    width = max(abs(side(start, corner)) for corner in _CORNERS)
    length = start.distance(end)
    touched = [
        hex_
        for hex_ in _box(start, end)
        if abs(side(hex_)) <= width
        and hex_ not in (start, end)
        and max(hex_.distance(start), hex_.distance(end)) <= length
    ]
    touched.sort(key=lambda hex_: hex_.distance(start) - hex_.distance(end))
    divided = length > 1 and (south == 0 or abs(east) == abs(south))
    return [
        [(hex_.column - column, hex_.row) for hex_ in touched if side(hex_) * sign >= 0]
        for sign in ((1, -1) if divided else (0,))
    ]


def _point(hex_: Hex) -> tuple[int, int]:
    """Its center, on a scale that makes every corner a whole number too."""
    return 3 * hex_.column, 2 * hex_.row + (hex_.column + 1) % 2


def _box(start: Hex, end: Hex) -> list[Hex]:
    columns, rows = (range(min(ends) - 1, max(ends) + 2) for ends in zip(start, end, strict=True))
    return [Hex(column, row) for column in columns for row in rows]

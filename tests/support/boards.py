"""Invented .board files, and a check that a map can be crossed."""

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.board_file import read_board
from rules.battletech.maps.ground import CLEAR_GROUND, Terrain


def board(hexes=None, size=(4, 3), head=""):
    """`hexes` gives the terrain of some labels, or their level and terrain."""
    columns, rows = size
    lines = [f"size {columns} {rows}", head]
    for row in range(1, rows + 1):
        for column in range(1, columns + 1):
            given = (hexes or {}).get(label := str(Hex(column, row)), "")
            level, terrain = given if isinstance(given, tuple) else (0, given)
            lines.append(f'hex {label} {level} "{terrain}" ""')
    return "\r\n".join([*lines, "end", ""]).encode()


def sheet(*arguments, **options):
    return read_board(board(*arguments, **options))


def exits(ground, feature):
    """As initials, such as `N SE`."""
    initials = dict(zip(Direction, ["N", "NE", "SE", "S", "SW", "NW"], strict=True))
    return " ".join(initials[side] for side in ground.exits[Terrain(feature)])


def crossable(hex_map, last, axis):
    """By the most hindered unit: on bare ground or along a road, and a level at a time."""

    def footing(hex_, side):
        ground = hex_map.hexes.get(hex_, CLEAR_GROUND)
        if ground.bridge:
            return ground.level + ground.bridge.deck if side in ground.bridge.exits else None
        bare = {*ground.terrain} <= {Terrain.CLEAR, Terrain.ROAD, Terrain.PAVEMENT}
        return ground.level if bare else None

    hexes = {Hex(c, r) for c in range(1, last.column + 1) for r in range(1, last.row + 1)}
    reached = [hex_ for hex_ in hexes if getattr(hex_, axis) == 1]
    hexes -= {*reached}
    for hex_ in reached:
        for side in Direction:
            levels = footing(hex_, side), footing(step := hex_.step(side), side.turned(3))
            if step in hexes and None not in levels and abs(levels[0] - levels[1]) <= 1:
                hexes.remove(step)
                reached.append(step)
    return any(getattr(hex_, axis) == getattr(last, axis) for hex_ in reached)

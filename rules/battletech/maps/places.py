"""Where sheets lie on a map: edge to edge, from the northwest corner."""

import math
import re
from enum import StrEnum

from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.hex_map import HexMap
from rules.names import exact
from rules.refusal import Refusal, quote

FIRST = Hex(1, 1)

_PLACES = "use at:east, at:south, or the hex for its 0101, like at:1701"
_SHEETS = re.compile(r"([0-9]{1,3})(?:\s*(?:[x×*]|by)\s*([0-9]{1,3}))?", re.IGNORECASE)


class Beside(StrEnum):
    """A sheet to the west or the north would give every hex a new number."""

    EAST = "east"
    SOUTH = "south"


Place = Hex | Beside


def parse_place(text: str) -> Place:
    if side := exact(text, list(Beside)):
        return Beside(side)
    if not text.isdigit():
        raise Refusal(f"A sheet cannot be joined at {quote(text)}", _PLACES)
    return Hex.parse(text)


def parse_sheets(text: str, sheet: Hex) -> Hex:
    """Across and down, as in `2x1`. A bare number of sheets is laid as near square as may be."""
    found = _SHEETS.fullmatch(text)
    if not (found and all(int(number) for number in found.groups("1"))):
        raise Refusal(
            f"sheets cannot be {quote(text)}", "give a number like 2, or a shape like 2x2"
        )
    across, down = map(int, found.groups("1"))
    if not found[2]:
        down = max(n for n in range(1, math.isqrt(across) + 1) if across % n == 0)
        across //= down
    if across * sheet.column > LAST or down * sheet.row > LAST:
        most = Hex(LAST // sheet.column, LAST // sheet.row)
        raise Refusal(
            f"A map of {dimensions(Hex(across, down))} sheets is too large",
            f"use {dimensions(most)} at most",
        )
    return Hex(across, down)


def area_at(place: Place, sheet: Hex, down: HexMap, last: Hex | None) -> Area:
    """What a sheet would cover, on a map that ends at `last`."""
    if down.sheet and down.sheet != sheet:
        raise Refusal(
            f"That sheet is {dimensions(sheet)}, and those of the map are {dimensions(down.sheet)}",
            "join sheets of one size, or leave out at to begin a new map",
        )
    area = _area(place if isinstance(place, Hex) else _beyond(place, sheet, last), sheet)
    if area.first.column > 1 and sheet.column % 2:
        raise Refusal(
            f"Sheets of {sheet.column} columns do not fit side by side, as the number is odd",
            "join it with at:south",
        )
    if any((start - 1) % span for start, span in zip(area.first, sheet, strict=True)):
        raise Refusal(
            f"Sheets of {dimensions(sheet)} lie edge to edge, so none begins in {area.first}",
            "use at:east, at:south, or a hex from the suggestions",
        )
    if max(area.last) > LAST:
        raise Refusal(
            f"With that sheet the map would be larger than {LAST} × {LAST}",
            "join it on another side",
        )
    return area


def places(down: HexMap, last: Hex) -> list[Area]:
    """Those of a map that is made of sheets, whether or not each has one yet."""
    if not (sheet := down.sheet):
        return []
    columns, rows = (range(1, end + 1, span) for end, span in zip(last, sheet, strict=True))
    return [_area(Hex(column, row), sheet) for row in rows for column in columns]


def dimensions(size: Hex) -> str:
    return f"{size.column} × {size.row}"


def _area(corner: Hex, sheet: Hex) -> Area:
    return Area(corner, Hex(corner.column + sheet.column - 1, corner.row + sheet.row - 1))


def _beyond(side: Beside, sheet: Hex, last: Hex | None) -> Hex:
    if last is None:
        raise Refusal("There is no sheet to join that one to", "leave out at for the first")
    column, row = (math.ceil(end / span) * span + 1 for end, span in zip(last, sheet, strict=True))
    return Hex(column, 1) if side is Beside.EAST else Hex(1, row)

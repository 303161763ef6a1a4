"""Many hexes at once, as players write them: `0808`, `0303 0304, 0405`, `0101-0406`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from rules.battletech.grid.hexes import Hex
from rules.refusal import Refusal, quote

MAX_HEXES = 1088  # four mapsheets

_DASH = re.compile(r"\s*(?:[-\u2010-\u2015\u2212]|\.\.+|\bto\b)\s*", re.IGNORECASE)
_SEPARATOR = re.compile(r"(?:[\s,;]|\band\b)+", re.IGNORECASE)


class Area(NamedTuple):
    """A rectangle of hexes, by its northwest and southeast corners."""

    first: Hex
    last: Hex

    @classmethod
    def around(cls, hexes: Iterable[Hex]) -> Self:
        columns, rows = zip(*hexes, strict=True)
        return cls(Hex(min(columns), min(rows)), Hex(max(columns), max(rows)))

    @property
    def columns(self) -> range:
        return range(self.first.column, self.last.column + 1)

    @property
    def rows(self) -> range:
        return range(self.first.row, self.last.row + 1)

    def holds(self, hex_: Hex) -> bool:
        return hex_.column in self.columns and hex_.row in self.rows

    def hexes(self) -> Iterator[Hex]:
        return (Hex(column, row) for column in self.columns for row in self.rows)


def parse_hexes(text: str) -> list[Hex]:
    """Each hex once, in the order given. Two joined by a dash are the corners of a rectangle."""
    hexes: dict[Hex, None] = {}
    terms = _SEPARATOR.split(_DASH.sub("-", unicodedata.normalize("NFKC", text)))
    for term in [term for term in terms if term] or [text]:
        corners = term.split("-")
        if len(corners) > 2 or not all(corners):
            raise Refusal(f"{quote(term)} is not a rectangle", "give two corners, like 0101-0406")
        hexes |= dict.fromkeys(Area.around(map(Hex.parse, corners)).hexes())
        if len(hexes) > MAX_HEXES:
            raise Refusal(f"That is over {MAX_HEXES:,} hexes", "set them in several commands")
    return list(hexes)

"""Distances as players write them: `12`, `10 maps`, `10 maps north`."""

import re
from typing import NamedTuple

from rules.names import exact
from rules.refusal import Refusal, quote

_DISTANCE = re.compile(
    r"(?P<count>[0-9]{1,4})\s*(?:(?P<sheets>map\s*sheets?|maps?|sheets?|boards?)|hex(?:es)?)?"
    r"[\s,]*(?:away\s*)?(?:to the\s+)?(?P<rest>.*)",
    re.IGNORECASE,
)
_COMPASS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]
_INITIALS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
_POINTS = dict(zip(_COMPASS + _INITIALS, _COMPASS * 2, strict=True))


class Offboard(NamedTuple):
    """Where a battery stands, seen from the map."""

    hexes: int
    direction: str | None

    def __str__(self) -> str:
        return f"{self.hexes} hexes {self.direction or 'away'}"

    @property
    def bearing(self) -> int | None:
        return 45 * _COMPASS.index(self.direction) if self.direction else None


def parse_range(text: str, sheet_hexes: int) -> int:
    found = _DISTANCE.fullmatch(text.strip())
    if found is None or found["rest"]:
        raise Refusal(f"{quote(text)} is not a range", "give hexes, like 12, or maps, like 10 maps")
    return _hexes(found, sheet_hexes)


def parse_offboard(text: str, sheet_hexes: int) -> Offboard:
    found = _DISTANCE.fullmatch(text.strip())
    direction = exact(found["rest"], _POINTS) if found else None
    if found is None or (found["rest"] and direction is None) or int(found["count"]) == 0:
        raise Refusal(f"{quote(text)} is no place off the board", "write it like 10 maps north")
    return Offboard(_hexes(found, sheet_hexes), direction)


def _hexes(found: re.Match[str], sheet_hexes: int) -> int:
    return int(found["count"]) * (sheet_hexes if found["sheets"] else 1)

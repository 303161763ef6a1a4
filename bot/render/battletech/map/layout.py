"""Where the board, the roster and the key go, so that the whole is near square.

Lengths are in ems, the size of the text. A page is as many ems wide however many pixels it has,
so that its words read the same on any screen.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.render.battletech.map.grid import extent
from bot.render.battletech.map.legend import Entry
from rules.battletech.grid.areas import Area

TALLEST, FLATTEST = 1.2, 0.75  # a page's height, in widths
HEADING, RULER, GAP = 2.4, 1.35, 0.5
_WIDTHS = (39, 48, 60)  # the later ones, with smaller text, are for long legends
_LEAST_SHARE = 0.62  # of the page's width, that the board's longer side should have
_LARGEST_PITCH = 4.7
_LINE, _TWO_LINES = 1.4, 2.3
_COLUMN, _COLUMN_WITH_PLACES = 9.7, 11.5


class Block(NamedTuple):
    """A list, in as many columns as fit."""

    entries: Sequence[Entry]

    @property
    def line(self) -> float:
        return _TWO_LINES if any(entry.note for entry in self.entries) else _LINE

    @property
    def least_width(self) -> float:
        return _COLUMN_WITH_PLACES if any(entry.place for entry in self.entries) else _COLUMN

    def columns(self, width: float) -> int:
        return max(1, int(width / self.least_width))

    def rows(self, width: float) -> int:
        return math.ceil(len(self.entries) / self.columns(width))

    def height(self, width: float) -> float:
        return self.rows(width) * self.line + GAP


class Layout(NamedTuple):
    area: Area
    width: int
    beside: Sequence[Block]
    below: Sequence[Block]

    @property
    def side(self) -> float:
        return max((block.least_width for block in self.beside), default=0)

    @property
    def foot(self) -> float:
        return sum(block.height(self.width) for block in self.below)

    @property
    def pitch(self) -> float:
        """The largest that fits. Nothing, if the legend itself does not."""
        across, down = extent(self.area)
        room = TALLEST * self.width - HEADING - self.foot
        fits = (self.width - self.side - 2 * RULER) / across, (room - RULER - GAP) / down
        return min(*fits, _LARGEST_PITCH) if self._side_height <= room else 0

    @property
    def middle(self) -> float:
        """The height between the heading and the foot."""
        board = self.pitch * extent(self.area)[1] + RULER + GAP
        return max(board, self._side_height, FLATTEST * self.width - HEADING - self.foot)

    @property
    def height(self) -> float:
        return HEADING + self.middle + self.foot

    @property
    def _side_height(self) -> float:
        return sum(block.height(self.side) for block in self.beside)


def lay_out(area: Area, roster: Sequence[Entry], key: Sequence[Entry]) -> Layout:
    """The largest text that leaves the board its share, the largest board, and the least paper."""
    for width in _WIDTHS:
        layouts = [Layout(area, width, *split) for split in _splits(roster, key)]
        best = max(layouts, key=lambda layout: (layout.pitch, -layout.height))
        if best.pitch >= min(_LEAST_SHARE * width / max(extent(area)), _LARGEST_PITCH):
            break
    return best


def _splits(
    roster: Sequence[Entry], key: Sequence[Entry]
) -> Iterator[tuple[list[Block], list[Block]]]:
    """What goes beside the board and what below it. The key may run on from one to the other."""

    def blocks(*lists: Sequence[Entry]) -> list[Block]:
        return [Block(entries) for entries in lists if entries]

    yield [], blocks(roster, key)
    for count in range(len(key) + 1):
        yield blocks(roster, key[:count]), blocks(key[count:])

"""Splitting a .blk into its blocks. It looks like XML, but nothing nests or is escaped."""

import re
from collections.abc import Mapping, Sequence

from rules.battletech.unit_files.fields import Fields, cut_short, faulty, several_units, whole
from rules.frozen import immutable

_TAG = re.compile(r"<(/?)([^<>]+)>")
_EQUIPMENT = " equipment"
_MOST_ITEMS = 500
_MOST_ARMOR = 999


@immutable
class Blocks(Fields):
    """A block's value is its first line; `lists` has all of them."""

    lists: Mapping[str, Sequence[str]]

    def armor(self) -> list[int]:
        self.text("armor")
        return [whole(line, "armor", _MOST_ARMOR) for line in self.lists["armor"]]

    def equipment(self) -> dict[str, Sequence[str]]:
        """The equipment lines, by the file's name for their location."""
        found = {
            tag.removesuffix(_EQUIPMENT): lines
            for tag, lines in self.lists.items()
            if tag.endswith(_EQUIPMENT)
        }
        if sum(map(len, found.values())) > _MOST_ITEMS:
            raise faulty(f"lists more than {_MOST_ITEMS} pieces of equipment")
        return found


def is_blk(lines: Sequence[str]) -> bool:
    return any(line.lower() in ("<unittype>", "<blockversion>") for line in lines)


def read_blocks(lines: Sequence[str]) -> Blocks:
    """Of a repeated tag the first counts. Any tag ends the block before it, closed or not."""
    if sum(line.lower() == "<unittype>" for line in lines) > 1:
        raise several_units()
    lists: dict[str, list[str]] = {}
    block: list[str] | None = None
    for line in lines:
        if tag := _TAG.fullmatch(line):
            closing, name = tag[1], tag[2].strip().lower()
            block = None if closing else []
            if block is not None:
                lists.setdefault(name, block)
        elif block is not None:
            block.append(line)
    if block is not None or (lines[-1].startswith("<") and not lines[-1].endswith(">")):
        raise cut_short("ends in the middle of a block")
    return Blocks({name: found[0] for name, found in lists.items() if found}, lists)

"""Splitting an .mtf into its keyed values and its slot lists."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.battletech.unit_files.fields import Fields, several_units

# A quad's file may call its legs by a biped's names, so both are read into the biped's.
HEADINGS = {
    "head": "HD",
    "center torso": "CT",
    "left torso": "LT",
    "right torso": "RT",
    "left arm": "LA",
    "right arm": "RA",
    "left leg": "LL",
    "right leg": "RL",
    "front left leg": "LA",
    "front right leg": "RA",
    "rear left leg": "LL",
    "rear right leg": "RL",
}
# The keys that mark a file as an .mtf.
TELLING_KEYS = {"version", "chassis", "model", "config", "techbase", "mass", "walk mp", "myomer"}

# The one colon that a slot's line can hold.
_SIZE = re.compile(r":size:", re.IGNORECASE)


class MtfLayout(NamedTuple):
    fields: Fields
    slots: dict[str, list[str]]
    ends_in: str | None  # the location whose list runs to the end of the file


def split_key(line: str) -> tuple[str, str] | None:
    key, colon, value = line.partition(":")
    return (key.strip().lower(), value.strip()) if colon and not _SIZE.search(line) else None


def read_layout(lines: Sequence[str]) -> MtfLayout:
    """Of a repeated key the first counts, since prose further down may look like one."""
    values: dict[str, str] = {}
    slots: dict[str, list[str]] = {}
    location = None
    for number, line in enumerate(lines):
        if (pair := split_key(line)) is None:
            if location:
                slots[location].append(line)
            continue
        key, value = pair
        location = None if value else HEADINGS.get(key)
        if location in slots:
            raise several_units()
        if location:
            slots[location] = []
        if key == "version" and key not in values:
            values = _bare_names(lines[number + 1 :]) | values
        values.setdefault(key, value)
    return MtfLayout(Fields(values), slots, location)


def _bare_names(lines: Sequence[str]) -> dict[str, str]:
    """The old layout puts the chassis and any model, without keys, after the version.

    Some programs add lines of their own there, such as `Generator:`.
    """
    names = []
    for line in lines:
        if (pair := split_key(line)) is None:
            names.append(line)
        elif pair[0] in TELLING_KEYS:
            break
    return dict(zip(("chassis", "model"), names, strict=False))

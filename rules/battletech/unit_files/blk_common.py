"""What the .blk files of all kinds of unit have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.battletech.design.builds import Build, overall_armor, read_build
from rules.battletech.design.mounts import read_items
from rules.battletech.unit_files.blocks import Blocks
from rules.battletech.unit_files.fields import is_clan, short_name
from rules.refusal import quote

# The block that holds the code of each part.
_CODED = {
    "barrier": "barrating",
    "structure": "internal_type",
    "cockpit": "cockpit_type",
    "engine": "engine_type",
    "config": "omni",
}
_LONGEST_CODE = 9


def common_figures(
    blocks: Blocks,
    locations: Mapping[str, str],
    *,
    more_items: Sequence[str] = (),
    unmodeled: Sequence[str] = (),
) -> dict[str, Any]:
    """A design's name, items and warnings. `locations` are ours, by the file's name for them."""
    clan = is_clan(blocks.text("type"))
    build, notes = _build(blocks), []
    lines = {"body": list(more_items)}
    equipment = blocks.equipment()
    for place, listed in equipment.items():
        lines.setdefault(locations.get(place, "body"), []).extend(listed)
    if strays := [place for place in equipment if equipment[place] and place not in locations]:
        notes.append(
            f"Equipment in a location that it lacks, such as {quote(strays[0], 30)}, "
            "is listed in its body."
        )
    return {
        "chassis": short_name(blocks.text("name")),
        "model": short_name(blocks.get("model")),
        "clan": clan,
        "items": read_items(lines, clan=clan),
        "warnings": notes,
        "built_with": build.built_with,
        "unmodeled": (*build.unmodeled, *map(short_name, unmodeled)),
    }


def _build(blocks: Blocks) -> Build:
    patches = [code(blocks, tag) for tag in blocks.values if tag.endswith("_armor_type")]
    armor = overall_armor(code(blocks, "armor_type"), patches)
    return read_build([("armor", armor), *((p, code(blocks, tag)) for p, tag in _CODED.items())])


def code(blocks: Blocks, tag: str) -> int:
    """The number that stands for a kind of engine or armor. 0, the usual kind, if it is none."""
    digits = blocks.get(tag).partition(".")[0][:_LONGEST_CODE]
    return int(digits) if digits.isdecimal() else 0

"""What the .blk files of all kinds of unit have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.battletech.design.mounts import read_items
from rules.battletech.unit_files.blocks import Blocks
from rules.battletech.unit_files.fields import as_standard, is_clan, read_build, short_name
from rules.refusal import quote

_FULL_BARRIER_RATING = 10


def common_figures(
    blocks: Blocks,
    locations: Mapping[str, str],
    *,
    more_items: Sequence[str] = (),
    warnings: Sequence[str] = (),
) -> dict[str, Any]:
    """A design's name, items and warnings. `locations` are ours, by the file's name for them."""
    clan = is_clan(blocks.text("type"))
    build = read_build(
        {
            "armor": code(blocks, "armor_type"),
            "structure": code(blocks, "internal_type"),
            "config": "omni" if code(blocks, "omni") else "",
        }
    )
    notes = [*warnings, *build.warnings]
    if 0 < (rating := code(blocks, "barrating")) < _FULL_BARRIER_RATING:
        notes.append(as_standard(f"BAR {rating}", "armor"))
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
        "built_with": build.built_with,
        "warnings": notes,
    }


def code(blocks: Blocks, tag: str) -> int:
    """The number that stands for a kind of engine or armor. 0, the usual kind, if it is none."""
    digits = blocks.get(tag).partition(".")[0]
    return int(digits) if digits.isdecimal() else 0

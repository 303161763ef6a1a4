"""What the .blk files of all kinds of unit have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.battletech.design.mounts import read_items
from rules.battletech.unit_files.blocks import Blocks
from rules.battletech.unit_files.fields import as_standard, is_clan, short_name
from rules.refusal import quote

FIRE_RESISTANT = 35

# By code: standard, and the kinds that differ from it only in weight or that the rules cover.
_MODELED_ARMOR = {0, 1, 5, 6, 19, 20, 21, 28, 29, 30, FIRE_RESISTANT, 39}
_UNMODELED_ARMOR = {
    **dict.fromkeys((2, 38), "reactive"),
    **dict.fromkeys((3, 37), "reflective"),
    **dict.fromkeys((8, 22, 31, 32, 33, 34), "stealth"),
    4: "hardened",
    7: "patchwork",
    16: "ferro-lamellor",
    36: "mimetic",
}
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
    notes = [*warnings, *_armor_warnings(blocks)]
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
    }


def code(blocks: Blocks, tag: str) -> int:
    """The number that stands for a kind of engine or armor. 0, the usual kind, if it is none."""
    digits = blocks.get(tag).partition(".")[0]
    return int(digits) if digits.isdecimal() else 0


def _armor_warnings(blocks: Blocks) -> list[str]:
    warnings = []
    if (kind := code(blocks, "armor_type")) not in _MODELED_ARMOR:
        warnings.append(as_standard(_UNMODELED_ARMOR.get(kind, f"type {kind}"), "armor"))
    if 0 < (rating := code(blocks, "barrating")) < _FULL_BARRIER_RATING:
        warnings.append(as_standard(f"BAR {rating}", "armor"))
    if kind := code(blocks, "internal_type"):
        warnings.append(as_standard(f"type {kind}", "structure"))
    return warnings

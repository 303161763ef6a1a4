"""Telling what a file is by its content, and handing it to the reader of that format."""

import re

from rules.battletech.design.designs import Design
from rules.battletech.unit_files.blk import blk_name, read_blk
from rules.battletech.unit_files.blocks import is_blk
from rules.battletech.unit_files.lines import read_lines
from rules.battletech.unit_files.mtf import is_mtf, mtf_name, read_mtf
from rules.refusal import Refusal

# Far more than a unit needs, since MegaMekLab can embed a picture.
MAX_FILE_BYTES = 1_000_000

_ZIP = b"PK\x03\x04"
_FORCE_LIST = re.compile(r"<entity\s|<(unit|record)(\s+version\b|>)")


def read_name(content: bytes) -> tuple[str, str]:
    """The chassis and model, for an index. A body that is not modeled is refused here too."""
    lines = read_lines(content)
    return blk_name(lines) if is_blk(lines) else mtf_name(lines)


def read_design(content: bytes) -> Design:
    """The design in a unit file, or a `Refusal` that says why there is none."""
    if content.startswith(_ZIP):
        raise Refusal("That is a .zip archive", "unpack it and send one .mtf or .blk unit file")
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(
            f"That file is too large for a unit file, at over {MAX_FILE_BYTES // 1000000} MB",
            "send one unit's .mtf or .blk",
        )
    lines = read_lines(content)
    if not lines:
        raise Refusal("That file is empty", "send an .mtf or .blk unit file from MegaMek")
    if is_blk(lines):
        return read_blk(lines)
    if is_mtf(lines):
        return read_mtf(lines)
    if any(map(_FORCE_LIST.search, lines)):
        raise Refusal(
            "That is a .mul force list, which names units without their designs",
            "send each one's .mtf or .blk unit file",
        )
    raise Refusal("That is not a unit file", "send an .mtf or .blk from MegaMek or MegaMekLab")

"""From the bytes of a file, however an editor saved it, to clean lines."""

from rules.names import is_visible
from rules.refusal import Refusal
from rules.text import decode, visible

_MOST_LINES = 10_000
_LONGEST_LINE = 200  # only prose and pictures are longer, and neither is read


def read_lines(content: bytes) -> list[str]:
    """The lines that say something: trimmed, and without blank ones or comments."""
    lines = decode(content, "send an .mtf or .blk from MegaMek or MegaMekLab").splitlines()
    if len(lines) > _MOST_LINES:
        raise Refusal(
            "That file has too many lines for a unit file", "send one unit's .mtf or .blk"
        )
    return [line for line in map(tidy, lines) if line and not line.startswith("#")]


def tidy(line: str) -> str:
    line = visible(" ".join(line.split())[:_LONGEST_LINE])
    return (line if is_visible(line) else "".join(filter(is_visible, line))).strip()

"""Counts before the names of units, guns, weapons and rounds."""

import re
from collections.abc import Collection

from rules.names import exact, split_count

_TIMES = re.compile(r"^\s*([0-9]+)\s*x", re.IGNORECASE)


def split_times(typed: str, known: Collection[str] = ()) -> tuple[int | None, str]:
    """As `split_count`, but `2XSniper` is two Snipers: only a known name can begin with that x."""
    count, name = split_count(typed, known)
    if name[:1] not in ("x", "X") or exact(name, known):
        return count, name
    return split_count(_TIMES.sub(r"\1x ", typed), known)

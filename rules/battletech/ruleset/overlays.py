"""Overlays: the figures in which an edition or an optional rule differs from what lies under it."""

from collections.abc import Iterator
from typing import Any

Figures = dict[str, Any]

_KIND = "kind"  # names the variant of a rule that its table holds
_REMOVE = "remove"  # lists the keys that its table loses


def laid_over(figures: Figures, overlay: Figures) -> Figures:
    """Tables merge key by key, and any other value replaces what was there.

    A table that chooses another variant keeps none of the old variant's figures.
    """
    other_variant = _KIND in overlay and overlay[_KIND] != figures.get(_KIND)
    merged = {} if other_variant else dict(figures)
    for key in overlay.get(_REMOVE, ()):
        del merged[key]
    for key, value in overlay.items():
        if isinstance(value, dict):
            merged[key] = laid_over(merged.get(key) or {}, value)
        elif key != _REMOVE:
            merged[key] = value
    return merged


def paths(overlay: Figures) -> Iterator[str]:
    """Every figure that it sets or removes, such as `mines.cap`, and every table around one."""
    for key, value in overlay.items():
        yield from value if key == _REMOVE else [key]
        if isinstance(value, dict):
            yield from (f"{key}.{inner}" for inner in paths(value))

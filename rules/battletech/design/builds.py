"""Telling what a unit is built with from the words or the codes of its file."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from pydantic import Field

import data
from rules.battletech.design.designs import Item, Part
from rules.battletech.design.traits import Trait
from rules.frozen import Frozen
from rules.names import MAX_NAME_LENGTH

PartKind = tuple[str, str | int]  # a part such as the armor, and its kind in words or as a code

_PATCHWORK = "Patchwork"
_TECH_BASE = re.compile(r"\(+(IS|Clan|Inner Sphere|Unknown).*", re.IGNORECASE)


class Build(NamedTuple):
    built_with: tuple[Trait, ...]
    unmodeled: tuple[str, ...]


class _Kinds(Frozen):
    """Those of one part."""

    usual: re.Pattern[str]  # plays like the standard kind, once its slots are on the sheet
    usual_codes: frozenset[int] = frozenset()
    words: dict[Trait, re.Pattern[str]] = Field(default_factory=dict)
    codes: dict[int, Trait] = Field(default_factory=dict)
    coded: str = "Type {code} {part}"  # what an unknown code is called


def read_build(kinds: Iterable[PartKind]) -> Build:
    found = {each: _traits(*each) for each in kinds}
    return Build(
        built_with=tuple(sorted({trait for traits in found.values() for trait in traits or ()})),
        unmodeled=tuple(_name(*each) for each, traits in found.items() if traits is None),
    )


def overall_armor(stated: str | int, patches: Iterable[str | int]) -> str | int:
    """Patchwork counts as one kind of armor only if all its patches play alike."""
    patches = list(patches)
    if len({_traits("armor", patch) for patch in patches}) > 1:
        return _PATCHWORK
    return patches[0] if patches else stated


def myomer_in(items: Iterable[Item]) -> set[Trait]:
    """Its slots tell of a special myomer even where the file's heading does not."""
    fillers = (item.name for item in items if item.part is Part.FILLER)
    return {trait for name in fillers for trait in _traits("myomer", name) or ()}


def _traits(part: str, kind: str | int) -> frozenset[Trait] | None:
    """None for a kind that the bot does not know."""
    kinds = _builds()[part]
    if isinstance(kind, int):
        found = frozenset([kinds.codes[kind]] if kind in kinds.codes else [])
        return found if found or kind in kinds.usual_codes else None
    found = frozenset(trait for trait, words in kinds.words.items() if words.search(kind.lower()))
    return found if found or kinds.usual.search(kind.lower()) else None


def _name(part: str, kind: str | int) -> str:
    if isinstance(kind, int):
        return _builds()[part].coded.format(code=kind, part=part)[:MAX_NAME_LENGTH]
    words = " ".join(_TECH_BASE.sub("", kind).split())[: MAX_NAME_LENGTH - len(part) - 1]
    return words if part in words.lower() else f"{words} {part}".strip()


@cache
def _builds() -> Mapping[str, _Kinds]:
    parts = data.read("battletech/builds.toml")
    return {part: _Kinds.model_validate(kinds) for part, kinds in parts.items()}

"""Telling what a unit is built with from the words or the codes of its file."""

import re
from collections.abc import Mapping
from functools import cache

from pydantic import Field

import data
from rules.battletech.design.traits import Trait
from rules.frozen import Frozen


class _Build(Frozen):
    """The kinds of one part, such as the armor."""

    usual: re.Pattern[str]  # plays like the standard kind, once its slots are on the sheet
    usual_codes: frozenset[int] = frozenset()
    words: dict[Trait, re.Pattern[str]]
    codes: dict[int, Trait] = Field(default_factory=dict)


def built_with(part: str, kind: str | int) -> list[Trait] | None:
    """The traits that one kind of a part gives. None for a kind that the bot does not know."""
    build = _builds()[part]
    if isinstance(kind, int):
        found = [build.codes[kind]] if kind in build.codes else []
        return found if found or kind in build.usual_codes else None
    found = [trait for trait, words in build.words.items() if words.search(kind.lower())]
    return found if found or build.usual.search(kind.lower()) else None


@cache
def _builds() -> Mapping[str, _Build]:
    parts = data.read("battletech/builds.toml")
    return {part: _Build.model_validate(build) for part, build in parts.items()}

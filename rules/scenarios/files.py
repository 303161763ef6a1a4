"""A scenario's TOML file. Those that come with the bot are read as a game master's own is."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pydantic import Field

import data
from rules.erasable import erasable
from rules.frozen import Document
from rules.house.document import CACHED_FILES, MAX_CHARACTERS, parse, read_text
from rules.house.entries import HouseEntry
from rules.names import exact, listed
from rules.scenarios.books import BOOKS, Scenario, ScenarioBook

_EXAMPLE = "/game scenario"
_WORDS: tuple[str, ...] = ("about", "map", "forces")


class ScenarioFile(Document):
    """A game keeps the text itself, so a later release cannot change a battle under way."""

    text: str = Field(max_length=MAX_CHARACTERS)

    @property
    def book(self) -> ScenarioBook[Any]:
        return _read(self.text).book

    @property
    def scenario(self) -> Scenario:
        return _read(self.text).scenario


def read_upload(content: bytes) -> ScenarioFile:
    text = read_text(content)
    _read(text)
    return ScenarioFile(text=text)


@cache
def built_in(game: str) -> Mapping[str, ScenarioFile]:
    """By name, with the default first."""
    stems = BOOKS[game].built_in if game in BOOKS else ()
    files = (ScenarioFile(text=data.text(f"{game}/scenarios/{stem}.toml")) for stem in stems)
    return {file.scenario.name: file for file in files}


class _Read(NamedTuple):
    book: ScenarioBook[Any]
    scenario: Scenario


@erasable
@lru_cache(CACHED_FILES)
def _read(text: str) -> _Read:
    whole = HouseEntry((), parse(text, _EXAMPLE))
    if (game := exact("game", {each.path[-1]: each for each in whole.children()})) is None:
        raise whole.missing("game", listed(sorted(BOOKS), "or"))
    book = BOOKS[game.choice(sorted(BOOKS))]
    fields = whole.fields(["game", *book.model.model_fields])
    del fields["game"]
    shared = {key: fields.pop(key) for key in Scenario.model_fields if key in fields}
    if "name" not in shared:
        raise whole.missing("name", "what the scenario is called")
    words = {key: _line(shared.pop(key)) for key in _WORDS if key in shared}
    common = whole.build(Scenario, {"name": shared.pop("name").name(), **words}, shared)
    return _Read(book, book.read(fields, common.model_dump()))


def _line(entry: HouseEntry) -> str:
    return " ".join(entry.text().split()).rstrip(".")

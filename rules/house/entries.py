"""A value in a house-rules file, which knows its key, so that a mistake can be named."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import ValidationError

from rules.frozen import Frozen, immutable
from rules.names import closest, exact, fold, listed
from rules.refusal import Refusal, quote

F = TypeVar("F", bound=Frozen)

MAX_NAME_LENGTH = 40

# No comma, bracket or count, as lists are made of those, and nothing that Discord reads as markup.
_NAME = re.compile(r"[^\W\d_][\w '\u2019/.+&-]*")
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]{1,40}")
_WHOLE_NUMBER = re.compile(r" *([+-]?[0-9]{1,6})(?:\.0)? *")
_MOST_CHOICES = 20
_EXPECTED = {
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "string_too_long": "{max_length} characters or fewer",
    "tuple_type": "a list in square brackets",
    "dict_type": "a table",
    "model_type": "a table",
    "greater_than_equal": "{ge} or more",
    "less_than_equal": "{le} or less",
    "too_short": "a list of {min_length} or more",
    "too_long": "a list of {max_length} or fewer",
    "value_error": "{error}",
}


@immutable
class HouseEntry:
    path: tuple[str, ...]
    value: Any

    @property
    def key(self) -> str:
        """As TOML writes it: `cbu.guns."Long Tom"`."""
        return ".".join(part if _BARE_KEY.fullmatch(part) else quote(part) for part in self.path)

    def mistake(self, fault: str, remedy: str) -> Refusal:
        return Refusal(f"In that file, {self.key} {fault}", remedy)

    def wrong(self, expected: str) -> Refusal:
        shown = "a table" if isinstance(self.value, dict) else _shown(self.value)
        return self.mistake(f"cannot be {shown}", f"give {expected}")

    def missing(self, key: str, expected: str) -> Refusal:
        return HouseEntry((*self.path, key), None).mistake("is missing", f"give {expected}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this key in a refusal from a reader that knows nothing of files."""
        try:
            yield
        except Refusal as refusal:
            raise refusal.after(f"In that file, at {self.key}:") from None

    def children(self) -> list["HouseEntry"]:
        if not isinstance(self.value, dict):
            raise self.wrong(f"a table, under a heading like [{self.key}]")
        children: dict[str, HouseEntry] = {}
        for key, value in self.value.items():
            child = HouseEntry((*self.path, key), value)
            if children.setdefault(fold(key), child) is not child:
                raise child.mistake("is given twice", "keep one")
        return list(children.values())

    def fields(self, known: Iterable[str]) -> dict[str, "HouseEntry"]:
        """The children by the names in `known`, however the file spells them."""
        names = list(known)
        fields = {}
        for child in self.children():
            name = exact(child.path[-1], names)
            if name is None:
                raise child.mistake("is unknown", _hint(child.path[-1], names))
            fields[name] = child
        return fields

    def named(self, taken: Iterable[str], most: int) -> dict[str, "HouseEntry"]:
        """Children that the file names itself. A name that is taken keeps its spelling."""
        children, names = self.children(), list(taken)
        if len(children) > most:
            raise children[most].mistake("is one too many", f"keep to {most} of its kind")
        return {
            exact(child.path[-1], names) or HouseEntry(child.path, child.path[-1]).name(): child
            for child in children
        }

    def name(self) -> str:
        tidy = " ".join(self.text().replace("_", " ").split())
        if not _NAME.fullmatch(tidy) or len(tidy) > MAX_NAME_LENGTH:
            raise self.mistake(
                f"cannot be called {quote(self.value)}",
                f"start with a letter, and use up to {MAX_NAME_LENGTH} letters, digits, spaces "
                "and - / . + & '",
            )
        return tidy

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong(_EXPECTED["string_type"])
        return self.value

    def choice(self, choices: Iterable[str]) -> str:
        names = list(choices)
        if chosen := exact(self.text(), names):
            return chosen
        raise self.mistake(f"cannot be {quote(self.value)}", _hint(self.value, names))

    def build(
        self, model: type[F], base: Mapping[str, Any], given: Mapping[str, "HouseEntry"]
    ) -> F:
        """A model from the file's fields, with `base` for those that it leaves out."""
        values = {**base, **{field: _figures(entry.value) for field, entry in given.items()}}
        try:
            # Strictly, or `true` would pass for 1.
            return model.model_validate_json(json.dumps(values), strict=True)
        except ValidationError as invalid:
            error = invalid.errors()[0]
        field, *inner = error["loc"] or ("",)
        start = given[str(field)].path if field in given else (*self.path, str(field))
        keys = [part for part in inner if isinstance(part, str) and part != "[key]"]
        culprit = HouseEntry((*start, *keys), error["input"])
        if error["type"] == "missing":
            words = ("is too short", "add a figure") if inner else ("is missing", "add it")
            raise culprit.mistake(*words)
        expected = _EXPECTED.get(error["type"], "a value like those in the example file")
        raise culprit.wrong(expected.format_map(error.get("ctx", {})))


def _figures(value: Any) -> Any:
    """`"3"` and `3.0` can only mean 3."""
    if isinstance(value, list):
        return [_figures(each) if not isinstance(each, list) else each for each in value]
    whole = isinstance(value, str | float) and _WHOLE_NUMBER.fullmatch(str(value))
    return int(whole[1]) if whole else value


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return quote(value)
    return quote(json.dumps(value, ensure_ascii=False))[1:-1]


def _hint(typed: str, choices: list[str]) -> str:
    if guess := closest(typed, choices):
        return f"did you mean {guess}?"
    more = ", among others" if choices[_MOST_CHOICES:] else ""
    return f"use {listed(choices[:_MOST_CHOICES], 'or')}{more}"

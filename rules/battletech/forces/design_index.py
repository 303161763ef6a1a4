"""Finding a design among thousands, by any of the ways in which its name is written."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from rules.names import find, fold

T = TypeVar("T")

_BRACKETS = re.compile(r"[()\[\]\"]")
_TWO_NAMES = re.compile(r"([^()]+)\(([^()]+)\)")
_WORDS = re.compile(r"[^\W_]+")


class DesignName(NamedTuple):
    chassis: str
    model: str

    def __str__(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    def spellings(self) -> Iterator[str]:
        """As it is written first, then with a Clan 'Mech's two names swapped, and each alone."""
        names = [self.chassis]
        if both := _TWO_NAMES.fullmatch(self.chassis):
            names += [both[2] + both[1], both[1], both[2]]
        return (_key(name + self.model) for name in names)


def _key(text: str) -> str:
    return fold(_BRACKETS.sub("", text))


class DesignIndex(Generic[T]):
    """Of two things with one name, the later that is added counts."""

    def __init__(self, entries: Iterable[tuple[DesignName, T]] = ()) -> None:
        self._things: dict[str, T] = {}
        self._names: dict[str, str] = {}
        self._aliases: dict[str, str] = {}
        self.add(entries)

    def __len__(self) -> int:
        return len(self._things)

    def add(self, entries: Iterable[tuple[DesignName, T]]) -> None:
        for name, thing in entries:
            key, *aliases = name.spellings()
            self._things[key], self._names[key] = thing, str(name)
            self._aliases |= dict.fromkeys(aliases, key)

    def get(self, name: DesignName) -> T | None:
        keys = (*name.spellings(), _key(name.model + name.chassis))
        return next((thing for key in keys if (thing := self._exact(key)) is not None), None)

    def find(self, typed: str, way_out: str) -> T:
        """By a whole name, or by an unambiguous start of one."""
        key = _key(typed)
        if (thing := self._exact(key)) is not None:
            return thing
        # Guessing at a slip is slow, so only names that could be meant take part.
        near = (each for each in self._names if each.startswith(key[:2]) or key in each)
        choices = {self._names[each]: self._things[each] for each in sorted(near)}
        return find(typed, choices, "design", way_out)

    def matching(self, typed: str) -> list[str]:
        """The names that hold every word typed, those that start with the first word first."""
        words, keys = [_key(word) for word in _WORDS.findall(typed)], sorted(self._names)
        for word in words:
            keys = [key for key in keys if word in key]
        start = _key(typed)
        first = words[0] if words else ""
        keys.sort(key=lambda key: -key.startswith(start) - key.startswith(first))
        return [self._names[key] for key in keys]

    def _exact(self, key: str) -> T | None:
        return self._things.get(key if key in self._things else self._aliases.get(key, key))

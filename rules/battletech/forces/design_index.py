"""Finding a design or a board among thousands, by any of the ways in which its name is written."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from rules.battletech.unit_files import MAX_FILE_BYTES
from rules.names import ambiguous, find, fold
from rules.refusal import Refusal
from rules.text import decode

T = TypeVar("T")
Renames = Mapping[str, str]  # the key of an old name, and of the one that it was changed to

_BRACKETS = re.compile(r"[()\[\]\"]")
_TWO_NAMES = re.compile(r"([^()]+)\(([^()]+)\)")
_WORDS = re.compile(r"[^\W_]+")
_FROM_MEGAMEK = "use the one from MegaMek's library"
_PLAIN_MODEL = "standard"  # which later libraries leave blank
_MOST_RENAMES = 10  # of one design, since a chain of them may be a circle


class DesignName(NamedTuple):
    chassis: str
    model: str

    def __str__(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    def spellings(self) -> Iterator[str]:
        """As it is written first, then with a Clan 'Mech's two names swapped, and each alone.

        Then all of those again without a model of `(Standard)`.
        """
        names = [self.chassis]
        if both := _TWO_NAMES.fullmatch(self.chassis):
            names += [both[2] + both[1], both[1], both[2]]
        models = [self.model, ""] if _key(self.model) == _PLAIN_MODEL else [self.model]
        return (_key(name + model) for model in models for name in names)


def read_renames(content: bytes) -> dict[str, str]:
    """The `old name|new name` lines of MegaMek's name_changes.txt."""
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(f"That file is over {MAX_FILE_BYTES // 1000000} MB", _FROM_MEGAMEK)
    lines = decode(content, _FROM_MEGAMEK).splitlines()
    pairs = (line.partition("|") for line in lines if not line.lstrip().startswith("#"))
    return {_key(old): _key(new) for old, _, new in pairs if old.strip() and new.strip()}


def _renamed(key: str, renames: Renames) -> list[str]:
    """The key, and each that it became in turn."""
    keys = [key]
    while keys[-1] in renames and len(keys) <= _MOST_RENAMES:
        keys.append(renames[keys[-1]])
    return keys


def _key(text: str) -> str:
    return fold(_BRACKETS.sub("", text))


class DesignIndex(Generic[T]):
    """Of two things with one name, the later that is added comes first."""

    def __init__(self, entries: Iterable[tuple[DesignName, T]] = (), what: str = "design") -> None:
        self._what = what
        self._things: dict[str, list[T]] = {}
        self._names: dict[str, str] = {}
        self._aliases: dict[str, list[T]] = {}
        self.add(entries)

    def __len__(self) -> int:
        return len(self._things)

    def add(self, entries: Iterable[tuple[DesignName, T]]) -> None:
        for name, thing in entries:
            key, *aliases = name.spellings()
            self._names[key] = str(name)
            self._things.setdefault(key, []).insert(0, thing)
            for alias in aliases:
                self._aliases.setdefault(alias, []).insert(0, thing)

    def named(self, name: DesignName, renames: Renames) -> list[T]:
        """All that could be meant, the likeliest first."""
        spellings = (*name.spellings(), _key(name.model + name.chassis))
        keys = dict.fromkeys(key for each in spellings for key in _renamed(each, renames))
        return [thing for key in keys for thing in self._exact(key)]

    def find(self, typed: str, remedy: str) -> T:
        """By a whole name, or by an unambiguous start of one."""
        key = _key(typed)
        if things := self._exact(key):
            return things[0]
        # Guessing at a slip is slow, so only names that could be meant take part.
        near = (each for each in self._names if each.startswith(key[:2]) or key in each)
        choices = {self._names[each]: self._things[each][0] for each in sorted(near)}
        return find(typed, choices, self._what, remedy)

    def find_by_words(self, typed: str, remedy: str) -> T:
        """By any words that only one name holds."""
        names = self.matching(typed) if _WORDS.search(typed) else []
        if len(names) > 1:
            raise ambiguous(typed, names, self._what)
        return self.find(names[0] if names else typed, remedy)

    def matching(self, typed: str) -> list[str]:
        """The names that hold every word typed, those that start with the first word first."""
        words, keys = [_key(word) for word in _WORDS.findall(typed)], sorted(self._names)
        for word in words:
            keys = [key for key in keys if word in key]
        start = _key(typed)
        first = words[0] if words else ""
        keys.sort(key=lambda key: -key.startswith(start) - key.startswith(first))
        return [self._names[key] for key in keys]

    def _exact(self, key: str) -> list[T]:
        return self._things.get(key, []) + self._aliases.get(key, [])

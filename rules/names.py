"""Finding things by the names that players type."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import TypeVar, overload

from rules.erasable import erasable
from rules.refusal import JOINERS, Refusal, quote

T = TypeVar("T")

MAX_NAME_LENGTH = 60
_MOST_LISTED = 8
DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# The non-joiner is often typed as a space, or left out. The joiner counts: stored keys hold it.
_IGNORED = re.compile(r"[\s\u200c_'\u2018\u2019\u2010-\u2015-]+")
_COUNT_FIRST = re.compile(
    r"(?P<count>[0-9]{1,6})(?![0-9]|(?:st|nd|rd|th)\b)(?:(?-i:x)|\s*(?:x\s|[×*]))?\s*(?P<name>.*)",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r"(?P<name>.+?)\s+[x×*]\s*(?P<count>[0-9]{1,6})", re.IGNORECASE)


@erasable
@lru_cache(maxsize=1024)  # teams are compared many times in a command
def fold(name: str) -> str:
    """The form in which names are compared: case, spaces, hyphens and apostrophes do not count."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name)).casefold()


def is_visible(text: str) -> bool:
    return text.isprintable() or all(c.isprintable() or c in JOINERS for c in text)


def check_name(name: str) -> str:
    """Return a name that a player chose, tidied, or refuse it."""
    tidy = " ".join(name.split())
    if len(name.strip().splitlines()) > 1 or not is_visible(tidy):
        raise Refusal(f"{quote(name)} cannot be a name", "use one line of visible characters")
    if not fold(tidy):
        raise Refusal(f"{quote(name)} cannot be a name", "give it a letter or a digit")
    if len(tidy) > MAX_NAME_LENGTH:
        raise Refusal(f"{quote(name)} is too long for a name", f"use {MAX_NAME_LENGTH} characters")
    return tidy


def listed(words: Sequence[str], last: str = "and") -> str:
    """Join words as a sentence does: `a, b and c`."""
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def split_list(typed: str | None) -> list[str]:
    """The names in a list that has commas between them."""
    return [name.strip() for name in (typed or "").split(",") if name.strip()]


def singular(typed: str) -> str:
    """`Laser rifles` is `Laser rifle`. Try the name as typed first, since `Gauss` is no plural."""
    return typed[:-1] if typed.endswith(("s", "S")) else typed


def split_count(typed: str, known: Collection[str] = ()) -> tuple[int | None, str]:
    """`10 Guard`, `10x Guard` and `Guard x10` are all ten of `Guard`. `2nd Squad` has no count.

    A known name is kept whole: `20 mm cannon` then holds no count, and `2 X gun` no times sign.
    """
    typed = typed.strip()
    found = _COUNT_FIRST.fullmatch(typed) or _COUNT_LAST.fullmatch(typed)
    if found is None or _spelling(typed, known):
        return None, typed
    rest = typed.removeprefix(found["count"]).lstrip()
    return int(found["count"]), rest if _spelling(rest, known) else found["name"]


@overload
def exact(typed: str, things: Mapping[str, T]) -> T | None: ...  # type: ignore[overload-overlap]
@overload
def exact(typed: str, things: Collection[str]) -> str | None: ...
def exact(typed: str, things: Collection[str]) -> object:
    """The thing of that name or, among plain names, the name as it is spelled there."""
    name = _spelling(typed, things)
    return None if name is None else _named(name, things)


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name or, if it is taken, the first of `name 2`, `name 3`... that is free."""
    folded = set(map(fold, taken))
    stem = name[: MAX_NAME_LENGTH - len(" 100")].rstrip()
    names = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(candidate for candidate in names if fold(candidate) not in folded)


@overload
def find(typed: str, things: Mapping[str, T], what: str, remedy: str = "") -> T: ...  # type: ignore[overload-overlap]
@overload
def find(typed: str, things: Collection[str], what: str, remedy: str = "") -> str: ...
def find(typed: str, things: Collection[str], what: str, remedy: str = "") -> object:
    """Find a thing, or one of some plain names, by its name or by an unambiguous start of it."""
    if (found := exact(typed, things)) is not None:
        return found
    wanted = fold(typed)
    started = [name for name in things if wanted and fold(name).startswith(wanted)]
    if len(started) == 1:
        return _named(started[0], things)
    if started:
        raise ambiguous(typed, started, what)
    raise unknown(typed, things, what, remedy)


def exact_or_plural(typed: str, things: Mapping[str, T]) -> T | None:
    return exact(typed, things) or exact(singular(typed), things)


def ambiguous(typed: str, names: Sequence[str], what: str) -> Refusal:
    choices = listed(names[:_MOST_LISTED], "or")
    return Refusal(f"{quote(typed)} fits more than one {what}", f"did you mean {choices}?")


def unknown(typed: str, names: Iterable[str], what: str, remedy: str = "") -> Refusal:
    """The refusal for a name that matches nothing, with the likeliest way out."""
    names = list(names)
    if guess := closest(typed, names):
        hint = f"did you mean {guess}?"
    elif remedy:
        hint = remedy
    elif names:
        more = ", among others" if len(names) > 2 * _MOST_LISTED else ""
        hint = f"use {listed(names[: 2 * _MOST_LISTED], 'or')}{more}"
    else:
        hint = "there are none yet"
    return Refusal(f"There is no {what} {quote(typed)}", hint)


def closest(typed: str, names: Iterable[str]) -> str | None:
    """The name that `typed` is most likely a slip for. A first word stands for its whole name."""
    wanted = fold(typed[:MAX_NAME_LENGTH])
    names = list(names)
    by_form = {fold(name.partition(" ")[0]): name for name in reversed(names)}
    by_form |= {fold(name): name for name in names}
    if close := difflib.get_close_matches(wanted, by_form, n=1, cutoff=0.7):
        return by_form[close[0]]
    return next((name for name in names if len(wanted) > 2 and wanted in fold(name)), None)


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The names that hold `typed`, those that start with it first."""
    wanted = fold(typed)
    found = [name for name in names if wanted in fold(name)]
    return sorted(found, key=lambda name: not fold(name).startswith(wanted))


def _spelling(typed: str, names: Iterable[str]) -> str | None:
    wanted = fold(typed)
    for name in names:
        if fold(name) == wanted:
            return name
    return None


def _named(name: str, things: Collection[str]) -> object:
    return things[name] if isinstance(things, Mapping) else name

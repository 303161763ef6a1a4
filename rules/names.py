"""Finding things by the names that players type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from typing import TypeVar

from rules.refusal import JOINERS, Refusal, quote

T = TypeVar("T")

MAX_NAME_LENGTH = 60
_MOST_LISTED = 8
DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# The non-joiner is often typed as a space, or left out. The joiner counts: stored keys hold it.
_IGNORED = re.compile(r"[\s\u200c_'\u2018\u2019\u2010-\u2015-]+")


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


def exact(typed: str, things: Mapping[str, T]) -> T | None:
    wanted = fold(typed)
    return next((things[name] for name in things if fold(name) == wanted), None)


def numbered(name: str, taken: Mapping[str, object]) -> str:
    """The name or, if it is taken, the first of `name 2`, `name 3`... that is free."""
    folded = set(map(fold, taken))
    stem = name[: MAX_NAME_LENGTH - len(" 100")].rstrip()
    names = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(candidate for candidate in names if fold(candidate) not in folded)


def find(typed: str, things: Mapping[str, T], what: str, remedy: str = "") -> T:
    """Find a thing by its name or, failing that, by an unambiguous start of it."""
    if (found := exact(typed, things)) is not None:
        return found
    wanted = fold(typed)
    started = [name for name in things if wanted and fold(name).startswith(wanted)]
    if len(started) == 1:
        return things[started[0]]
    if started:
        choices = listed(started[:_MOST_LISTED], "or")
        raise Refusal(f"{quote(typed)} fits more than one {what}", f"did you mean {choices}?")
    raise unknown(typed, things, what, remedy)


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

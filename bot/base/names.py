"""What players are called. Anyone can take any display name, but a handle is one person's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.names import is_visible

_ORDINARY = re.compile(r"[a-z0-9][a-z0-9 '._-]*")
_LOOKALIKES = {"rn": "m", "vv": "w", "i": "l", "1": "l", "0": "o"}
# The bot's own words for those who have no name here.
_RESERVED = re.compile(r"fire.?mission|\b(computer|someone|former|referee|team|vacant)\b")


class Name(NamedTuple):
    player: str
    display: str
    handle: str  # Discord's user name. The bot gives none for itself.


class Names:
    """Of the players of one game."""

    def __init__(self, names: Iterable[Name] = ()) -> None:
        self.given: Mapping[str, Name] = {name.player: name for name in names}
        self._alike = Counter(_likeness(name.display) for name in self.given.values())

    def of(self, player: str) -> str | None:
        """As plain text. A name that could pass for another's has its handle beside it."""
        if (name := self.given.get(player)) is None:
            return None
        display = " ".join("".join(filter(is_visible, name.display)).split())
        if not name.handle or self._is_distinct(display):
            return display
        return f"{display} (@{name.handle})".lstrip()

    def _is_distinct(self, display: str) -> bool:
        """Other alphabets and signs have too many lookalikes to tell."""
        bare = _bare(display)
        is_ordinary = _ORDINARY.fullmatch(bare) and not _RESERVED.search(bare)
        return bool(is_ordinary) and self._alike[_likeness(display)] == 1


def _bare(display: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", display).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _likeness(display: str) -> str:
    letters = "".join(filter(str.isalnum, _bare(display)))
    for written, read in _LOOKALIKES.items():
        letters = letters.replace(written, read)
    return letters

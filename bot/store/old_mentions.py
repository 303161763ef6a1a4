"""Works out what the commands of format 1 were about, which it did not record.

Its steps are gone, so this alone reads the words of replies, once, as a game is upgraded.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.base.markdown import escape, plain
from bot.base.reply import HistoryEntry, Message
from rules.audience import EVERYONE, REFEREE, Audience, is_personal
from rules.mentions import Mention

_MOST_FORMER_NAMES = 1_000
_NEWS = re.compile(r"(.{1,200}?) (joins (team|the roster|with)|leaves the roster|is corrected by)")


class OldEntry(NamedTuple):
    """A row of the journal, as far as it is read here."""

    command: str
    audience: Audience
    public: Message | None
    private: Message | None
    imported: bool


def former_names(entries: Iterable[HistoryEntry | OldEntry]) -> list[Mention]:
    """Of pieces that a file's history tells of, whose records may be gone. They have no id."""
    names = dict.fromkeys(
        Mention("", None, plain(found[1]), audience)
        for entry in entries
        if not entry.command.startswith("game ")  # where it is a player who joins
        for message, audience in _parts(entry)
        if (found := _NEWS.match(message.headline))
    )
    return list(islice(reversed(names), _MOST_FORMER_NAMES))


def named_in(entry: HistoryEntry | OldEntry, pieces: Sequence[Mention]) -> Iterator[Mention]:
    """The pieces whose whole names are in a reply, each for those who could read it there."""
    for message, audience in _parts(entry):
        text = message.text
        words = plain(text)
        known = [each for each in pieces if each.name in words and _knows(audience, each.audience)]
        # The longest first, so that `Atlas 2` is not taken for `Atlas`.
        names = sorted({escape(each.name) for each in known}, key=len, reverse=True)
        found = set(re.findall(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", text))
        with_id = {each.name for each in known if each.id}
        for each in known:
            if escape(each.name) in found and (each.id or each.name not in with_id):
                yield Mention(each.kind, each.id, each.name, audience)


def _parts(entry: HistoryEntry | OldEntry) -> list[tuple[Message, Audience]]:
    parts = ((entry.public, EVERYONE), (entry.private, entry.audience))
    return [(message, audience) for message, audience in parts if message]


def _knows(readers: Audience, secret: Audience) -> bool:
    return secret in (EVERYONE, readers) or (readers == REFEREE and not is_personal(secret))

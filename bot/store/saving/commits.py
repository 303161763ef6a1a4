"""All that a command hands over to be saved."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.base.caller import Caller
from bot.base.reply import AS_USUAL, JournalOptions, Response
from bot.store.cache import Stamp, StampedRows
from bot.store.connection import Statement
from rules.audience import Audience
from rules.dice.source import Roll
from rules.frozen import immutable
from rules.mentions import Mention
from rules.records import Change


def campaign_key(channel: str) -> str:
    """A campaign is stored as a game of its own under its channel, by a name that none can have."""
    return f"{channel}\tcampaign"


class CampaignChanges(NamedTuple):
    """What a command did to its campaign. The journal keeps no earlier forms of these."""

    read: Stamp
    changes: Sequence[Change]
    documents: Mapping[str, str]


@immutable
class SavedCommand:
    """What a command did to its game."""

    interaction: str
    version: int  # of the game, afterwards
    read: StampedRows  # what it was played on
    turn: int
    command: str
    options: Mapping[str, Any]
    audience: Audience
    rolls: list[Roll]
    mentions: list[Mention]
    changes: Sequence[Change]
    personal_changes: Sequence[Change]  # no part of the game, and so not in its journal
    documents: Mapping[str, str]
    spends: str | None  # the id of a button that works once
    undoable: bool
    journaling: JournalOptions
    campaign: CampaignChanges | None = None  # if it looked at that

    @property
    def last_version(self) -> int:
        return self.version + len(self.journaling.earlier_history)


@immutable
class Commit:
    caller: Caller
    response: Response
    action: SavedCommand | None = None  # a look-up saves its buttons alone
    afterwards: Sequence[Statement] = ()  # in the same transaction

    @property
    def is_long(self) -> bool:
        """Whether its work grows with a game's history, as an import's or an erasure's does."""
        journaling = self.action.journaling if self.action else AS_USUAL
        return bool(self.afterwards or journaling.erases or journaling.earlier_history)

    @property
    def stamps_read(self) -> dict[str, Stamp]:
        """Of its game, and of its campaign if it looked at that."""
        if (action := self.action) is None:
            return {}
        stamps = {self.caller.channel: action.read.stamp}
        if action.campaign:
            stamps[campaign_key(self.caller.home)] = action.campaign.read
        return stamps

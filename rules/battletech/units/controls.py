"""The part of a record sheet that says how its equipment is set."""

from collections.abc import Mapping
from enum import StrEnum

from pydantic import Field

from rules.battletech.design.traits import Trait
from rules.battletech.units.sparse import Sparse
from rules.frozen import Frozen

UNLINKED = "none"  # the link of a unit that stays out of every network


class Setting(StrEnum):
    AUTO = "auto"
    ON = "on"
    OFF = "off"


class Controls(Frozen, Sparse):
    settings: Mapping[Trait, Setting] = Field(default_factory=dict)  # as its player left them
    off: tuple[Trait, ...] = ()  # in this turn
    # In C3 the id of its master, or its own at the top. Among equals, a label that they share.
    link: str | None = None  # None leaves it to the bot

    def setting(self, trait: Trait) -> Setting:
        return self.settings.get(trait, Setting.AUTO)

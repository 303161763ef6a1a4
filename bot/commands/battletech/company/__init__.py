"""`/company` and `/campaign`: what happens between battles."""

from bot.commands.battletech.company import (
    bill,
    contracts,
    fielding,
    files,
    market,
    master,
    overview,
    warriors,
)
from bot.commands.battletech.company.common import campaign_group, group

__all__ = [
    "bill",
    "campaign_group",
    "contracts",
    "fielding",
    "files",
    "group",
    "market",
    "master",
    "overview",
    "warriors",
]

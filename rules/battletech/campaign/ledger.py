"""The ledger. Support points change here and nowhere else."""

import csv
import io
from itertools import accumulate

from rules.battletech.campaign.campaign import Campaign
from rules.battletech.campaign.records import Account, Company, Entry, LedgerPage
from rules.battletech.campaign.steps import Booked
from rules.refusal import Refusal

_PAGE = 50
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def book(campaign: Campaign, company: Company, account: Account, sp: int, reason: str) -> None:
    entry = Entry(month=campaign.month, account=account, sp=sp, reason=reason)
    page = _page_key(company, company.entries)
    campaign.ledgers.setdefault(page, LedgerPage()).entries.append(entry)
    company.entries += 1
    company.sp += sp
    campaign.report.add(Booked(company.name, entry))


def spend(
    campaign: Campaign, company: Company, account: Account, sp: int, reason: str, refund: int = 0
) -> None:
    """For what a company chooses to do. It need not have the part that its employer refunds."""
    if company.sp < 0:
        raise Refusal(f"{company.name} is {-company.sp:,} SP in debt", "sell a unit, or earn it")
    if sp - refund > company.sp:
        raise Refusal(
            f"That costs {sp - refund:,} SP, and {company.name} has {company.sp:,}",
            "sell a unit, or earn more first",
        )
    book(campaign, company, account, -sp, reason)
    if refund:
        book(campaign, company, Account.SUPPORT, refund, "The employer's share of that")


def page_keys(company: Company) -> list[str]:
    return [_page_key(company, first) for first in range(0, company.entries, _PAGE)]


def entries(campaign: Campaign, company: Company) -> list[Entry]:
    return [entry for key in page_keys(company) for entry in campaign.ledgers[key].entries]


def as_csv(campaign: Campaign, company: Company) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    booked, text = entries(campaign, company), io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["month", "account", "reason", "sp", "balance"])
    for entry, balance in zip(booked, accumulate(each.sp for each in booked), strict=True):
        writer.writerow([entry.month, entry.account, _as_text(entry.reason), entry.sp, balance])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet would run what looks like a formula."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_SIGNS) else cell


def _page_key(company: Company, entry: int) -> str:
    return f"{company.id} {entry // _PAGE:06}"

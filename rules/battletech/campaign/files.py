"""A campaign's files: its prices, and the whole of it with the checks on one that comes in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rules.audience import EVERYONE
from rules.battletech.campaign.campaign import MAX_UNITS, Campaign
from rules.battletech.campaign.homecoming import close_track
from rules.battletech.campaign.ledger import entries, page_keys
from rules.battletech.campaign.market import MAX_COMPANIES
from rules.battletech.campaign.records import CALENDAR, COMPANIES, HOLDINGS, LEDGERS, Company
from rules.battletech.campaign.warriors import MAX_WARRIORS
from rules.battletech.integrity import check_battle
from rules.battletech.units import UNITS
from rules.house.adoption import check_house_rules
from rules.house.document import ADOPTED, Adopted, HouseRules
from rules.names import fold, is_visible
from rules.records import KINDS, ONLY, RecordKind, Row
from rules.refusal import Refusal, quote
from rules.teams.archive import require

# The game masters are the channel's, and no file names or removes one.
KINDS_IN_A_FILE: tuple[RecordKind[Any], ...] = (
    CALENDAR,
    COMPANIES,
    HOLDINGS,
    LEDGERS,
    UNITS,
    ADOPTED,
)


def set_prices(campaign: Campaign, house: HouseRules | None) -> None:
    """The campaign keeps a file of its own, since a battle's players can change the battle's."""
    adopted = campaign.records.table(ADOPTED)
    adopted.clear()
    if house:
        adopted[ONLY] = Adopted(rules=house)
        check_house_rules(campaign.depot.game)


def replace_with(campaign: Campaign, rows: Sequence[Row], documents: Mapping[str, str]) -> None:
    if any(each.loan and each.loan.committed for each in campaign.holdings.values()):
        raise Refusal("A battle is being fought", "wait for its end, or /campaign recall it")
    for kind in KINDS_IN_A_FILE:
        campaign.records.table(kind).clear()
    campaign.records.documents.update(documents)
    for row in rows:
        campaign.records.table(KINDS[row.kind]).restore(row.key, row)


def leave_battles(campaign: Campaign) -> None:
    """No battle goes with a file, so in it every unit is as it left home."""
    for holding in campaign.holdings.values():
        holding.loan = None
    for company in campaign.companies.values():
        if company.contract and company.contract.track:
            close_track(company, company.contract.track.battle, used_up=False)


def check_rows(rows: Sequence[Row]) -> None:
    for row in rows:
        fits = KINDS[row.kind] in KINDS_IN_A_FILE and row.audience == EVERYONE
        require(fits, f"the record {quote(f'{row.kind} {row.key}')}")


def check_campaign(campaign: Campaign) -> None:
    check_house_rules(campaign.depot.game)
    check_battle(campaign.depot)
    companies, holdings = campaign.companies, campaign.holdings
    require(all(key.isdigit() and len(key) == 6 for key in (*companies, *holdings)), "a key")
    require(list(campaign.records.table(CALENDAR)) in ([], [ONLY]), "the month")
    require(list(campaign.records.table(ADOPTED)) in ([], [ONLY]), "the list of prices")
    owners = Counter(holding.company for holding in holdings.values())
    is_whole = set(holdings) == set(campaign.depot.units) and owners.keys() <= set(companies)
    require(is_whole and max(owners.values(), default=0) <= MAX_UNITS, "the list of units")
    require(
        len(companies) <= MAX_COMPANIES
        and _are_distinct([each.player for each in companies.values()])
        and _are_distinct([fold(each.name) for each in companies.values()]),
        "the list of companies",
    )
    pages = len(campaign.ledgers)
    for key, company in companies.items():
        require(company.id == key and is_visible(company.player), quote(company.name))
        require(_adds_up(campaign, company), f"the ledger of {quote(company.name)}")
        require(_has_a_sound_roll(campaign, company), f"the roll of {quote(company.name)}")
        require(_has_sound_terms(campaign, company), f"the contract of {quote(company.name)}")
        pages -= len(page_keys(company))
    require(pages == 0, "a ledger")


def _are_distinct(things: Sequence[object]) -> bool:
    return len(set(things)) == len(things)


def _adds_up(campaign: Campaign, company: Company) -> bool:
    if company.entries > sum(len(page.entries) for page in campaign.ledgers.values()):
        return False
    if not all(key in campaign.ledgers for key in page_keys(company)):
        return False
    booked = entries(campaign, company)
    is_plain = all(is_visible(entry.reason) for entry in booked)
    return is_plain and (len(booked), sum(e.sp for e in booked)) == (company.entries, company.sp)


def _has_a_sound_roll(campaign: Campaign, company: Company) -> bool:
    assets, fatal = campaign.assets(company), campaign.depot.rules.warrior.fatal_wounds
    seats = [each.unit for each in company.warriors if each.unit is not None]
    claims = [asset.holding.claim for asset in assets if asset.holding.claim]
    return (
        len(company.warriors) <= MAX_WARRIORS
        and _are_distinct(seats)
        and {*seats} <= {asset.sheet.id for asset in assets}
        and _are_distinct([fold(each.name) for each in company.warriors])
        and _are_distinct([fold(each.name) for each in assets])
        and all(each.wounds < fatal for each in company.warriors)
        and all(claim.share <= claim.value for claim in claims)
    )


def _has_sound_terms(campaign: Campaign, company: Company) -> bool:
    return all(
        1 <= contract.steps.get(term, 0) <= len(table.percent)
        for contract in filter(None, (company.contract, company.offer))
        for term, table in campaign.figures.terms.items()
    )

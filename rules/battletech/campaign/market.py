"""Founding a company, and the units that it buys, sells and salvages."""

from collections.abc import Sequence

from rules.battletech.campaign.campaign import Asset, Campaign, rounded_up
from rules.battletech.campaign.ledger import book, spend
from rules.battletech.campaign.records import Account, Company
from rules.battletech.campaign.warriors import enroll
from rules.battletech.campaign.workshop import damage_of
from rules.battletech.design.designs import Design
from rules.names import check_name, exact
from rules.refusal import Refusal

MAX_COMPANIES = 50


def found(
    campaign: Campaign, name: str, designs: Sequence[Design], pilots: Sequence[str] = ()
) -> Company:
    """Its first units come with their crews, and the first of those are named pilots."""
    figures, player = campaign.figures, campaign.game.actor.player
    if own := campaign.company_of(player):
        raise Refusal(f"You have a company already, {own.name}", "a game master can disband it")
    if len(campaign.companies) >= MAX_COMPANIES:
        raise Refusal(f"A campaign has {MAX_COMPANIES} companies at most", "use another channel")
    if (value := sum(map(campaign.value, designs))) > figures.starting_bv:
        raise Refusal(
            f"Those units come to {value:,} BV, and a company starts with {figures.starting_bv:,}",
            "leave one out, and buy it later",
        )
    if len(pilots) > figures.starting_pilots:
        most = figures.starting_pilots
        raise Refusal(f"A company starts with {most} named pilots", "hire the others later")
    key = campaign.companies.next_key()
    company = campaign.companies[key] = Company(
        id=key,
        name=free_name(campaign, name),
        player=player,
        reputation=figures.starting_reputation,
    )
    book(campaign, company, Account.CAPITAL, figures.starting_sp, "Starting capital")
    crewed = sum(campaign.acquire(company, design).needs_crew for design in designs)
    callsigns = [each for each in figures.callsigns if not exact(each, pilots)]
    names = [*pilots, *callsigns][: figures.starting_pilots]
    for number in range(max(crewed, len(pilots))):
        enroll(campaign, company, names[number] if number < len(names) else None)
    return company


def free_name(campaign: Campaign, name: str) -> str:
    if taken := exact(name, [each.name for each in campaign.companies.values()]):
        raise Refusal(f"There is already a company called {taken}", "choose another name")
    return check_name(name)


def purchase_price(campaign: Campaign, design: Design) -> int:
    return rounded_up(campaign.value(design) * campaign.prices.purchase)


def sale_price(campaign: Campaign, design: Design) -> int:
    return rounded_up(campaign.value(design) * campaign.prices.sale)


def worth(campaign: Campaign, company: Company) -> int:
    """Its SP, and what its units would sell for once they were repaired."""
    owned = (each for each in campaign.assets(company) if not each.holding.claim)
    return company.sp + sum(sale_price(campaign, each.sheet.design) for each in owned)


def standings(campaign: Campaign) -> list[Company]:
    return sorted(
        campaign.companies.values(),
        key=lambda each: (-each.reputation, -each.victories, -worth(campaign, each)),
    )


def take_on(campaign: Campaign, company: Company, design: Design, name: str | None) -> Asset:
    """A new unit, with a warrior if the company has one to spare."""
    if name and (taken := exact(name, [each.name for each in campaign.assets(company)])):
        raise Refusal(f"{company.name} has a unit called {taken}", "choose another name")
    return _crewed(campaign, company, campaign.acquire(company, design, name))


def buy(campaign: Campaign, company: Company, design: Design, name: str | None) -> Asset:
    asset = take_on(campaign, company, design, name)
    price = purchase_price(campaign, design)
    spend(campaign, company, Account.PURCHASE, price, f"Buying {_titled(asset)}")
    return asset


def sell(campaign: Campaign, company: Company, asset: Asset, *, scrap: bool = False) -> None:
    asset.check_at_home()
    if scrap:
        book(campaign, company, Account.SALE, 0, f"Scrapping {_titled(asset)}")
    elif damage_of(campaign, asset.sheet):
        raise Refusal(f"{asset.name} is damaged", "repair it first, or add scrap:true for nothing")
    else:
        price = sale_price(campaign, asset.sheet.design)
        book(campaign, company, Account.SALE, price, f"Selling {_titled(asset)}")
    campaign.strike_off(asset)


def settle_claim(campaign: Campaign, company: Company, asset: Asset, *, keep: bool) -> None:
    claim = asset.holding.claim
    if claim is None:
        raise Refusal(f"{asset.name} is not salvage", "/company show lists what is")
    if keep:
        reason = f"The employer's share of the wreck of {_titled(asset)}"
        spend(campaign, company, Account.SALVAGE, claim.value - claim.share, reason)
        asset.holding.claim = None
        _crewed(campaign, company, asset)
    else:
        reason = f"Its share of the wreck of {_titled(asset)}"
        book(campaign, company, Account.SALVAGE, claim.share, reason)
        campaign.strike_off(asset)


def _crewed(campaign: Campaign, company: Company, asset: Asset) -> Asset:
    spare = next((each for each in company.warriors if each.unit is None), None)
    if spare and asset.needs_crew:
        spare.unit = asset.sheet.id
    return campaign.asset(asset.sheet.id)


def _titled(asset: Asset) -> str:
    design = asset.sheet.design.name
    return asset.name if asset.name == design else f"{asset.name} ({design})"

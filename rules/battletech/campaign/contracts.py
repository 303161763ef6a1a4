"""Contracts, from the offer to the last month, and what each month costs and pays."""

from math import ceil

from rules.battletech.campaign.campaign import Campaign, share
from rules.battletech.campaign.ledger import book
from rules.battletech.campaign.records import (
    CALENDAR,
    MAX_SCALE,
    Account,
    Calendar,
    Company,
    Contract,
)
from rules.battletech.campaign.steps import ContractEnded, ContractRolled
from rules.battletech.ruleset.campaign import Term
from rules.names import listed
from rules.records import ONLY
from rules.refusal import Refusal

_WHOLE = 100  # percent


def percent(campaign: Campaign, contract: Contract | None, term: Term) -> int:
    return campaign.figures.terms[term].percent[contract.steps[term] - 1] if contract else 0


def repairs_refunded(campaign: Campaign, contract: Contract | None) -> int:
    return min(percent(campaign, contract, Term.SUPPORT), _WHOLE)


def losses_refunded(campaign: Campaign, contract: Contract | None) -> int:
    return max(percent(campaign, contract, Term.SUPPORT) - _WHOLE, 0)


def is_exchange(campaign: Campaign, contract: Contract) -> bool:
    return contract.steps[Term.SALVAGE] == campaign.figures.terms[Term.SALVAGE].exchange


def largest_scale(campaign: Campaign, company: Company) -> int:
    return min(max(ceil(campaign.strength(company) / campaign.figures.bv_per_scale), 1), MAX_SCALE)


def seek(campaign: Campaign, company: Company, scale: int) -> Contract:
    """Roll the month's one offer."""
    if company.contract:
        raise Refusal(f"{company.name} is on contract", "serve it out, or /company quit")
    if company.offered_in == campaign.month:
        raise Refusal(f"{company.name} has had this month's offer", "wait for the next month")
    _check_scale(campaign, company, scale)
    types = campaign.figures.contracts
    kind = types.at(_roll(campaign, company, "type"), types.root[min(types.root)])
    steps = {}
    for term, table in campaign.figures.terms.items():
        step = table.steps.at(_roll(campaign, company, term), 0) + kind.shifts.get(term, 0)
        steps[term] = min(max(step, 1), len(table.percent))
    company.offer = Contract(type=kind.name, months=kind.months, scale=scale, steps=steps)
    company.offered_in = campaign.month
    return company.offer


def raises_left(campaign: Campaign, company: Company, offer: Contract) -> int:
    most = min(company.reputation, campaign.figures.raises_per_scale * offer.scale)
    return max(most - offer.raises, 0)


def bargaining_hindrance(
    campaign: Campaign, company: Company, raised: Term, given_up: Term | None
) -> Refusal | None:
    figures, offer = campaign.figures, _offer(company)
    if offer.steps[raised] == len(figures.terms[raised].percent):
        return Refusal(f"The {raised} term is at its best", "raise another")
    if given_up is None:
        spent = Refusal("Its reputation wins no more steps", "add give-up, to trade for one")
        return None if raises_left(campaign, company, offer) else spent
    if offer.trades >= figures.trades:
        return Refusal(f"A company may trade terms {figures.trades} times", "sign, or wait a month")
    if given_up is raised or offer.steps[given_up] <= figures.steps_traded:
        return Refusal(f"The {given_up} term cannot be given up for that", "give up another")
    return None


def bargain(campaign: Campaign, company: Company, raised: Term, given_up: Term | None) -> Contract:
    """Raise a term a step, by reputation or at the cost of another."""
    if refusal := bargaining_hindrance(campaign, company, raised, given_up):
        raise refusal
    offer = _offer(company)
    offer.steps[raised] += 1
    if given_up:
        offer.steps[given_up] -= campaign.figures.steps_traded
        offer.trades += 1
    else:
        offer.raises += 1
    return offer


def sign(campaign: Campaign, company: Company) -> Contract:
    """The journey may put it in debt, or a company in debt could never earn again."""
    contract = _offer(company)
    _check_scale(campaign, company, contract.scale)
    company.contract, company.offer = contract, None
    fare = campaign.prices.travel * contract.scale
    book(campaign, company, Account.TRAVEL, -fare, f"Travel to the contract ({contract.type})")
    if refund := share(fare, percent(campaign, contract, Term.TRANSPORT)):
        book(campaign, company, Account.TRAVEL, refund, "The employer's share of that")
    return contract


def break_contract(campaign: Campaign, company: Company) -> None:
    if company.contract is None:
        raise Refusal(f"{company.name} has no contract", "/company contract rolls an offer")
    if company.contract.track:
        raise Refusal(f"{company.name} is fighting a track", "finish that battle first")
    _end(campaign, company, company.contract, -campaign.figures.contract_broken)


def end_month(campaign: Campaign) -> None:
    """For every company at once."""
    away = {h.company for h in campaign.holdings.values() if h.loan and h.loan.committed}
    if fighting := [campaign.companies[key].name for key in sorted(away)]:
        raise Refusal(
            f"A battle is still being fought by {listed(fighting)}",
            "wait for its end, or call it off with /campaign recall",
        )
    for company in campaign.companies.values():
        _close_books(campaign, company)
        company.offer = None
        for warrior in company.warriors:
            warrior.healed = 0
    for holding in campaign.holdings.values():
        holding.in_shop = False
    campaign.records.table(CALENDAR)[ONLY] = Calendar(month=campaign.month + 1)


def _close_books(campaign: Campaign, company: Company) -> None:
    prices, contract = campaign.prices, company.contract
    book(campaign, company, Account.UPKEEP, -prices.upkeep * company.scale, "The month's upkeep")
    if contract is None:
        return
    rate = percent(campaign, contract, Term.PAY)
    pay = share(prices.base_pay * contract.scale, rate)
    book(campaign, company, Account.PAY, pay, f"The month's pay, at {rate}%")
    contract.served += 1
    if contract.served >= contract.months:
        is_won = 2 * contract.won >= contract.months
        _end(campaign, company, contract, campaign.figures.contract_won if is_won else 0)


def _end(campaign: Campaign, company: Company, contract: Contract, reputation: int) -> None:
    company.contract = None
    company.reputation += reputation
    campaign.report.add(ContractEnded(company.name, contract.won, contract.months, reputation))


def _offer(company: Company) -> Contract:
    if company.offer is None:
        raise Refusal(f"{company.name} has no offer", "/company contract rolls one")
    return company.offer


def _check_scale(campaign: Campaign, company: Company, scale: int) -> None:
    if scale > (largest := largest_scale(campaign, company)):
        raise Refusal(
            f"{company.name} has the units for scale {largest} at most",
            f"each point takes another {campaign.figures.bv_per_scale:,} BV",
        )


def _roll(campaign: Campaign, company: Company, what: str) -> int:
    roll = campaign.dice.roll("contract")
    campaign.report.add(ContractRolled(company.name, what, roll))
    return roll.total

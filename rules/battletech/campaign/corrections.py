"""What a game master may grant and correct. Each change is an entry in the company's ledger."""

from enum import StrEnum

from rules.battletech.campaign import market, warriors, workshop
from rules.battletech.campaign.campaign import Asset, Campaign
from rules.battletech.campaign.ledger import book, page_keys
from rules.battletech.campaign.records import Account, Company, Warrior
from rules.battletech.design.designs import Design
from rules.battletech.ruleset.campaign import Skill, Term
from rules.battletech.units.base import MAX_SKILL
from rules.names import check_name, exact
from rules.refusal import Refusal, quote

_MOST = 999


class Correction(StrEnum):
    NAME = "name"
    OWNER = "owner"
    REPUTATION = "reputation"
    VICTORIES = "victories"
    TRACK = "track"  # whether this month's is still to be fought
    PAY = "pay"
    SUPPORT = "support"
    TRANSPORT = "transport"
    SALVAGE = "salvage"
    GUNNERY = "gunnery"
    PILOTING = "piloting"
    WOUNDS = "wounds"
    RESTORE = "restore"
    REMOVE = "remove"


def grant(
    campaign: Campaign,
    company: Company,
    why: str,
    sp: int,
    design: Design | None,
    pilot: str | None,
) -> None:
    if not (sp or design or pilot):
        raise Refusal("There is nothing to grant", "give sp, design or pilot")
    gifts = [market.take_on(campaign, company, design, None).name] if design else []
    gifts += [warriors.enroll(campaign, company, pilot).name] if pilot else []
    reason = f"{why} ({' and '.join(gifts)} granted)" if gifts else why
    book(campaign, company, Account.GAME_MASTER, sp, reason)


def correct(
    campaign: Campaign, company: Company, what: Correction, value: str, of: str | None, why: str
) -> None:
    """`of` names the warrior whose skill or wounds it is."""
    match what:
        case Correction.GUNNERY | Correction.PILOTING | Correction.WOUNDS:
            if not of:
                raise Refusal(f"Say whose {what} to correct", "add warrior")
            warrior = warriors.find_warrior(company, of)
            _correct_warrior(campaign, warrior, what, value)
            done = f"{what} of {warrior.name} set to {value}"
        case Correction.RESTORE | Correction.REMOVE:
            asset = campaign.find_asset(company, value)
            _correct_unit(campaign, asset, what)
            done = f"{asset.name} {what}d"
        case Correction.OWNER:
            _hand_over(campaign, company, value.strip("<@!>"))
            done = "a new owner"
        case _:
            _correct_company(campaign, company, what, value)
            done = f"{what} set to {value}"
    book(campaign, company, Account.GAME_MASTER, 0, f"{why} ({done})")


def disband(campaign: Campaign, company: Company) -> None:
    for asset in campaign.assets(company):
        _check_not_fielded(asset)
        campaign.strike_off(asset)
    for key in page_keys(company):
        del campaign.ledgers[key]
    del campaign.companies[company.id]


def _correct_company(campaign: Campaign, company: Company, what: Correction, value: str) -> None:
    if what is Correction.NAME:
        is_its_own = exact(value, [company.name])
        company.name = check_name(value) if is_its_own else market.free_name(campaign, value)
    elif what is Correction.REPUTATION:
        company.reputation = _number(value, -_MOST, _MOST)
    elif what is Correction.VICTORIES:
        gained = _number(value, 0, _MOST) - company.victories
        company.victories += gained
        company.tracks = max(company.tracks, company.victories)
        if company.contract:
            company.contract.won = min(max(company.contract.won + gained, 0), _MOST)
    elif what is Correction.TRACK:
        if not (state := exact(value, ["due", "fought"])):
            raise Refusal(f"The month's track cannot be {quote(value)}", "give due or fought")
        if company.contract and company.contract.track:
            raise Refusal(f"{company.name} is fighting its track", "/campaign recall it first")
        company.fought_in = campaign.month if state == "fought" else 0
    elif contract := company.contract or company.offer:
        term = Term(what)
        contract.steps[term] = _number(value, 1, len(campaign.figures.terms[term].percent))
    else:
        raise Refusal(f"{company.name} has no contract or offer", "its owner must roll one first")


def _hand_over(campaign: Campaign, company: Company, player: str) -> None:
    if own := campaign.company_of(player):
        raise Refusal(f"That player has a company, {own.name}", "choose another")
    company.player = check_name(player)


def _correct_warrior(campaign: Campaign, warrior: Warrior, what: Correction, value: str) -> None:
    warriors.check_at_home(campaign, warrior)
    if what is Correction.WOUNDS:
        warrior.wounds = _number(value, 0, campaign.depot.rules.warrior.fatal_wounds - 1)
        return
    skill, level = Skill(what), _number(value, 0, MAX_SKILL)
    setattr(warrior, skill, level)
    warrior.trained[skill] = campaign.figures.training[skill].get(level, 0)


def _correct_unit(campaign: Campaign, asset: Asset, what: Correction) -> None:
    _check_not_fielded(asset)
    if what is Correction.REMOVE:
        campaign.strike_off(asset)
    else:
        asset.sheet.spent, asset.holding.in_shop = {}, False
        workshop.mend(campaign, asset.sheet)


def _check_not_fielded(asset: Asset) -> None:
    if asset.holding.loan:
        raise Refusal(f"{asset.name} is fielded in a battle", "/campaign recall it first")


def _number(typed: str, least: int, most: int) -> int:
    if typed.removeprefix("-").isdecimal() and least <= int(typed) <= most:
        return int(typed)
    raise Refusal(f"The value cannot be {quote(typed)}", f"give a number from {least} to {most}")

"""Hiring warriors, seating them and training them."""

from rules.battletech.campaign.campaign import Asset, Campaign, listable
from rules.battletech.campaign.ledger import spend
from rules.battletech.campaign.records import Account, Company, Warrior
from rules.battletech.campaign.steps import SkillGained
from rules.battletech.ruleset.campaign import Skill
from rules.battletech.units import Troops
from rules.names import exact, find, numbered
from rules.refusal import Refusal

MAX_WARRIORS = 24


def find_warrior(company: Company, typed: str) -> Warrior:
    return find(typed, {each.name: each for each in company.warriors}, "living warrior")


def has_room_for_a_pilot(campaign: Campaign, company: Company) -> bool:
    return sum(each.named for each in company.warriors) < campaign.figures.most_pilots


def enroll(campaign: Campaign, company: Company, name: str | None) -> Warrior:
    """A named pilot or, with no name, a crew. They take the first unit that has nobody."""
    name = name and listable(name)
    taken = [*(each.name for each in company.warriors), *company.fallen]
    if len(company.warriors) >= MAX_WARRIORS:
        raise Refusal(f"A company has {MAX_WARRIORS} warriors at most", "dismiss one first")
    if name and not has_room_for_a_pilot(campaign, company):
        most = campaign.figures.most_pilots
        raise Refusal(f"A company has {most} named pilots at most", "leave out name, for a crew")
    if name and (same := exact(name, taken)):
        state = "is dead" if same in company.fallen else "is in the company already"
        raise Refusal(f"{same} {state}", "choose another name")
    warrior = Warrior(name=name or numbered("Crew", taken), named=bool(name))
    vacant = (a for a in campaign.assets(company) if a.needs_crew and not a.holding.claim)
    warrior.unit = next((asset.sheet.id for asset in vacant), None)
    company.warriors.append(warrior)
    return warrior


def hire(campaign: Campaign, company: Company, name: str | None) -> Warrior:
    warrior = enroll(campaign, company, name)
    price = campaign.prices.pilot if warrior.named else campaign.prices.crew
    spend(campaign, company, Account.HIRING, price, f"Hiring {warrior.name}")
    return warrior


def dismiss(campaign: Campaign, company: Company, warrior: Warrior) -> None:
    check_at_home(campaign, warrior)
    company.warriors.remove(warrior)


def assign(campaign: Campaign, warrior: Warrior, asset: Asset) -> None:
    """Whoever had the unit takes the warrior's old one."""
    if isinstance(asset.sheet, Troops):
        raise Refusal(f"{asset.name} has troopers of its own", "choose another unit")
    asset.check_at_home()
    check_at_home(campaign, warrior)
    if asset.warrior:
        asset.warrior.unit = warrior.unit
    warrior.unit = asset.sheet.id


def is_away(campaign: Campaign, warrior: Warrior) -> bool:
    return bool(warrior.unit and campaign.holdings[warrior.unit].loan)


def check_at_home(campaign: Campaign, warrior: Warrior) -> None:
    if warrior.unit:
        campaign.asset(warrior.unit).check_at_home()


def to_next_level(campaign: Campaign, warrior: Warrior, skill: Skill) -> int | None:
    """The SP that it still takes, if there is a better level."""
    level, levels = getattr(warrior, skill), campaign.figures.training[skill]
    needed = min((sp for better, sp in levels.items() if better < level), default=None)
    return None if needed is None else needed - warrior.trained.get(skill, 0)


def training_allowed(company: Company, warrior: Warrior) -> int:
    return min(company.may_train, warrior.may_train)


def can_train(company: Company, warrior: Warrior) -> bool:
    return bool(warrior.may_train and (company.may_train or company.free_training))


def train(
    campaign: Campaign, company: Company, warrior: Warrior, skill: Skill, sp: int | None
) -> None:
    """With all that they may have, if no amount is given. The first to train gets the free SP."""
    check_at_home(campaign, warrior)
    if not warrior.named:
        raise Refusal(f"{warrior.name} is a crew, and only named pilots improve", "hire one")
    if not can_train(company, warrior):
        raise Refusal(f"{warrior.name} has no combat pay left to train on", "fight a track first")
    if to_next_level(campaign, warrior, skill) is None:
        raise Refusal(f"{warrior.name} has the best {skill} there is", "train the other skill")
    allowed = training_allowed(company, warrior)
    sp = min(allowed, max(company.sp, 0)) if sp is None else sp
    if sp > allowed:
        raise Refusal(f"{warrior.name} may have {allowed} SP from the last track", "give less")
    free = f", with {company.free_training} SP free" if company.free_training else ""
    spend(campaign, company, Account.TRAINING, sp, f"Training {warrior.name} in {skill}{free}")
    total = warrior.trained[skill] = warrior.trained.get(skill, 0) + sp + company.free_training
    warrior.may_train -= sp
    company.may_train, company.free_training = company.may_train - sp, 0
    reached = (level for level, cost in campaign.figures.training[skill].items() if cost <= total)
    if (level := min(reached, default=None)) is not None and level < getattr(warrior, skill):
        setattr(warrior, skill, level)
        campaign.report.add(SkillGained(company.name, warrior.name, skill, level))

"""A company, its contract and its bill in words, and the news of what happens to it."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from bot.base.markdown import checked, counted, escape, mention, rolled, sentence_case, signed
from bot.render.house_rules import HouseRuleWords, describe_house_rule
from bot.render.report import describe
from rules.battletech.campaign import contracts, steps, workshop
from rules.battletech.campaign.campaign import Asset, Campaign
from rules.battletech.campaign.fielding import is_due_a_track
from rules.battletech.campaign.records import Company, Contract, Entry, Warrior
from rules.battletech.campaign.workshop import DamageState, Job, Work
from rules.battletech.ruleset.campaign import Prices, Term
from rules.names import listed

_STATES = {
    DamageState.ARMOR: "armor damage",
    DamageState.STRUCTURE: "internal damage",
    DamageState.CRIPPLED: "crippled",
    DamageState.DESTROYED: "wrecked",
    DamageState.CASUALTIES: "casualties",
}


@describe.register
def _(_: steps.CompanyStep) -> str:
    """`news_lines` tells these, under the name of their company."""
    return ""


@describe_house_rule.register
def _(_: Prices) -> HouseRuleWords:
    return HouseRuleWords("Campaign", "in force once the file is given to `/campaign prices`")


def points(sp: int) -> str:
    return f"{sp:,} SP".replace("-", "−")


def entry_line(entry: Entry) -> str:
    amount = f"**{f'{entry.sp:+,}' if entry.sp else 0}** ".replace("-", "−")
    return f"{amount}{escape(entry.reason)}"


def ledger_lines(entries: Iterable[Entry]) -> list[str]:
    months = groupby(entries, lambda entry: entry.month)
    return [line for month, own in months for line in (f"*Month {month}*", *map(entry_line, own))]


def news_lines(happened: Iterable[steps.CompanyStep], *, headed: bool = True) -> list[str]:
    lines = []
    for company, own in groupby(sorted(happened, key=lambda s: s.company), lambda s: s.company):
        lines += [f"**{escape(company)}**"] if headed else []
        lines += map(_news, own)
    return lines


def _news(step: steps.CompanyStep) -> str:
    match step:
        case steps.Booked():
            return entry_line(step.entry)
        case steps.ContractRolled():
            return f"{sentence_case(step.what)}: {rolled(step.roll)}"
        case steps.ContractEnded():
            won = f"{step.won} of {counted(step.tracks, 'track')} won"
            return f"The contract is over, with {won}. Reputation {signed(step.reputation)}"
        case steps.CameHome():
            return f"Home: {escape(listed(step.units))}"
        case steps.NoTrack():
            why = "the battle was too short" if step.too_short else "this was not its track"
            return f"No pay or salvage, as {why}"
        case steps.UnitLost():
            return f"{escape(step.unit)} is {'captured' if step.captured else 'lost for good'}"
        case steps.WarriorDied():
            return f"{escape(step.warrior)} is dead"
        case steps.SalvageRolled():
            return checked(f"Salvage {escape(step.wreck)}", step.check, "recovered", "left behind")
    assert isinstance(step, steps.SkillGained)
    return f"{escape(step.warrior)} reaches {step.skill} {step.level}"


def term_words(campaign: Campaign, contract: Contract, term: Term) -> str:
    if term is Term.SUPPORT:
        losses = contracts.losses_refunded(campaign, contract)
        repairs = f"{contracts.repairs_refunded(campaign, contract)}% of repairs"
        return f"{repairs}, {losses}% of losses" if losses else repairs
    rate = f"{contracts.percent(campaign, contract, term)}%"
    is_exchange = term is Term.SALVAGE and contracts.is_exchange(campaign, contract)
    return f"{rate}, and no wreck is kept" if is_exchange else rate


def contract_lines(campaign: Campaign, contract: Contract) -> list[str]:
    terms = (
        f"{term.title()}: {term_words(campaign, contract, term)} (step {contract.steps[term]})"
        for term in Term
    )
    months = counted(contract.months, "month")
    return [f"**{escape(contract.type)}**, {months}, scale {contract.scale}", *terms]


def engagement(campaign: Campaign, company: Company) -> str:
    if (contract := company.contract) is None:
        return "An offer waits to be signed." if company.offer else "No contract."
    due = (
        "due" if is_due_a_track(campaign, company) else "under way" if contract.track else "fought"
    )
    progress = f"month {contract.served + 1} of {contract.months}, {contract.won} won"
    return f"{escape(contract.type)}, {progress}. This month's track is {due}."


def state(campaign: Campaign, asset: Asset) -> str:
    holding, damage = asset.holding, workshop.damage_of(campaign, asset.sheet)
    notes = {
        "salvage": holding.claim,
        "fielded": holding.loan,
        "under repair": holding.in_shop,
        _STATES[damage] if damage else "": damage,
        "short of ammunition": workshop.rearm_job(campaign, asset),
        "no warrior": asset.needs_crew and not holding.claim,
    }
    return ", ".join(filter(notes.get, notes)) or "ready"


def unit_line(campaign: Campaign, asset: Asset) -> str:
    value = campaign.value(asset.sheet.design)
    return f"**{escape(asset.name)}** · {value:,} BV · {state(campaign, asset)}"


def warrior_facts(campaign: Campaign, warrior: Warrior) -> str:
    wounds = [counted(warrior.wounds, "wound")] if warrior.wounds else []
    seat = campaign.depot.units[warrior.unit].name if warrior.unit else "no unit"
    return " · ".join([f"{warrior.gunnery}/{warrior.piloting}", *wounds, seat])


def warrior_line(campaign: Campaign, warrior: Warrior) -> str:
    name = f"**{escape(warrior.name)}**" if warrior.named else escape(warrior.name)
    return f"{name} · {escape(warrior_facts(campaign, warrior))}"


def company_lines(campaign: Campaign, company: Company) -> list[str]:
    fallen = [f"*Fallen: {escape(listed(company.fallen))}*"] if company.fallen else []
    return [
        f"Month {campaign.month} · reputation {company.reputation} · {mention(company.player)}",
        engagement(campaign, company),
        "",
        *(unit_line(campaign, asset) for asset in campaign.assets(company)),
        "",
        *(warrior_line(campaign, warrior) for warrior in company.warriors),
        *fallen,
    ]


def job_title(job: Job) -> str:
    return f"{job.work.title()} {job.subject.name}"


def job_details(job: Job) -> str:
    noun = "bin" if job.work is Work.REARM else "wound"
    what = _STATES[job.damage] if job.damage else counted(job.count, noun)
    after = " after support" if job.refund else ""
    return f"{points(job.cost)}{after}, {what}{', out this month' if job.takes_the_month else ''}"


def company_data(campaign: Campaign, company: Company) -> dict[str, Any]:
    assets = campaign.assets(company)
    return {
        "name": company.name,
        "sp": company.sp,
        "reputation": company.reputation,
        "month": campaign.month,
        "units": [each.name for each in assets if not each.holding.claim],
        "salvage": [each.name for each in assets if each.holding.claim],
        "fielded": [each.name for each in assets if each.holding.loan],
        "warriors": [
            each.model_dump(include={"name", "gunnery", "piloting", "wounds"})
            for each in company.warriors
        ],
    }

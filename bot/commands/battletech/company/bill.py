"""Repairs, ammunition and healing: one at a time, or the whole bill at once."""

from typing import Annotated

from bot.base.controls import MAX_CHOICES, Choice
from bot.base.markdown import counted, escape
from bot.base.reply import Reply
from bot.commands.battletech.company.common import (
    HOME,
    OneUnit,
    OneWarrior,
    deed,
    group,
    own,
    screen,
)
from bot.commands.shared.panel import call
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech import companies as words
from rules.battletech.campaign import warriors, workshop
from rules.battletech.campaign.campaign import Campaign
from rules.battletech.campaign.records import Company
from rules.battletech.campaign.workshop import Job
from rules.names import split_list
from rules.refusal import Refusal


class BillOptions(Options):
    pay: Annotated[bool, Option("Pay for what the bill ticks")] = False

    @property
    def only_looks(self) -> bool:
        return not self.pay


class TickOptions(Options):
    jobs: Annotated[str | None, Option("Those that are ticked", max_length=2000)] = None


class PayOptions(TickOptions):
    sp: Annotated[int, Option("What the screen said that they cost", 0, 10**12)]


@group.command("bill", lookup_if="only_looks")
async def bill(context: Context, options: BillOptions) -> Reply:
    """See all the repairs, ammunition and healing that are due, and pay for them at once."""
    campaign, company = await own(context)
    advised = workshop.advised(campaign, company, _jobs(campaign, company).values())
    return _pay(campaign, company, advised) if options.pay else _screen(campaign, company, advised)


@group.button("tick", lookup=True)
async def tick(context: Context, options: TickOptions) -> Reply:
    campaign, company = await own(context)
    return _screen(campaign, company, _ticked(campaign, company, options))


@group.button("pay")
async def pay(context: Context, options: PayOptions) -> Reply:
    campaign, company = await own(context)
    jobs = _ticked(campaign, company, options)
    if sum(job.cost for job in jobs) != options.sp:
        raise Refusal("The bill has changed since that screen", "look at it again")
    return _pay(campaign, company, jobs)


def _jobs(campaign: Campaign, company: Company) -> dict[str, Job]:
    """As many as a menu holds, by their titles. The rest follow once those are done."""
    return {words.job_title(job): job for job in workshop.bill(campaign, company)[:MAX_CHOICES]}


def _ticked(campaign: Campaign, company: Company, options: TickOptions) -> list[Job]:
    ticked = split_list(options.jobs)
    return [job for title, job in _jobs(campaign, company).items() if title in ticked]


def _screen(campaign: Campaign, company: Company, ticked: list[Job]) -> Reply:
    jobs, total = _jobs(campaign, company), sum(job.cost for job in ticked)
    lines = [
        f"{'☑' if job in ticked else '☐'} {escape(title)}: {words.job_details(job)}"
        for title, job in jobs.items()
    ]
    upkeep = words.points(campaign.prices.upkeep * company.scale)
    left = f"That leaves {words.points(company.sp - total)}, and the month's upkeep is {upkeep}."
    panel = screen(campaign, company, "The bill", *lines, left if jobs else "Nothing is due.")
    choices = (
        Choice(
            label=title,
            description=words.job_details(job),
            options={"jobs": title},
            chosen=job in ticked,
        )
        for title, job in jobs.items()
    )
    panel.menu("Work to pay for", call("company tick"), choices, many=True)
    titles = [words.job_title(job) for job in ticked]
    if ticked and total <= company.sp:
        paying = call("company pay", jobs=", ".join(titles), sp=total)
        panel.button(f"Pay {words.points(total)}", paying, primary=True)
    panel.back_button(HOME)
    return panel.reply(bill={title: job.cost for title, job in jobs.items()}, ticked=titles)


def _pay(campaign: Campaign, company: Company, jobs: list[Job]) -> Reply:
    if not jobs:
        raise Refusal("Nothing on the bill is ticked", "/company bill shows it")
    for job in jobs:
        workshop.carry_out(campaign, company, job)
    out = (f"{escape(j.subject.name)} is out until next month." for j in jobs if j.takes_the_month)
    return deed(campaign, company, f"pays for {counted(len(jobs), 'job')}", *out)


@group.command("repair")
async def repair(context: Context, options: OneUnit) -> Reply:
    """Repair a unit. More than armor takes the rest of the month."""
    campaign, company = await own(context)
    asset = campaign.find_asset(company, options.unit)
    asset.check_at_home()
    if (job := workshop.repair_job(campaign, company, asset)) is None:
        raise Refusal(f"{asset.name} is not damaged", "/company bill shows what is due")
    return _pay(campaign, company, [job])


@group.command("rearm")
async def rearm(context: Context, options: OneUnit) -> Reply:
    """Refill a unit's bins."""
    campaign, company = await own(context)
    asset = campaign.find_asset(company, options.unit)
    asset.check_at_home()
    if (job := workshop.rearm_job(campaign, asset)) is None:
        raise Refusal(f"{asset.name} has all its ammunition", "/company bill shows what is due")
    return _pay(campaign, company, [job])


@group.command("heal")
async def heal(context: Context, options: OneWarrior) -> Reply:
    """Heal a warrior's wounds, two a month at most."""
    campaign, company = await own(context)
    warrior = warriors.find_warrior(company, options.warrior)
    warriors.check_at_home(campaign, warrior)
    if (job := workshop.heal_job(campaign, warrior)) is None:
        state = "can heal no more this month" if warrior.wounds else "is not wounded"
        raise Refusal(f"{warrior.name} {state}", "/company bill shows what is due")
    return _pay(campaign, company, [job])

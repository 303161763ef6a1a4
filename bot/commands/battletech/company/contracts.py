"""Contracts: rolling an offer, bargaining, signing and quitting."""

from itertools import permutations
from typing import Annotated

from bot.base.controls import Choice
from bot.base.reply import Reply
from bot.commands.battletech.company.common import HOME, deed, group, own, screen
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech import companies as words
from rules.battletech.campaign import contracts
from rules.battletech.campaign.campaign import Campaign
from rules.battletech.campaign.records import MAX_SCALE, Company
from rules.battletech.ruleset.campaign import Term
from rules.teams.ending import confirm

_TERMS = call("company terms")


class ContractOptions(Options):
    scale: Annotated[int, Option("Multiplies its BV, pay and costs", 1, MAX_SCALE)] = 1


class BargainOptions(Options):
    term: Annotated[Term, Option("The term to raise by a step")]
    give_up: Annotated[Term | None, Option("Trade two steps of this, and use no reputation")] = None


@group.command("contract")
async def contract(context: Context, options: ContractOptions) -> Reply:
    """Roll this month's offer of a contract."""
    campaign, company = await own(context)
    offer = contracts.seek(campaign, company, options.scale)
    lines = [*words.contract_lines(campaign, offer), "`/company bargain`, then `/company sign`."]
    return deed(campaign, company, "is offered a contract", "", *lines)


@group.command("bargain")
async def bargain(context: Context, options: BargainOptions) -> Reply:
    """Raise a term of your offer, by reputation or by giving up another."""
    campaign, company = await own(context)
    offer = contracts.bargain(campaign, company, options.term, options.give_up)
    lines = words.contract_lines(campaign, offer)
    return deed(campaign, company, f"bargains for better {options.term}", *lines)


@group.command("sign")
async def sign(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Take the contract that you were offered, and pay for the journey."""
    campaign, company = await own(context)
    signed = contracts.sign(campaign, company)
    return deed(campaign, company, "signs a contract", *words.contract_lines(campaign, signed))


@group.command("quit")
async def quit_contract(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Break your contract, at a cost in reputation."""
    campaign, company = await own(context)
    contracts.break_contract(campaign, company)
    lost = campaign.figures.contract_broken
    confirm(context.game, f"break the contract, and lose {lost} reputation")
    return deed(campaign, company, "breaks its contract")


@group.button("terms", lookup=True)
async def terms(context: Context, options: Options) -> Reply:  # noqa: ARG001
    campaign, company = await own(context)
    panel = screen(campaign, company, "Contract", words.engagement(campaign, company), back=_TERMS)
    if shown := company.contract or company.offer:
        panel.lines += words.contract_lines(campaign, shown)
    if company.offer:
        panel.menu("Bargain", call("company bargain"), _bargains(campaign, company))
        panel.button("Sign", call("company sign"), primary=True)
    elif company.contract and not company.contract.track:
        panel.button("Break the contract", call("company quit"))
    elif not company.contract:
        _offer_roll(panel, campaign, company)
    panel.back_button(HOME)
    return panel.reply()


def _offer_roll(panel: Panel, campaign: Campaign, company: Company) -> None:
    if company.offered_in == campaign.month:
        panel.lines.append("The next offer comes next month.")
        return
    for scale in range(1, contracts.largest_scale(campaign, company) + 1):
        label = f"Roll an offer at scale {scale}"
        panel.button(label, call("company contract", scale=scale), primary=True)


def _bargains(campaign: Campaign, company: Company) -> list[Choice]:
    deals = [*((term, None) for term in Term), *permutations(Term, 2)]
    return [
        Choice(
            label=f"Better {raised}, {f'worse {given_up}' if given_up else 'by reputation'}",
            options=call("", term=raised, give_up=given_up).options,
        )
        for raised, given_up in deals
        if not contracts.bargaining_hindrance(campaign, company, raised, given_up)
    ]

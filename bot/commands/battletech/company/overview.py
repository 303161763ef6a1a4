"""A company's first screen, its units' screens, its ledger and the standings."""

from bot.base.controls import Blank, Choice
from bot.base.markdown import counted, escape, mention
from bot.base.reply import File, Message, Reply
from bot.commands.battletech.company.common import (
    HOME,
    AnyCompany,
    OneUnit,
    campaign_group,
    group,
    opened,
    own,
    screen,
)
from bot.commands.battletech.company.market import founding_screen
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context
from bot.core.options import Options
from bot.render.battletech import companies as words
from bot.render.battletech.sheet.view import sheet_view
from rules.battletech.campaign import ledger, market, workshop
from rules.battletech.campaign.campaign import Asset, Campaign
from rules.battletech.campaign.records import Company
from rules.names import listed
from rules.teams.masters import is_master, masters
from rules.teams.sides import is_setting_up

_LATEST = 15  # entries of a ledger


@group.command("show", lookup=True)
async def show(context: Context, options: AnyCompany) -> Reply:
    """Open your company's panel, or look at another."""
    campaign = await opened(context)
    if not (options.company or campaign.company_of(context.caller.player)):
        return founding_screen(campaign).reply()
    company = campaign.find_company(options.company)
    panel = screen(campaign, company, company.name, *words.company_lines(campaign, company))
    if company.player == context.caller.player:
        _offer_own(panel, campaign, company)
    panel.button("Ledger", call("company ledger", company=company.name))
    panel.button("Standings", call("campaign standings"))
    return panel.reply(**words.company_data(campaign, company))


def _offer_own(panel: Panel, campaign: Campaign, company: Company) -> None:
    assets = campaign.assets(company)
    units = (
        Choice(label=a.name, description=words.state(campaign, a), options={"unit": a.name})
        for a in assets
    )
    panel.menu("A unit", call("company unit"), units)
    warriors = (
        Choice(
            label=each.name,
            description=words.warrior_facts(campaign, each),
            options={"warrior": each.name},
        )
        for each in company.warriors
    )
    panel.menu("A warrior", call("company warrior"), warriors)
    if workshop.bill(campaign, company):
        panel.button("Bill", call("company bill"), primary=True)
    if is_setting_up(campaign.game) and campaign.game.actor.team:
        panel.button("Field units", call("company lineup"), primary=True)
    if any(a.holding.loan and not a.holding.loan.committed for a in assets):
        panel.button("Recall", call("company recall"))
    panel.button("Contract", call("company terms"), primary=company.contract is None)
    panel.button("Buy", call("company shop"))
    name = Blank(option="name", label="A named pilot, or blank for a crew", required=False)
    panel.button("Hire", call("company hire"), once=True, form=[name])


@group.button("unit", lookup=True)
async def unit_screen(context: Context, options: OneUnit) -> Reply:
    campaign, company = await own(context)
    asset = campaign.find_asset(company, options.unit)
    panel = screen(campaign, company, asset.sheet.design.name, words.unit_line(campaign, asset))
    sheet = asset.sheet
    if warrior := asset.warrior:
        panel.lines.append(words.warrior_line(campaign, warrior))
        crewed = {"gunnery", "piloting", "wounds"} & type(sheet).model_fields.keys()
        sheet = sheet.model_copy(update=warrior.model_dump(include=crewed))
    panel.picture(sheet_view(campaign.depot, sheet), "sheet.png")
    if not asset.holding.loan:
        _offer_disposal(panel, campaign, company, asset)
    panel.back_button(HOME)
    return panel.reply()


def _offer_disposal(panel: Panel, campaign: Campaign, company: Company, asset: Asset) -> None:
    if claim := asset.holding.claim:
        price = claim.value - claim.share
        if job := workshop.repair_job(campaign, company, asset):
            panel.lines.append(f"Its repair would cost {words.points(job.cost)}.")
        if price <= company.sp:
            keep = call("company salvage", unit=asset.name, keep=True)
            panel.button(f"Keep for {words.points(price)}", keep)
        take = call("company salvage", unit=asset.name, keep=False)
        panel.button(f"Take {words.points(claim.share)}", take)
    elif workshop.damage_of(campaign, asset.sheet):
        panel.button("Bill", call("company bill"), primary=True)
        panel.button("Scrap for nothing", call("company sell", unit=asset.name, scrap=True))
    else:
        price = market.sale_price(campaign, asset.sheet.design)
        panel.button(f"Sell for {words.points(price)}", call("company sell", unit=asset.name))


@group.command("ledger", lookup=True)
async def show_ledger(context: Context, options: AnyCompany) -> Reply:
    """Show the latest entries of a ledger, with all of it as CSV."""
    campaign = await opened(context)
    company = campaign.find_company(options.company)
    entries = ledger.entries(campaign, company)
    message = Message(
        headline=f"The ledger of {escape(company.name)} · {words.points(company.sp)}",
        lines=words.ledger_lines(entries[-_LATEST:]),
        files=[File(name="ledger.csv", content=ledger.as_csv(campaign, company))],
    )
    latest = [each.model_dump(mode="json") for each in entries[-_LATEST:]]
    return Reply(private=message, data={"sp": company.sp, "entries": latest})


@campaign_group.command("standings", lookup=True)
async def standings(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Rank the companies by reputation, then victories, then worth."""
    game, campaign = context.game, await opened(context)
    ranked = market.standings(campaign)
    lines = [
        f"{place}. **{escape(each.name)}** · reputation {each.reputation}"
        f" · won {each.victories} of {each.tracks} · {words.points(market.worth(campaign, each))}"
        for place, each in enumerate(ranked, 1)
    ]
    named = listed([mention(player) for player in masters(game)]) or "none is named"
    headline = f"Month {campaign.month} · {counted(len(ranked), 'company', 'companies')}"
    panel = Panel(game, headline, *lines, f"Game master: {named}")
    choices = (Choice(label=each.name, options={"company": each.name}) for each in ranked)
    panel.menu("A company", HOME, choices)
    panel.button("Your company", HOME)
    if is_master(game, manages=context.caller.manages):
        panel.button("Game master", call("campaign desk"))
    return panel.reply(month=campaign.month, standings=[each.name for each in ranked])

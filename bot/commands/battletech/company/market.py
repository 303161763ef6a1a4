"""Founding a company, buying, selling and salvage."""

from typing import Annotated

from bot.base.controls import Blank, Call, Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.battletech.company.common import HOME, OneUnit, deed, group, opened, own, screen
from bot.commands.battletech.library import library
from bot.commands.battletech.options import as_list
from bot.commands.battletech.shelves import shelves
from bot.commands.battletech.unit.roster import offer_designs
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech import companies as words
from rules.battletech.campaign import market
from rules.battletech.campaign.campaign import MAX_UNITS, Campaign
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Design
from rules.names import MAX_NAME_LENGTH, find, listed, split_list
from rules.refusal import Refusal

_LONGEST_LIST = 600

Shelf = Annotated[str | None, Option("The part of the catalog to offer")]
Units = Annotated[
    str | None,
    Option("Its first units, as a list", suggest=as_list(offer_designs), max_length=_LONGEST_LIST),
]


class CreateOptions(Options):
    name: Annotated[str, Option("What to call it", max_length=MAX_NAME_LENGTH)]
    units: Units = None
    pilots: Annotated[str | None, Option("The names of its first two pilots")] = None


class FoundingOptions(Options):
    units: Units = None
    shelf: Shelf = None


class BuyOptions(Options):
    design: Annotated[str, Option("A design, like Locust LCT-1V", suggest=offer_designs)]
    name: Annotated[str | None, Option("What to call it", max_length=MAX_NAME_LENGTH)] = None


class ShopOptions(Options):
    design: Annotated[str | None, Option("The design that is picked")] = None
    shelf: Shelf = None


class SellOptions(OneUnit):
    scrap: Annotated[bool, Option("Be rid of it for nothing, damaged or not")] = False


class SalvageOptions(OneUnit):
    keep: Annotated[bool, Option("Pay the employer's share; or else take your own")]


@group.command("create")
async def create(context: Context, options: CreateOptions) -> Reply:
    """Found your company in this channel's campaign."""
    campaign, names = await opened(context), split_list(options.units)
    if len(names) > MAX_UNITS:
        raise Refusal(f"A company has {MAX_UNITS} units at most", "leave some out")
    designs = [await library.find(name) for name in names]
    company = market.found(campaign, options.name, designs, split_list(options.pilots))
    crews = (words.warrior_line(campaign, each) for each in company.warriors)
    return deed(campaign, company, "is founded", *crews)


@group.button("founding", lookup=True)
async def founding(context: Context, options: FoundingOptions) -> Reply:
    return founding_screen(await opened(context), options.shelf, options.units).reply()


def founding_screen(
    campaign: Campaign, shelf: str | None = None, units: str | None = None
) -> Panel:
    picked, most = split_list(units), campaign.figures.starting_bv
    left = most - sum(campaign.value(catalog()[name]) for name in picked)
    lines = [f"Pick its first units. {left:,} of {most:,} BV is left.", escape(listed(picked))]
    panel = Panel(campaign.game, "Found a company", *filter(None, lines), back=HOME)
    again = call("company founding", shelf=shelf, units=units)
    choices = (
        Choice(label=name, description=f"{value:,} BV", options={"units": more})
        for name, design in _offer_shelves(panel, again, shelf).items()
        if (value := campaign.value(design)) <= left and len(picked) < MAX_UNITS
        if len(more := ", ".join([*picked, name])) <= _LONGEST_LIST
    )
    panel.menu("Pick from the catalog", again, choices)
    form = [
        Blank(option="name", label="The company's name"),
        Blank(option="pilots", label="Two pilots", hint="Morgan, Patrick", required=False),
    ]
    panel.button("Found it", call("company create", units=units), primary=True, form=form)
    if picked:
        panel.button("Clear", HOME)
    panel.button("Standings", call("campaign standings"))
    return panel


@group.command("buy")
async def buy(context: Context, options: BuyOptions) -> Reply:
    """Buy a unit, for its Battle Value."""
    campaign, company = await own(context)
    asset = market.buy(campaign, company, await library.find(options.design), options.name)
    notes = ["It needs a warrior: `/company hire` finds one."] if asset.needs_crew else []
    return deed(campaign, company, f"buys {asset.name}", *notes)


@group.button("shop", lookup=True)
async def shop(context: Context, options: ShopOptions) -> Reply:
    campaign, company = await own(context)
    panel = screen(campaign, company, "Buy a unit", "The menu has those that you can afford.")
    designs = _offer_shelves(panel, call("company shop"), options.shelf)
    prices = {name: market.purchase_price(campaign, design) for name, design in designs.items()}
    choices = (
        Choice(
            label=name,
            description=words.points(price),
            options={"design": name},
            chosen=name == options.design,
        )
        for name, price in prices.items()
        if price <= company.sp
    )
    panel.menu("Pick from the catalog", call("company shop", shelf=options.shelf), choices)
    if options.design:
        label = f"Buy for {words.points(prices[options.design])}"
        panel.button(label, call("company buy", design=options.design), primary=True, once=True)
    panel.back_button(HOME)
    return panel.reply()


def _offer_shelves(panel: Panel, again: Call, typed: str | None) -> dict[str, Design]:
    """Returns the one that is open."""
    shelf = find(typed or next(iter(shelves())), list(shelves()), "kind")
    names = (Choice(label=n, options={"shelf": n}, chosen=n == shelf) for n in shelves())
    panel.menu("Kind", again, names)
    return shelves()[shelf]


@group.command("sell")
async def sell(context: Context, options: SellOptions) -> Reply:
    """Sell an undamaged unit, for half its Battle Value."""
    campaign, company = await own(context)
    asset = campaign.find_asset(company, options.unit)
    market.sell(campaign, company, asset, scrap=options.scrap)
    return deed(campaign, company, f"{'scraps' if options.scrap else 'sells'} {asset.name}")


@group.command("salvage")
async def salvage(context: Context, options: SalvageOptions) -> Reply:
    """Keep a wreck that you have recovered, or take your share of its value."""
    campaign, company = await own(context)
    asset = campaign.find_asset(company, options.unit)
    market.settle_claim(campaign, company, asset, keep=options.keep)
    return deed(campaign, company, f"{'keeps' if options.keep else 'gives up'} {asset.name}")

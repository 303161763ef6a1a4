"""What the commands of a campaign share: its groups, options and replies."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any

from bot.base.controls import Button, Call
from bot.base.markdown import escape
from bot.base.reply import Message, Reply
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Suggest
from bot.render.battletech import companies as words
from rules.audience import BYSTANDER
from rules.battletech.campaign.campaign import Campaign
from rules.battletech.campaign.homecoming import notice_returns
from rules.battletech.campaign.records import Company
from rules.battletech.campaign.steps import CompanyStep
from rules.game import Game
from rules.names import matching
from rules.teams.masters import check_master

group = Group("company", "Your company, between battles", in_game=False)
campaign_group = Group("campaign", "The standings, and what a game master does", in_game=False)

HOME = call("company show")


def offer(names: Callable[[Campaign, Company], Iterable[str]]) -> Suggest:
    """From the company that the command names, or else the player's own."""

    def suggest(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
        campaign = Campaign(game)
        return matching(start, names(campaign, campaign.find_company(typed.get("company"))))

    return suggest


def _companies(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, (each.name for each in Campaign(game).companies.values()))


UNITS = offer(lambda campaign, company: (each.name for each in campaign.assets(company)))
WARRIORS = offer(lambda _, company: (each.name for each in company.warriors))
A_COMPANY = Option("A company", suggest=_companies, of_campaign=True)

UnitName = Annotated[str, Option("One of your company's units", suggest=UNITS, of_campaign=True)]
WarriorName = Annotated[str, Option("One of your warriors", suggest=WARRIORS, of_campaign=True)]


class OneUnit(Options):
    unit: UnitName


class OneWarrior(Options):
    warrior: WarriorName


class AnyCompany(Options):
    company: Annotated[str | None, A_COMPANY] = None


async def opened(context: Context) -> Campaign:
    """With every unit at home that is no longer in the battle that it was sent to."""
    campaign = Campaign(context.game)
    away = {each.loan.battle for each in campaign.holdings.values() if each.loan}
    notice_returns(campaign, {battle: await context.records_of(battle) for battle in away})
    return campaign


async def own(context: Context) -> tuple[Campaign, Company]:
    campaign = await opened(context)
    return campaign, campaign.own_company()


async def as_master(context: Context, to: str) -> Campaign:
    check_master(context.game, to, manages=context.caller.manages)
    return await opened(context)


def news(game: Game, *, headed: bool = True) -> list[str]:
    return words.news_lines(game.report.steps(CompanyStep, BYSTANDER), headed=headed)


def company_button() -> Button:
    return Button(label="Your company", **dict(HOME))


def deed(campaign: Campaign, company: Company, did: str, *lines: str) -> Reply:
    """All that a company does is done in the open. `did` follows its name, and is plain text."""
    message = Message(
        headline=escape(f"{company.name} {did}"),
        lines=[*news(campaign.game, headed=False), *lines, f"It has {words.points(company.sp)}."],
        buttons=[company_button()],
    )
    return Reply(message, data=words.company_data(campaign, company))


def screen(
    campaign: Campaign, company: Company, title: str, *lines: str, back: Call = HOME
) -> Panel:
    """An order that is given on it leads back to the company's first screen, by default."""
    headline = f"{escape(title)} · {words.points(company.sp)}"
    return Panel(campaign.game, headline, *lines, back=back)

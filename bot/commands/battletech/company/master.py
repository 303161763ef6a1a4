"""What a game master does, all of it in the open."""

from typing import Annotated

from bot.base.controls import Blank, Choice
from bot.base.markdown import escape, mention
from bot.base.reply import Message, Reply
from bot.commands.battletech.company.common import (
    A_COMPANY,
    WARRIORS,
    AnyCompany,
    as_master,
    campaign_group,
    company_button,
    deed,
    news,
)
from bot.commands.battletech.library import library
from bot.commands.battletech.unit.roster import offer_designs
from bot.commands.shared.panel import Panel, call
from bot.commands.shared.replies import public_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from rules.battletech.campaign import contracts, corrections, homecoming
from rules.battletech.campaign.corrections import Correction
from rules.battletech.campaign.records import Company
from rules.names import MAX_NAME_LENGTH, check_name, is_visible
from rules.refusal import Refusal
from rules.teams import masters
from rules.teams.ending import confirm

_MOST_GRANTED = 1_000_000
_WHY = Blank(option="why", label="Why, for the ledger")


def _one_line(text: str) -> str:
    if not is_visible(text):
        raise Refusal("That text cannot go in a ledger", "use one line of visible characters")
    return text


class MasterOptions(Options):
    player: Annotated[str | None, Option("Who, as an @mention; or else you")] = None
    remove: Annotated[bool, Option("They are one no longer")] = False


class OneCompany(Options):
    company: Annotated[str, A_COMPANY]


class Explained(OneCompany):
    why: Annotated[str, Option("The reason, for the ledger")]

    @property
    def reason(self) -> str:
        return _one_line(self.why)


class GrantOptions(Explained):
    sp: Annotated[
        int, Option("Support points; less than 0 takes", -_MOST_GRANTED, _MOST_GRANTED)
    ] = 0
    design: Annotated[str | None, Option("A unit of this design", suggest=offer_designs)] = None
    pilot: Annotated[str | None, Option("A pilot of this name", max_length=MAX_NAME_LENGTH)] = None


class CorrectOptions(Explained):
    what: Annotated[Correction, Option("What to correct")]
    value: Annotated[str, Option("Its new value, a term's step, or the unit to restore or remove")]
    warrior: Annotated[
        str | None, Option("Whose skill or wounds", suggest=WARRIORS, of_campaign=True)
    ] = None


@campaign_group.command("master")
async def master(context: Context, options: MasterOptions) -> Reply:
    """Name a game master for this channel's campaign."""
    await as_master(context, "name a game master")
    player = check_name(options.player.strip("<@!>")) if options.player else context.caller.player
    (masters.remove if options.remove else masters.appoint)(context.game, player)
    now = "no longer" if options.remove else "now"
    return public_reply(f"{mention(player)} is {now} a game master")


@campaign_group.command("month")
async def month(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """End the month: every company pays its upkeep and draws its pay."""
    campaign = await as_master(context, "end the month")
    ended = campaign.month
    contracts.end_month(campaign)
    confirm(context.game, f"end month {ended} for every company")
    headline = f"Month {ended} ends"
    message = Message(headline=headline, lines=news(context.game), buttons=[company_button()])
    return Reply(message, data={"month": campaign.month})


@campaign_group.command("grant")
async def grant(context: Context, options: GrantOptions) -> Reply:
    """Give a company support points, a unit or a pilot."""
    campaign = await as_master(context, "grant anything")
    company = campaign.find_company(options.company)
    design = await library.find(options.design) if options.design else None
    corrections.grant(campaign, company, options.reason, options.sp, design, options.pilot)
    return deed(campaign, company, "has a grant", _signature(context))


@campaign_group.command("correct")
async def correct(context: Context, options: CorrectOptions) -> Reply:
    """Correct a company, its contract, a warrior or a unit."""
    campaign = await as_master(context, "correct a company")
    company = campaign.find_company(options.company)
    what, value = options.what, _one_line(options.value)
    corrections.correct(campaign, company, what, value, options.warrior, options.reason)
    return deed(campaign, company, "is corrected", _signature(context))


def _signature(context: Context) -> str:
    return f"By {mention(context.caller.player)}, as game master."


@campaign_group.command("recall")
async def recall(context: Context, options: OneCompany) -> Reply:
    """Call off a company's battles. All in them come home as they stand, unpaid."""
    campaign = await as_master(context, "call a battle off")
    company = campaign.find_company(options.company)
    if not (battles := sorted(homecoming.battles_of(campaign, company))):
        raise Refusal(f"{company.name} is in no battle", "/company show lists its units")
    for battle in battles:
        homecoming.call_off(campaign, battle, await context.records_of(battle))
    confirm(context.game, f"call off the battles of {company.name}, for every company in them")
    return public_reply(
        f"The battles of {escape(company.name)} are called off", *news(context.game)
    )


@campaign_group.command("disband")
async def disband(context: Context, options: OneCompany) -> Reply:
    """Delete a company with its ledger, for good."""
    campaign = await as_master(context, "disband a company")
    company = campaign.find_company(options.company)
    corrections.disband(campaign, company)
    confirm(context.game, f"disband {company.name} for good")
    return public_reply(f"{escape(company.name)} is disbanded", _signature(context))


@campaign_group.button("desk", lookup=True)
async def desk(context: Context, options: AnyCompany) -> Reply:
    campaign = await as_master(context, "run the campaign")
    here = call("campaign desk", company=options.company)
    panel = Panel(context.game, f"Game master · month {campaign.month}", back=here)
    choices = (
        Choice(label=c.name, options={"company": c.name}, chosen=c.name == options.company)
        for c in campaign.companies.values()
    )
    panel.menu("A company", here, choices)
    if options.company:
        company = campaign.find_company(options.company)
        _offer_corrections(panel, company, is_away=bool(homecoming.battles_of(campaign, company)))
    panel.button("End the month", call("campaign month"), primary=True)
    who = Blank(option="player", label="Their user id, or blank for you", required=False)
    panel.button("Name a game master", call("campaign master"), form=[who])
    for label, kind in (("Prices", "house rules"), ("Import", "campaign")):
        upload = Blank(option="file", label=f"A {kind} file", is_file=True)
        panel.button(label, call(f"campaign {label.lower()}"), form=[upload])
    panel.button("Export", call("campaign export"))
    panel.back_button(call("campaign standings"))
    return panel.reply()


def _offer_corrections(panel: Panel, company: Company, *, is_away: bool) -> None:
    gifts = {"sp": "Support points", "design": "A unit's design", "pilot": "A pilot's name"}
    form = [_WHY, *(Blank(option=o, label=label, required=False) for o, label in gifts.items())]
    panel.button("Grant", call("campaign grant", company=company.name), once=True, form=form)
    form = [
        Blank(option="what", label="What", hint="reputation, gunnery, wounds, pay, restore…"),
        Blank(option="value", label="Its new value, or the unit"),
        Blank(option="warrior", label="Whose skill or wounds", required=False),
        _WHY,
    ]
    panel.button("Correct", call("campaign correct", company=company.name), form=form)
    if is_away:
        panel.button("Call off its battles", call("campaign recall", company=company.name))
    else:
        panel.button("Disband", call("campaign disband", company=company.name))

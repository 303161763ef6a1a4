"""Fielding a company's units in the battle of this channel or thread."""

from typing import Annotated

from bot.base.controls import Button, Choice
from bot.base.markdown import escape
from bot.base.reply import Message, Reply
from bot.commands.battletech.company.common import HOME, UNITS, deed, group, own, screen
from bot.commands.battletech.new_game import deploy_if_free
from bot.commands.battletech.options import as_list
from bot.commands.shared.new_games import game_being_set_up
from bot.commands.shared.panel import call
from bot.core import panels
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech import companies as words
from bot.render.teams.requests import team_name
from rules.battletech.campaign import fielding, homecoming
from rules.battletech.campaign.campaign import Asset, Campaign
from rules.battletech.campaign.records import Company
from rules.names import listed, split_list
from rules.refusal import Refusal


class FieldOptions(Options):
    units: Annotated[
        str | None,
        Option(
            "A list; or else all that can go",
            suggest=as_list(UNITS),
            max_length=1600,
            of_campaign=True,
        ),
    ] = None

    def named(self, campaign: Campaign, company: Company) -> list[Asset]:
        return [campaign.find_asset(company, name) for name in split_list(self.units)]


class LineupOptions(FieldOptions):
    ticked: Annotated[bool, Option("The player has chosen, even if nothing")] = False


@group.command("field", in_game=True)
async def field(context: Context, options: FieldOptions) -> Reply:
    """Bring units of your company to this battle, for your team."""
    game, (campaign, company) = context.game, await own(context)
    fielding.check_may_field(game)
    assets = options.named(campaign, company) or fielding.usual_force(campaign, company)
    if not assets:
        raise Refusal(f"{company.name} has no more units that can go", "/company show says why")
    units = fielding.field(campaign, company, assets)
    if game_being_set_up(game):
        deploy_if_free(game)
    message = Message(
        headline=f"{escape(company.name)} takes the field for {team_name(game.actor.team or '')}",
        lines=[*(words.unit_line(campaign, each) for each in assets), _stakes(campaign, company)],
        buttons=[Button(label="Play", command="play", primary=True)],
    )
    return Reply(message, data={"units": [unit.name for unit in units]})


@group.button("lineup", lookup=True)
async def lineup(context: Context, options: LineupOptions) -> Reply:
    campaign, company = await own(context)
    fielding.check_may_field(context.game)
    usual = [] if options.ticked else fielding.usual_force(campaign, company)
    ticked, assets = options.named(campaign, company) or usual, campaign.assets(company)
    value = sum(campaign.value(each.sheet.design) for each in ticked)
    allowed = fielding.allowance(campaign, company)
    lines = [f"{'☑' if a in ticked else '☐'} {words.unit_line(campaign, a)}" for a in assets]
    lines += [f"That is {value:,} of {allowed:,} BV.", _stakes(campaign, company)]
    panel = screen(campaign, company, company.name, *lines, back=panels.HOME)
    choices = (
        Choice(label=each.name, options={"units": each.name}, chosen=each in ticked)
        for each in assets
        if not fielding.hindrance(campaign, company, each)
    )
    panel.menu("Units to field", call("company lineup", ticked=True), choices, many=True)
    if ticked and value <= allowed:
        names = ", ".join(each.name for each in ticked)
        panel.button("Field them", call("company field", units=names), primary=True)
    panel.button("Your company", HOME)
    panel.back_button()
    return panel.reply()


def _stakes(campaign: Campaign, company: Company) -> str:
    if fielding.is_due_a_track(campaign, company):
        return "The next battle that it starts is this month's track."
    why = "has had this month's track" if company.contract else "has no contract"
    return f"⚠ It {why}, so this battle brings damage and no pay."


@group.command("recall")
async def recall(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Take your units back from any battle that has not started."""
    campaign, company = await own(context)
    names = [each.name for each in homecoming.recall(campaign, company)]
    note = "A copy that is left on another table is no longer the company's."
    return deed(campaign, company, f"recalls {listed(names)}", note)

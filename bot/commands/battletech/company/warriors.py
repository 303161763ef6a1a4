"""Hiring, seating, training and dismissing warriors."""

from typing import Annotated

from bot.base.controls import Choice
from bot.base.reply import Reply
from bot.commands.battletech.company.common import (
    HOME,
    OneWarrior,
    UnitName,
    deed,
    group,
    own,
    screen,
)
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech import companies as words
from rules.battletech.campaign import warriors
from rules.battletech.campaign.campaign import Campaign
from rules.battletech.campaign.records import Company, Warrior
from rules.battletech.ruleset.campaign import Skill
from rules.battletech.units import Troops
from rules.names import MAX_NAME_LENGTH
from rules.teams.ending import confirm


class HireOptions(Options):
    name: Annotated[
        str | None, Option("For a named pilot, who can train", max_length=MAX_NAME_LENGTH)
    ] = None


class AssignOptions(OneWarrior):
    unit: UnitName


class TrainOptions(OneWarrior):
    skill: Annotated[Skill, Option("The skill to train")]
    sp: Annotated[int | None, Option("How much to spend, if not all they may", 0, 100_000)] = None


@group.command("hire")
async def hire(context: Context, options: HireOptions) -> Reply:
    """Hire a crew, or a named pilot."""
    campaign, company = await own(context)
    warrior = warriors.hire(campaign, company, options.name)
    return deed(campaign, company, f"hires {warrior.name}", words.warrior_line(campaign, warrior))


@group.command("dismiss")
async def dismiss(context: Context, options: OneWarrior) -> Reply:
    """Let a warrior go, for good."""
    campaign, company = await own(context)
    warrior = warriors.find_warrior(company, options.warrior)
    warriors.dismiss(campaign, company, warrior)
    confirm(context.game, f"dismiss {warrior.name} for good")
    return deed(campaign, company, f"dismisses {warrior.name}")


@group.command("assign")
async def assign(context: Context, options: AssignOptions) -> Reply:
    """Put a warrior in a unit. Whoever had it takes their old one."""
    campaign, company = await own(context)
    warrior = warriors.find_warrior(company, options.warrior)
    asset = campaign.find_asset(company, options.unit)
    warriors.assign(campaign, warrior, asset)
    return deed(campaign, company, f"gives {asset.name} to {warrior.name}")


@group.command("train")
async def train(context: Context, options: TrainOptions) -> Reply:
    """Put some of the last track's pay toward a named pilot's skill."""
    campaign, company = await own(context)
    warrior = warriors.find_warrior(company, options.warrior)
    warriors.train(campaign, company, warrior, options.skill, options.sp)
    return deed(campaign, company, f"trains {warrior.name}", *_progress(campaign, warrior))


@group.button("warrior", lookup=True)
async def warrior_screen(context: Context, options: OneWarrior) -> Reply:
    campaign, company = await own(context)
    warrior = warriors.find_warrior(company, options.warrior)
    lines = [words.warrior_line(campaign, warrior), *_progress(campaign, warrior)]
    panel = screen(campaign, company, company.name, *lines)
    if not warriors.is_away(campaign, warrior):
        _offer_orders(panel, campaign, company, warrior)
    panel.back_button(HOME)
    return panel.reply()


def _offer_orders(panel: Panel, campaign: Campaign, company: Company, warrior: Warrior) -> None:
    seats = (
        Choice(label=asset.name, options={"unit": asset.name})
        for asset in campaign.assets(company)
        if asset.is_at_home and asset.warrior is not warrior
        if not isinstance(asset.sheet, Troops)
    )
    panel.menu("Move to another unit", call("company assign", warrior=warrior.name), seats)
    sp = min(warriors.training_allowed(company, warrior), company.sp)
    for skill in Skill if warriors.can_train(company, warrior) and sp >= 0 else ():
        if warriors.to_next_level(campaign, warrior, skill) is not None:
            training = call("company train", warrior=warrior.name, skill=skill, sp=sp)
            panel.button(f"Train {skill} for {words.points(sp)}", training, once=True)
    panel.button("Dismiss", call("company dismiss", warrior=warrior.name))


def _progress(campaign: Campaign, warrior: Warrior) -> list[str]:
    return [
        f"Better {skill} takes {words.points(sp)} more."
        for skill in (Skill if warrior.named else ())
        if (sp := warriors.to_next_level(campaign, warrior, skill)) is not None
    ]

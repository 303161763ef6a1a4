"""`/squad`: what a squad does in play, besides `/shoot` and `/assault`."""

from typing import Annotated

from bot.commands.telling import announce
from bot.commands.warstrike import suggest
from bot.commands.warstrike.options import Fighter, Officer, OneSquad, RollingEach
from bot.commands.warstrike.replies import relate, squad_data
from bot.commands.warstrike.shoot import roll_volleys
from bot.commands.warstrike.squad import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.core.reply import Reply
from bot.render.text import escape
from bot.render.warstrike.roster import action_taken
from rules.warstrike import declarations, roster
from rules.warstrike.activation import activate
from rules.warstrike.casualties import choose_casualties
from rules.warstrike.leadership import Purpose, roll_leadership
from rules.warstrike.terms import Action


class ActOptions(OneSquad, RollingEach):
    action: Annotated[Action, Option("What it does")]
    officer: Officer = None


@group.command("act")
async def act(context: Context, options: ActOptions) -> Reply:
    """Take an action without shooting."""
    game = context.game
    squad = roster.own_squad(game, options.squad)
    declarations.check_not_holding(game, squad)
    acts = activate(game, squad, options.action, options.officer)
    outcome = action_taken(squad, options.action) if acts else "fails its test and falls back"
    return relate(game, f"{escape(squad.name)} {outcome}", data=squad_data(squad))


class LeadershipOptions(RollingEach):
    squad: Fighter
    officer: Officer = None


@group.command("test")
async def take_test(context: Context, options: LeadershipOptions) -> Reply:
    """Take a leadership test that removes no markers."""
    squad = roster.own_or_paper(context.game, options.squad)
    roster.check_standing(squad)
    passed = roll_leadership(context.game, squad, Purpose.OTHER, options.officer) > 0
    headline = f"{escape(squad.name)} {'passes' if passed else 'fails'} its leadership test"
    return relate(context.game, headline, data={"passed": passed})


class CasualtyOptions(OneSquad):
    lose: Annotated[
        str, Option("Who falls, like 1 Plasma rifle", suggest=suggest.kits, max_length=1000)
    ]


@group.command("casualties")
async def casualties(context: Context, options: CasualtyOptions) -> Reply:
    """Choose which models fell to the latest attack."""
    squad = roster.own_squad(context.game, options.squad)
    choose_casualties(context.game, squad, options.lose)
    return relate(
        context.game, f"{escape(squad.name)} chooses its casualties", data=squad_data(squad)
    )


class HeldOptions(Options):
    squad: Fighter


class FireOptions(HeldOptions, RollingEach):
    pass


@group.command("fire")
async def fire(context: Context, options: FireOptions) -> Reply:
    """Roll the volleys that a squad holds."""
    return roll_volleys(context.game, roster.own_or_paper(context.game, options.squad))


@group.command("cancel")
async def cancel(context: Context, options: HeldOptions) -> Reply:
    """Drop the volleys that a squad holds."""
    squad = roster.own_or_paper(context.game, options.squad)
    declarations.cancel(context.game, squad)
    return announce(f"{escape(squad.name)} drops the volleys that it held")

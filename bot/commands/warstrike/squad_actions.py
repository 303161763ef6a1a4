"""`/squad`: what a squad does in play, besides `/shoot` and `/assault`."""

from collections import Counter
from enum import StrEnum
from typing import Annotated

from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.replies import public_reply
from bot.commands.warstrike import suggest
from bot.commands.warstrike.casualties import choice_buttons
from bot.commands.warstrike.options import AnySquad, Elevation, Id, Officer, OneSquad, RollingEach
from bot.commands.warstrike.replies import move_data, show_button, squad_data, squad_reply
from bot.commands.warstrike.shoot import roll_volleys
from bot.commands.warstrike.squad import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.warstrike.roster import action_taken
from bot.render.warstrike.tabletop.words import spot
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import parse_route
from rules.warstrike.morale.activation import activate
from rules.warstrike.morale.leadership import Occasion, roll_leadership
from rules.warstrike.movement import make_move, plan_move
from rules.warstrike.ruleset.terms import MAX_MODELS, Action
from rules.warstrike.shooting import split_fire
from rules.warstrike.shooting.casualties import choose_casualties, find_loss, recent_loss
from rules.warstrike.state import roster
from rules.warstrike.state.squads import Loss, Squad

_FALLS_BACK = "fails its test and falls back"


class ActOptions(OneSquad, RollingEach):
    action: Annotated[Action, Option("What it does")]
    officer: Officer = None


@group.command("act", routine=True)
async def act(context: Context, options: ActOptions) -> Reply:
    """Take an action without shooting."""
    game = context.game
    squad = roster.own_squad(game, options.squad)
    split_fire.check_not_holding(game, squad)
    acts = activate(game, squad, options.action, options.officer)
    outcome = action_taken(squad, options.action) if acts else _FALLS_BACK
    return squad_reply(game, f"{escape(squad.name)} {outcome}", data=squad_data(squad))


class Pace(StrEnum):
    ADVANCE = Action.ADVANCE
    AT_THE_DOUBLE = Action.AT_THE_DOUBLE


class MoveOptions(OneSquad, RollingEach):
    to: Annotated[str, Option("A point like 9,12, or a way round like 9,12 15,12")]
    elevation: Elevation = None
    action: Annotated[Pace | None, Option("Default: the slowest that gets there")] = None
    officer: Officer = None


@group.command("move", routine=True)
async def move(context: Context, options: MoveOptions) -> Reply:
    """Move on the tabletop, before or after shooting."""
    game = context.game
    squad = roster.own_squad(game, options.squad)
    action = Action(options.action) if options.action else None
    planned = plan_move(game, squad, parse_route(options.to), options.elevation, action)
    if make_move(game, squad, planned, options.officer):
        outcome, data = f"moves to {spot(planned.route.end)}", move_data(planned)
    else:
        outcome, data = _FALLS_BACK, {}
    headline = f"{escape(squad.name)} {outcome}"
    return squad_reply(game, headline, [show_button()], data=squad_data(squad) | data)


class LeadershipOptions(RollingEach):
    squad: AnySquad
    officer: Officer = None


@group.command("test")
async def take_test(context: Context, options: LeadershipOptions) -> Reply:
    """Take a leadership test that removes no markers."""
    squad = roster.own_or_paper(context.game, options.squad)
    roster.check_standing(squad)
    passed = roll_leadership(context.game, squad, Occasion.OTHER, options.officer) > 0
    headline = f"{escape(squad.name)} {'passes' if passed else 'fails'} its leadership test"
    return squad_reply(context.game, headline, data={"passed": passed})


class LoseOptions(OneSquad):
    lose: Annotated[
        str, Option("Who falls, like 1 Plasma rifle", suggest=suggest.kits, max_length=1000)
    ]


class CasualtyOptions(LoseOptions):
    attack: Annotated[
        int, Option("Which attack: 1 is the latest to kill, 2 the one before", 1, MAX_MODELS)
    ] = 1


class CasualtyPress(LoseOptions):
    id: Id


@group.command("casualties", routine=True)
async def casualties(context: Context, options: CasualtyOptions) -> Reply:
    """Choose which models fell to an attack."""
    squad = roster.own_squad(context.game, options.squad)
    return _choose(context, squad, recent_loss(squad, options.attack), options.lose)


@group.button("press-casualties", routine=True)
async def press_casualties(context: Context, options: CasualtyPress) -> Reply:
    squad = roster.own_squad(context.game, options.squad)
    before = Counter(squad.models)
    reply = _choose(context, squad, find_loss(squad, options.id), options.lose)
    if Counter(squad.models) == before:
        raise Refusal(f"{squad.name} has made that choice already", "/squad show has who is left")
    return reply


def _choose(context: Context, squad: Squad, loss: Loss, lose: str) -> Reply:
    choose_casualties(context.game, squad, loss, lose)
    headline = f"{escape(squad.name)} chooses its casualties"
    buttons = choice_buttons(context.interaction, squad, loss)
    return squad_reply(context.game, headline, buttons, data=squad_data(squad))


class HeldOptions(Options):
    squad: AnySquad


class FireOptions(HeldOptions, RollingEach):
    pass


class HeldPress(FireOptions):
    id: Id


@group.command("fire")
async def fire(context: Context, options: FireOptions) -> Reply:
    """Roll the volleys that a squad holds."""
    return roll_volleys(context, roster.own_or_paper(context.game, options.squad))


@group.command("cancel")
async def cancel(context: Context, options: HeldOptions) -> Reply:
    """Drop the volleys that a squad holds."""
    squad = roster.own_or_paper(context.game, options.squad)
    split_fire.cancel(context.game, squad)
    return public_reply(f"{escape(squad.name)} drops the volleys that it held")


@group.button("press-fire")
async def press_fire(context: Context, options: HeldPress) -> Reply:
    _check_still_held(context.game, options)
    return await fire(context, options)


@group.button("press-cancel")
async def press_cancel(context: Context, options: HeldPress) -> Reply:
    _check_still_held(context.game, options)
    return await cancel(context, options)


def _check_still_held(game: Game, options: HeldPress) -> None:
    squad = roster.own_or_paper(game, options.squad)
    held = split_fire.held_by(game, squad)
    if held and held.id != options.id:
        raise Refusal(
            f"That button is for other volleys than {squad.name} now holds",
            "use /squad fire or /squad cancel",
        )

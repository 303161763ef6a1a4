"""`/assault`: close combat, a round at a time."""

from enum import StrEnum
from functools import partial
from typing import Annotated, Any

from bot.commands.warstrike.options import Fighter, RollingEach, Target
from bot.commands.warstrike.replies import relate
from bot.core.command import Context, Group
from bot.core.options import Option
from bot.core.reply import Button, Reply
from bot.render.text import escape
from bot.render.warstrike.attack import assault_headline
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.assault import Combat, declare, ongoing
from rules.warstrike.pools import Toll
from rules.warstrike.roster import squad_or_paper
from rules.warstrike.squads import Squad
from rules.warstrike.terms import MAX_INCHES, MAX_MODELS

group = Group("assault", "WarStrike: start a close combat, or fight its next round")

_NO_FIGHT = "Those squads are not in close combat; start one with a plain /assault."


class Move(StrEnum):
    FIGHT = "fight"
    DEFENSIVE_FIRE = "defensive-fire"
    WITHDRAW = "withdraw"


class AssaultOptions(RollingEach):
    squad: Fighter
    target: Target
    step: Annotated[Move | None, Option("What happens next; default: the next round")] = None
    contact: Annotated[
        int | None, Option("Models in base contact, which strike; the rest shoot", 0, MAX_MODELS)
    ] = None
    range: Annotated[float | None, Option("Inches, for those who shoot", 0, MAX_INCHES)] = None


class PressOptions(AssaultOptions):
    round: Annotated[int, Option("The round of squad's that the button was made for", 1, 99)]


@group.command()
async def assault(context: Context, options: AssaultOptions) -> Reply:
    game = context.game
    squad, target = squad_or_paper(game, options.squad), squad_or_paper(game, options.target)
    combat = ongoing(game, squad, target, options.range)
    if combat is None and options.step is Move.WITHDRAW:
        raise Refusal(_NO_FIGHT)
    _check_rights(game, combat, squad, target, options.step)
    awaits_defender = False
    if combat is None:
        combat = declare(game, squad, target, options.range)
        awaits_defender = bool(combat and not options.step and combat.offers_defensive_fire)
    toll = _play(combat, squad, options) if combat and not awaits_defender else Toll()

    headline = partial(assault_headline, squad.name)
    data = {**toll._asdict(), "over": combat is None or combat.is_over}
    if combat is None or combat.is_over:
        return relate(game, headline, data=data)
    return relate(game, headline, _buttons(combat), closing=[_prompt(combat)], data=data)


@group.button("press")
async def press(context: Context, options: PressOptions) -> Reply:
    """The buttons of an earlier reply stay on the screen, and must not act out of turn."""
    game = context.game
    squad, target = squad_or_paper(game, options.squad), squad_or_paper(game, options.target)
    combat = ongoing(game, squad, target)
    if combat is None:
        raise Refusal(_NO_FIGHT)
    if (options.round, squad.name) != (combat.round, combat.due.name):
        raise Refusal(
            f"Round {combat.round} for {combat.due.name} is next; use the newest reply's buttons."
        )
    return await assault(context, options)


def _check_rights(
    game: Game, combat: Combat | None, squad: Squad, target: Squad, step: Move | None
) -> None:
    """Each side fights its own rounds, and defensive fire is the defender's to take."""
    acting = combat.next_to_fight if combat else squad
    if combat and step is Move.DEFENSIVE_FIRE:
        acting = combat.defender
    game.check_commands(acting.team, acting.name)
    if squad.paper or target.paper:
        game.ask_in_play("fight with a squad that is not on the roster")
    if game.commands((combat.defender if combat else target).team):
        return
    if combat is None and step:
        game.ask_in_play("decide on defensive fire for the defender")
    if combat and combat.offers_defensive_fire and step in (None, Move.FIGHT):
        game.ask_in_play("fight without defensive fire")


def _play(combat: Combat, squad: Squad, options: AssaultOptions) -> Toll:
    match options.step:
        case Move.DEFENSIVE_FIRE:
            return combat.defend()
        case Move.WITHDRAW:
            combat.withdraw(squad.name)
            return Toll()
        case _:
            return combat.take_round(options.contact)


def _prompt(combat: Combat) -> str:
    next_round = f"round {combat.round} for {escape(combat.next_to_fight.name)}"
    if combat.offers_defensive_fire:
        return (
            f"Next: defensive fire, if {escape(combat.defender.name)} wants it, then {next_round}."
        )
    return f"Next: {next_round}."


def _buttons(combat: Combat) -> list[Button]:
    turn = {"squad": combat.due.name, "target": combat.waiting.name, "round": combat.round}
    choices: dict[str, dict[str, Any]] = {
        "Fight": {},
        "Shoot only": {"contact": 0},
        "Withdraw": {"step": Move.WITHDRAW},
    }
    if combat.offers_defensive_fire:
        choices = {"Defensive fire": {"step": Move.DEFENSIVE_FIRE}} | choices
    return [
        Button(label=label, command="assault press", options=turn | options, once=True)
        for label, options in choices.items()
    ]

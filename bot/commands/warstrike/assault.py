"""`/assault`: close combat, a round at a time."""

from enum import StrEnum
from functools import partial
from typing import Annotated, Any

from bot.base.markdown import escape
from bot.base.reply import Button, Reply
from bot.commands.warstrike.casualties import casualty_buttons
from bot.commands.warstrike.options import Fighter, Id, RollingEach, Target
from bot.commands.warstrike.replies import label_for, squad_reply
from bot.core.command import Context, Group
from bot.core.options import Option
from bot.render.warstrike.attack import assault_headline
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.assault.rounds import Combat, declare, ongoing
from rules.warstrike.pools import Toll
from rules.warstrike.ruleset.terms import MAX_INCHES, MAX_MODELS
from rules.warstrike.state.roster import squad_or_paper
from rules.warstrike.state.squads import Squad

group = Group("assault", "WarStrike: start a close combat, or fight its next round")

_NO_FIGHT = ("Those squads are not in close combat", "start one with a plain /assault")


class AssaultStep(StrEnum):
    FIGHT = "fight"
    DEFENSIVE_FIRE = "defensive-fire"
    WITHDRAW = "withdraw"


class AssaultOptions(RollingEach):
    squad: Fighter
    target: Target
    step: Annotated[AssaultStep | None, Option("What happens next; default: the next round")] = None
    contact: Annotated[
        int | None, Option("Models in base contact, which strike; the rest shoot", 0, MAX_MODELS)
    ] = None
    range: Annotated[float | None, Option("Inches, for those who shoot", 0, MAX_INCHES)] = None


class PressOptions(AssaultOptions):
    round: Annotated[int, Option("The round of squad's that the button was made for", 1, 99)]
    id: Id = None


@group.command()
async def assault(context: Context, options: AssaultOptions) -> Reply:
    game = context.game
    squad, target = squad_or_paper(game, options.squad), squad_or_paper(game, options.target)
    combat = ongoing(game, squad, target, options.range)
    if combat is None and options.step is AssaultStep.WITHDRAW:
        raise Refusal(*_NO_FIGHT)
    _check_rights(game, combat, squad, target, options.step)
    if combat:
        toll = _play(combat, squad, options)
    else:
        combat = declare(game, squad, target, options.range)
        toll = _open(combat, options)

    sides = (combat.attacker.name, combat.defender.name)
    headline = partial(assault_headline, squad.name, sides)
    data = {**toll._asdict(), "over": combat.is_over}
    casualties = casualty_buttons(context, named=True)
    if combat.is_over:
        return squad_reply(game, headline, casualties, data=data)
    combat.fight.id = combat.fight.id or context.interaction
    buttons = [*_buttons(combat), *casualties]
    return squad_reply(game, headline, buttons, closing=[_prompt(combat)], data=data)


@group.button("press")
async def press(context: Context, options: PressOptions) -> Reply:
    """The buttons of an earlier reply stay on the screen, and act only in their own round."""
    game = context.game
    squad, target = squad_or_paper(game, options.squad), squad_or_paper(game, options.target)
    combat = ongoing(game, squad, target)
    if combat is None:
        raise Refusal(*_NO_FIGHT)
    if (options.id, options.round, squad.name) != (_moment(combat), combat.round, combat.due.name):
        raise Refusal(
            f"Round {combat.round} for {combat.due.title} is next, and that button is for another "
            "round or assault",
            "use the newest reply's buttons, or /assault",
        )
    if options.step is AssaultStep.DEFENSIVE_FIRE and combat.defender.defended:
        raise Refusal(f"{combat.defender.name} has had its defensive fire", "round 1 is next")
    if options.step is AssaultStep.WITHDRAW and options.id is None:
        raise Refusal("That button does not say who withdraws", "use /assault with step:withdraw")
    return await assault(context, options)


def _moment(combat: Combat) -> str | None:
    """Which round of which fight is due. The sides' names may be alike, so they cannot tell."""
    fight = combat.fight
    return fight.id and f"{fight.id} {fight.rounds_taken}"


def _check_rights(
    game: Game, combat: Combat | None, squad: Squad, target: Squad, step: AssaultStep | None
) -> None:
    """Each side fights its own rounds, and defensive fire is the defender's to take."""
    acting = combat.next_to_fight if combat else squad
    if combat and step is AssaultStep.DEFENSIVE_FIRE:
        acting = combat.defender
    game.check_may_command(acting.team, acting.name)
    if squad.paper or target.paper:
        game.ask_in_play("fight with a squad that is not on the roster")
    if game.may_command((combat.defender if combat else target).team):
        return
    if combat is None and step:
        game.ask_in_play("decide on defensive fire for the defender")
    if combat and combat.offers_defensive_fire and step in (None, AssaultStep.FIGHT):
        game.ask_in_play("fight without defensive fire")


def _open(combat: Combat, options: AssaultOptions) -> Toll:
    """The attacker may have to test before it closes in, so what follows is checked first."""
    awaits_defender = not options.step and combat.offers_defensive_fire
    if options.step is AssaultStep.DEFENSIVE_FIRE:
        combat.check_defense()
    elif not awaits_defender:
        combat.check_round(combat.attacker, options.contact)
    if not combat.close_in() or awaits_defender:
        return Toll()
    return _play(combat, combat.attacker, options)


def _play(combat: Combat, squad: Squad, options: AssaultOptions) -> Toll:
    match options.step:
        case AssaultStep.DEFENSIVE_FIRE:
            return combat.defend()
        case AssaultStep.WITHDRAW:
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
    due = combat.next_to_fight
    choices: dict[str, dict[str, Any]] = {
        label_for(due, "fight"): {},
        label_for(due, "shoot only"): {"contact": 0},
        label_for(due, "withdraw"): {"step": AssaultStep.WITHDRAW},
    }
    if combat.offers_defensive_fire:
        defense = label_for(combat.defender, "defensive fire")
        choices = {defense: {"step": AssaultStep.DEFENSIVE_FIRE}} | choices
    sides = {"squad": combat.due.name, "target": combat.waiting.name}
    turn = sides | {"round": combat.round, "id": _moment(combat)}
    return [
        Button(label=label, command="assault press", options=turn | options)
        for label, options in choices.items()
    ]

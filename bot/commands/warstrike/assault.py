"""`/assault`: close combat, a round at a time."""

from enum import StrEnum
from functools import partial
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.warstrike.casualties import casualty_buttons
from bot.commands.warstrike.options import AnySquad, Id, RollingEach, Target
from bot.commands.warstrike.replies import label_for, squad_reply
from bot.core.command import Context, Group
from bot.core.options import Option
from bot.render.warstrike.attack import assault_headline
from rules.game import Game
from rules.refusal import Refusal
from rules.seats import side_of
from rules.settings import is_in_sequence
from rules.teams.pings import to_ping
from rules.warstrike.assault.rounds import FightInPlay, declare, fights_in_play, ongoing
from rules.warstrike.pools import AttackTotals
from rules.warstrike.ruleset.terms import MAX_INCHES, MAX_MODELS
from rules.warstrike.state.player_turn import Phase, player_turn
from rules.warstrike.state.roster import squad_or_paper
from rules.warstrike.state.squads import Squad

group = Group("assault", "WarStrike: start a close combat, or fight its next round")

_MOST_BUTTONS = 12
_NO_FIGHT = ("Those squads are not in close combat", "start one with a plain /assault")


class AssaultStep(StrEnum):
    FIGHT = "fight"
    DEFENSIVE_FIRE = "defensive-fire"
    WITHDRAW = "withdraw"


class AssaultOptions(RollingEach):
    squad: AnySquad
    target: Target
    step: Annotated[AssaultStep | None, Option("What happens next; default: the next round")] = None
    contact: Annotated[
        int | None, Option("Models in base contact, which strike; the rest shoot", 0, MAX_MODELS)
    ] = None
    range: Annotated[
        float | None, Option("Inches, for those who shoot; a tabletop measures it", 0, MAX_INCHES)
    ] = None
    overload: Annotated[bool, Option("Trade half the RoF for AP and FP, where it can be")] = False


class PressOptions(AssaultOptions):
    round: Annotated[int, Option("The round of squad's that the button was made for", 1, 99)]
    id: Id


@group.command(routine=True)
async def assault(context: Context, options: AssaultOptions) -> Reply:
    game = context.game
    squad, target = squad_or_paper(game, options.squad), squad_or_paper(game, options.target)
    fight = ongoing(game, squad, target, options.range)
    if fight is None and options.step is AssaultStep.WITHDRAW:
        raise Refusal(*_NO_FIGHT)
    _check_rights(game, fight, squad, target, options.step)
    if fight:
        totals = _play(fight, squad, options)
    else:
        fight = declare(game, squad, target, options.range, context.interaction)
        totals = _open(fight, options)

    sides = (fight.attacker.ref, fight.defender.ref)
    headline = partial(assault_headline, squad.ref, sides)
    data = {**totals._asdict(), "over": fight.is_over}
    casualties = casualty_buttons(game, context.interaction, named=True)
    if fight.is_over or is_in_sequence(game):  # where the hand-off has the prompt and its buttons
        return squad_reply(game, headline, casualties, data=data)
    buttons = [*_buttons(fight), *casualties]
    reply = squad_reply(game, headline, buttons, closing=[_prompt(fight)], data=data)
    due = fight.defender if fight.offers_defensive_fire else fight.next_to_fight
    assert reply.public
    reply.public.pings.extend(
        to_ping(game, [due.team] if side_of(due.team, game.teams) and due.team else [])
    )
    return reply


def sequence_buttons(game: Game) -> list[Button]:
    """For the choices that the reaction or the close combat waits for."""
    turn = player_turn(game)
    if turn is None or turn.phase not in (Phase.REACTION, Phase.CLOSE_COMBAT):
        return []
    reacting = turn.phase is Phase.REACTION
    return [
        button
        for fight in fights_in_play(game)
        for button in _buttons(fight)
        if (button.options.get("step") == AssaultStep.DEFENSIVE_FIRE) == reacting
    ][:_MOST_BUTTONS]


@group.button("press", routine=True)
async def press(context: Context, options: PressOptions) -> Reply:
    """The buttons of an earlier reply stay on the screen, and act only in their own round."""
    game = context.game
    squad, target = squad_or_paper(game, options.squad), squad_or_paper(game, options.target)
    fight = ongoing(game, squad, target)
    if fight is None:
        raise Refusal(*_NO_FIGHT)
    if (options.id, options.round) != (_round_id(fight), fight.round):
        raise Refusal(
            f"Round {fight.round} for {fight.due.ref.name} is next, and that button is for "
            "another round or assault",
            "use the newest reply's buttons, or /assault",
        )
    if options.step is AssaultStep.DEFENSIVE_FIRE and fight.defender.defended:
        raise Refusal(f"{fight.defender.name} has had its defensive fire", "round 1 is next")
    return await assault(context, options)


def _round_id(fight: FightInPlay) -> str:
    """Which round of which fight is due. The sides' names may be alike, so they cannot tell."""
    return f"{fight.record.id} {fight.record.rounds_taken}"


def _check_rights(
    game: Game, fight: FightInPlay | None, squad: Squad, target: Squad, step: AssaultStep | None
) -> None:
    """Each side fights its own rounds, and defensive fire is the defender's to take."""
    acting = fight.next_to_fight if fight else squad
    if fight and step is AssaultStep.DEFENSIVE_FIRE:
        acting = fight.defender
    game.check_may_command(acting.team, acting.name)
    if squad.paper or target.paper:
        game.ask_in_play("fight with a squad that is not on the roster")
    if game.may_command((fight.defender if fight else target).team):
        return
    if fight and step is AssaultStep.WITHDRAW and not fight.record.rounds_taken and squad.position:
        game.ask_in_play("withdraw from its own assault before any blow")  # a move for nothing
    if is_in_sequence(game):  # where the defender has a phase of its own
        return
    if fight is None and step:
        game.ask_in_play("decide on defensive fire for the defender")
    if fight and fight.offers_defensive_fire and step in (None, AssaultStep.FIGHT):
        game.ask_in_play("fight without defensive fire")


def _open(fight: FightInPlay, options: AssaultOptions) -> AttackTotals:
    """The attacker may have to test before it closes in, so what follows is checked first."""
    if is_in_sequence(fight.game):
        if options.step or options.contact is not None:
            raise Refusal(
                "An assault is declared in the action phase, and fought after the reaction",
                "leave out step and contact for now",
            )
        fight.close_in()
        return AttackTotals()
    awaits_defender = not options.step and fight.offers_defensive_fire
    if options.step is AssaultStep.DEFENSIVE_FIRE:
        fight.check_defense()
    elif not awaits_defender:
        fight.check_round(fight.attacker, options.contact)
    if not fight.close_in() or awaits_defender:
        return AttackTotals()
    return _play(fight, fight.attacker, options)


def _play(fight: FightInPlay, squad: Squad, options: AssaultOptions) -> AttackTotals:
    match options.step:
        case AssaultStep.DEFENSIVE_FIRE:
            return fight.defend(overload=options.overload)
        case AssaultStep.WITHDRAW:
            fight.withdraw(squad)
            return AttackTotals()
        case _:
            return fight.take_round(options.contact, overload=options.overload)


def _prompt(fight: FightInPlay) -> str:
    next_round = f"round {fight.round} for {escape(fight.next_to_fight.name)}"
    if fight.offers_defensive_fire:
        return (
            f"Next: defensive fire, if {escape(fight.defender.name)} wants it, then {next_round}."
        )
    return f"Next: {next_round}."


def _buttons(fight: FightInPlay) -> list[Button]:
    due = fight.next_to_fight
    choices: dict[str, dict[str, Any]] = {
        label_for(due, "fight"): {},
        label_for(due, "shoot only"): {"contact": 0},
        label_for(due, "withdraw"): {"step": AssaultStep.WITHDRAW},
    }
    if fight.offers_defensive_fire:
        rivals = [f for f in fights_in_play(fight.game) if f.defender is fight.defender]
        at = f" at {fight.attacker.name}" if len(rivals) > 1 else ""
        defense = label_for(fight.defender, f"defensive fire{at}")
        choices = {defense: {"step": AssaultStep.DEFENSIVE_FIRE}} | choices
    sides = {"squad": fight.due.name, "target": fight.waiting.name}
    turn = sides | {"round": fight.round, "id": _round_id(fight)}
    return [
        Button(label=label, command="assault press", options=turn | options)
        for label, options in choices.items()
    ]

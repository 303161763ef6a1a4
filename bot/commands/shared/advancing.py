"""The reply to a command that moves the game on, or says that a team is ready to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.base.controls import Button
from bot.base.markdown import escape, sentence_case
from bot.base.reply import JournalOptions, Message, Reply
from bot.commands.shared.games import GAMES
from bot.commands.shared.replies import onlooking, public_reply, report_reply, summed_up
from bot.render.report import describe
from bot.render.teams.requests import team_names
from rules.audience import BYSTANDER
from rules.game import Game
from rules.names import listed
from rules.report import Step
from rules.settings import is_in_sequence
from rules.system import Milestone
from rules.teams.pings import at_a_new_turn
from rules.turn import order
from rules.turn.waiting import awaited, current_phase, moment, yet_to_act

_SCREENFUL = 12  # lines of working, which are shown as they are

_READY_FOR = {
    Milestone.SHELLS: "the shells to land",
    Milestone.PHASE: "the phase to close",
    Milestone.TURN: "the turn to end",
}


def turn_reply(game: Game, result: order.TurnResult) -> Reply:
    reply = _reply(game, result)
    return replace(reply, journaling=replace(reply.journaling, moves_on=True))


def _reply(game: Game, result: order.TurnResult) -> Reply:
    match result:
        case order.Warned():
            return _warned(game, result)
        case order.Waiting():
            return _waiting(game, result)
        case order.ShellsLanded(count):
            return next(filter(None, (each.landing_reply(game, count) for each in GAMES)))
        case order.PhaseBegan(phase):
            lead = f"Turn {game.turn}"
            # In a sequence the next line names the phase, so news need not wait behind it.
            if not (is_in_sequence(game) and _with_news("", game.report.steps(Step, BYSTANDER))):
                lead += f" moves on to the {phase} phase"
            return _closing_reply(game, lead)
        case order.PassedToNextTeam():
            reply = _closing_reply(game, f"Turn {game.turn} passes to the next team")
            return _turn_changed(game, reply, game.turn)
        case order.TurnEnded(ended):
            return _turn_changed(game, _closing_reply(game, f"Turn {ended} ends"), ended)
        case order.BattleDecided():
            reply = _closing_reply(game, f"Turn {game.turn} ends the battle")
            return replace(reply, journaling=JournalOptions(final=True))


def clock(game: Game) -> dict[str, Any]:
    return {"turn": game.turn, "phase": current_phase(game), "waiting": list(awaited(game).duties)}


def ready_button(game: Game, label: str = "Ready") -> Button:
    """It works in this phase alone, or a stale tap would give up a later one."""
    return Button(label=label, command="turn done", options={"moment": moment(game)})


def news_reply(game: Game, lead: str) -> Reply:
    """The report, with what each game adds to it."""
    additions = [each.turn_additions(game) for each in GAMES]
    buttons = [button for added in additions for button in added.buttons]
    data = {key: value for added in additions for key, value in added.data.items()}
    reply = report_reply(game, partial(_with_news, lead), buttons, data=data | clock(game))
    assert reply.public
    reply.public.pings.extend(player for added in additions for player in added.pings)
    if len(reply.public.lines) <= _SCREENFUL or reply.public.working:
        return reply
    return replace(reply, public=summed_up(game, reply.public))


def _with_news(lead: str, steps: Sequence[Step]) -> str:
    for each in GAMES:
        lead = each.turn_headline(lead, steps)
    return lead.removeprefix(": ")


def _closing_reply(game: Game, lead: str) -> Reply:
    """A friendly table may be played on paper, so it gets a picture only with a summary."""
    reply = news_reply(game, lead)
    assert reply.public
    if game.started or reply.public.working:
        sketches = (each.turn_sketch(onlooking(game)) for each in GAMES)
        reply.public.sketches.extend(filter(None, sketches))
    return reply


def _warned(game: Game, result: order.Warned) -> Reply:
    anyway = ready_button(game, "Ready anyway")
    anyway.options["until"] = result.until
    lines = [describe(warning) for warning in result.warnings]
    return Reply(private=Message(headline="Not ready yet", lines=lines, buttons=[anyway]))


def _waiting(game: Game, result: order.Waiting) -> Reply:
    lead = sentence_case(f"{team_names(result.teams)} {'are' if result.teams[1:] else 'is'} ready")
    if is_in_sequence(game):  # where queued moves and standing orders may have followed
        reply = news_reply(game, lead)
    else:
        data = {"turn": game.turn, "waiting": list(awaited(game).duties)}
        reply = public_reply(f"{lead} for {_READY_FOR[result.until]}", data=data)
    lines = [*(reply.private.lines if reply.private else ()), *map(describe, result.warnings)]
    if is_in_sequence(game) and (idle := [ref.name for ref in yet_to_act(game)]):
        lines.append(f"{escape(listed(idle))} can still be given orders until the phase closes.")
    return replace(reply, private=Message(lines=lines)) if lines else reply


def _turn_changed(game: Game, reply: Reply, ended: int) -> Reply:
    """Ping those who asked for it, and file the command under the turn that it was given in."""
    assert reply.public
    reply.public.pings.extend(at_a_new_turn(game))
    return replace(reply, journaling=replace(reply.journaling, turn=ended))

"""The reply to a command that moves the game on, or says that a team is ready to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.base.markdown import sentence_case
from bot.base.reply import Button, JournalOptions, Message, Reply
from bot.commands.shared.games import GAMES
from bot.commands.shared.replies import public_reply, report_reply
from bot.render.report import describe
from bot.render.teams.requests import team_name, team_names
from rules import turn
from rules.game import Game
from rules.report import Step
from rules.system import Milestone
from rules.teams.readiness import PINGED

_READY_FOR = {
    Milestone.SHELLS: "the shells to land",
    Milestone.PHASE: "the phase to close",
    Milestone.TURN: "the turn to end",
}


def turn_reply(game: Game, result: turn.TurnResult) -> Reply:
    reply = _reply(game, result)
    return replace(reply, journaling=replace(reply.journaling, moves_on=True))


def _reply(game: Game, result: turn.TurnResult) -> Reply:
    match result:
        case turn.Warned():
            return _warned(result)
        case turn.Waiting():
            return _waiting(game, result)
        case turn.ShellsLanded(count):
            return next(filter(None, (each.landing_reply(game, count) for each in GAMES)))
        case turn.PhaseBegan(phase):
            return _with_news(game, f"Turn {game.turn} moves on to the {phase} phase")
        case turn.PassedToNextTeam():
            headline = f"Turn {game.turn} passes to the next team"
            return _turn_changed(game, report_reply(game, headline, data=clock(game)), game.turn)
        case turn.TurnEnded(ended):
            return _turn_changed(game, _with_news(game, f"Turn {ended} ends"), ended)


def clock(game: Game) -> dict[str, Any]:
    return {"turn": game.turn, "phase": turn.current_phase(game)}


def _warned(result: turn.Warned) -> Reply:
    anyway = Button(label="Ready anyway", command="turn ready", options={"until": result.until})
    lines = [describe(warning) for warning in result.warnings]
    return Reply(private=Message(headline="Not ready yet", lines=lines, buttons=[anyway]))


def _waiting(game: Game, result: turn.Waiting) -> Reply:
    reply = public_reply(
        sentence_case(f"{team_name(result.team)} is ready for {_READY_FOR[result.until]}"),
        f"It waits for `/turn ready` from {team_names(result.others)}.",
        data={"turn": game.turn, "waiting": result.others},
    )
    warnings = [describe(warning) for warning in result.warnings]
    return replace(reply, private=Message(lines=warnings)) if warnings else reply


def _with_news(game: Game, lead: str) -> Reply:
    """The report, with what each game adds to it."""

    def headline(steps: Sequence[Step]) -> str:
        so_far = lead
        for each in GAMES:
            so_far = each.turn_headline(so_far, steps)
        return so_far

    additions = [each.turn_additions(game) for each in GAMES]
    buttons = [button for added in additions for button in added.buttons]
    data = {key: value for added in additions for key, value in added.data.items()}
    return report_reply(game, headline, buttons, data=data | clock(game))


def _turn_changed(game: Game, reply: Reply, ended: int) -> Reply:
    """Ping those who asked for it, and file the command under the turn that it was given in."""
    assert reply.public
    reply.public.pings.extend(game.records.table(PINGED))
    return replace(reply, journaling=JournalOptions(turn=ended))

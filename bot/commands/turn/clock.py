"""`/turn`: the clock that every game in the channel shares."""

from typing import Annotated

from bot.base.reply import Reply
from bot.commands.shared.advancing import clock, turn_reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.dice.group_rolls import initiative_line
from bot.render.report import describe
from bot.render.teams.requests import numbered_request, team_names, whom
from rules import turn
from rules.game import Game
from rules.rolls import initiative
from rules.system import Milestone
from rules.teams import readiness, requests
from rules.teams.readiness import PINGED, Note

group = Group("turn", "The turn and its phases")


@group.command("show", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show the turn, and what is still to happen in it."""
    game = context.game
    lines = [*_awaited(game), *map(describe, turn.pending(game))] or ["Nothing is pending."]
    if order := initiative.this_turn(game):
        lines.insert(0, initiative_line(order))
    phase = f", {turn.current_phase(game)} phase" if turn.is_played_in_phases(game) else ""
    return private_reply(f"Turn {game.turn}{phase}", *lines, data=clock(game))


@group.command("phase")
async def close_phase(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Close this phase, and make the piloting rolls that it owes."""
    return turn_reply(context.game, turn.move_on(context.game, Milestone.PHASE))


@group.command("end")
async def end(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Do all that is left of the turn: shells, rolls, heat and fire."""
    return turn_reply(context.game, turn.move_on(context.game, Milestone.TURN))


class ReadyOptions(Rolling):
    until: Annotated[Milestone, Option("How far the game may go; default: turn")] = Milestone.TURN


@group.command("ready")
async def ready(context: Context, options: ReadyOptions) -> Reply:
    """Say that your team is done. The game moves on when all are."""
    return turn_reply(context.game, turn.say_ready(context.game, options.until))


class PingOptions(Options):
    on: Annotated[bool, Option("False to stop")] = True


@group.command("ping")
async def ping(context: Context, options: PingOptions) -> Reply:
    """Be pinged whenever the turn changes."""
    pinged, player = context.game.records.table(PINGED), context.caller.player
    if options.on:
        pinged[player] = Note()
    else:
        pinged.pop(player, None)
    return private_reply(
        f"You will {'be' if options.on else 'not be'} pinged when the turn changes"
    )


def _awaited(game: Game) -> list[str]:
    """Whose move it is."""
    waiting = readiness.not_ready(game)
    lines = []
    if game.started or waiting != game.teams:
        lines.append(f"Waiting for `/turn ready` from {team_names(waiting)}")
    open_ = (request for request in requests.pending(game) if not request.is_confirmation)
    return [*lines, *(f"{numbered_request(r)}; it waits for {whom(game, r)}" for r in open_)]

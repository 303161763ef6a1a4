"""`/turn`: the clock that every game in the channel shares."""

from typing import Annotated

from bot.base.markdown import counted, escape
from bot.base.reply import Reply
from bot.commands.battletech.artillery import shell_line
from bot.commands.battletech.attack_common import declaration_lines
from bot.commands.shared.replies import private_reply
from bot.commands.turn.advancing import move_on, say_ready
from bot.commands.warstrike.replies import standing_lines
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.dice.group_rolls import initiative_line
from bot.render.teams.requests import numbered_request, team_names, whom
from rules.battletech.artillery.firing import awaits_tag, known_shells
from rules.battletech.damage.piloting_rolls import rolls_owed
from rules.battletech.state.battle import Battle
from rules.battletech.turn import phases
from rules.game import Game
from rules.names import listed
from rules.rolls import initiative
from rules.teams import readiness, requests
from rules.teams.readiness import PINGED, Milestone, Note
from rules.warstrike.state.roster import squads

group = Group("turn", "The turn and its phases")


@group.command("show", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show the turn, and what is still to happen in it."""
    battle = Battle(context.game)
    phase = phases.current_phase(battle)
    lines = [*_awaited(context.game), *_pending(battle), *standing_lines(context.game)] or [
        "Nothing is pending."
    ]
    if order := initiative.this_turn(context.game):
        lines.insert(0, initiative_line(order))
    only_warstrike = squads(context.game) and not battle.roster()  # which has no such phases
    headline = f"Turn {battle.turn}" if only_warstrike else f"Turn {battle.turn}, {phase} phase"
    return private_reply(headline, *lines, data={"turn": battle.turn, "phase": phase})


@group.command("phase")
async def close_phase(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Close this phase, and make the piloting rolls that it owes."""
    return move_on(context.game, Milestone.PHASE)


@group.command("end")
async def end(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Do all that is left of the turn: shells, rolls, heat and fire."""
    return move_on(context.game, Milestone.TURN)


class ReadyOptions(Rolling):
    until: Annotated[Milestone, Option("How far the game may go; default: turn")] = Milestone.TURN


@group.command("ready")
async def ready(context: Context, options: ReadyOptions) -> Reply:
    """Say that your team is done. The game moves on when all are."""
    return say_ready(context.game, options.until)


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


def _pending(battle: Battle) -> list[str]:
    lines = [shell_line(battle, shell) for shell in known_shells(battle)]
    lines += declaration_lines(battle)
    if awaits_tag(battle):
        lines.append("⚠ A homing shell is due, and no TAG has been tried")
    for unit in battle.roster().values():
        if causes := rolls_owed(battle, unit):
            lines.append(
                f"{escape(unit.name)} owes a piloting roll for {listed([*map(str, causes)])}"
            )
        if unit.burns:
            lines.append(f"{escape(unit.name)} burns for {counted(len(unit.burns), 'more turn')}")
    if fires := [str(hex_) for hex_ in battle.board.fires()]:
        wind = battle.board.layout.wind
        lines.append(
            f"Burning: {listed(fires)}{f', with the wind toward the {wind}' if wind else ''}"
        )
    return lines

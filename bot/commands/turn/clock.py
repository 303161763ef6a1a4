"""`/turn`: whose move it is, and moving on."""

from typing import Annotated

from bot.base.markdown import counted, escape, is_discord_id
from bot.base.reply import Reply
from bot.commands.shared.advancing import clock, turn_reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.dice.group_rolls import initiative_line
from bot.render.report import describe
from bot.render.teams.requests import numbered_request, team_name, whom
from bot.render.teams.scenarios import briefing_lines
from bot.render.teams.turns import duration, waiting_line
from rules.dice.source import Dice
from rules.game import Game
from rules.names import listed
from rules.refusal import Refusal
from rules.rolls import initiative
from rules.seats import viewer_of
from rules.system import Milestone
from rules.teams import requests
from rules.teams.pings import choose_pings
from rules.teams.waits import WAITS
from rules.turn import order, waiting

group = Group("turn", "The turn and its phases")


@group.command("show", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show whose move it is, and what is still to happen in this turn."""
    game = context.game
    may_act = [ref.name for ref in waiting.yet_to_act(game)]
    lines = [*await _awaited(context), *map(describe, order.pending(game))]
    if may_act:
        lines.insert(1, f"Yours that have yet to act: {escape(listed(may_act))}")
    lines += briefing_lines(game)
    if rolled := initiative.this_turn(game):
        lines.insert(0, initiative_line(rolled))
    phase = f", {waiting.current_phase(game)} phase" if waiting.is_played_in_phases(game) else ""
    data = clock(game) | {"may_act": may_act}
    return private_reply(f"Turn {game.turn}{phase}", *lines or ["Nothing is pending."], data=data)


@group.command("mine", lookup=True)
async def mine(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """List every game in this server that waits for you."""
    duties = {}
    for channel in await context.tables_of(context.caller):
        records = await context.records_of(channel)
        game = Game(records, Dice(), viewer_of(records, context.caller.player))
        if own := waiting.duties_of_actor(game):
            duties[channel] = f"turn {game.turn}, to {escape(listed(own))}"
    lines = [
        f"{f'<#{channel}>' if is_discord_id(channel) else escape(channel)}: {duty}"
        for channel, duty in duties.items()
    ]
    games = counted(len(duties), "game waits", "games wait") if duties else "No game waits"
    return private_reply(f"{games} for you", *lines, data={"games": list(duties)})


@group.command("phase")
async def close_phase(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Close this phase, and make the piloting rolls that it owes."""
    return turn_reply(context.game, order.move_on(context.game, Milestone.PHASE))


@group.command("end")
async def end(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Do all that is left of the turn: shells, rolls, heat and fire."""
    return turn_reply(context.game, order.move_on(context.game, Milestone.TURN))


class ReadyOptions(Rolling):
    until: Annotated[
        Milestone, Option("In a free order, how far the game may go; default: turn")
    ] = Milestone.TURN


class DoneOptions(ReadyOptions):
    moment: Annotated[str, Option("The turn and the phase that the button was made in")]


@group.command("ready", routine=True)
async def ready(context: Context, options: ReadyOptions) -> Reply:
    """End your team's part in this phase. Units that have not moved stand still."""
    return turn_reply(context.game, order.say_ready(context.game, options.until))


@group.button("done", routine=True)
async def done(context: Context, options: DoneOptions) -> Reply:
    if options.moment != waiting.moment(context.game):
        raise Refusal("That button is for an earlier phase", "/turn show says how things stand")
    return await ready(context, options)


class PingOptions(Options):
    on: Annotated[bool, Option("False for no ping at all, even when you are awaited")] = True


@group.command("ping", in_game=False)
async def ping(context: Context, options: PingOptions) -> Reply:
    """Be pinged at each new turn too, or never."""
    choose_pings(context.game, on=options.on)
    when = "when you are awaited, and when the turn changes"
    return private_reply(f"You will be pinged {when}" if options.on else "You will not be pinged")


async def _awaited(context: Context) -> list[str]:
    game, now = context.game, waiting.awaited(context.game)
    lines = [f"{waiting_line(now)}. `/turn ready` ends a team's part."] if now.duties else []
    limits = {team: wait.limit for team, wait in game.records.table(WAITS).items() if wait.limit}
    waited = await context.journal.waited() if limits else {}
    for team, limit in limits.items():
        lines.append(
            f"Time left for {team_name(team)}: {duration(max(0, limit - waited.get(team, 0)))}"
        )
    open_ = (request for request in requests.pending(game) if not request.is_confirmation)
    return [*lines, *(f"{numbered_request(r)}; it waits for {whom(game, r)}" for r in open_)]

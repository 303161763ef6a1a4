"""What the bot does by itself when a team's time is half gone, or up."""

from dataclasses import replace

from bot.base.markdown import sentence_case
from bot.base.reply import Reply
from bot.commands.shared.advancing import news_reply, turn_reply
from bot.commands.turn.clock import group
from bot.core.command import Context
from bot.core.options import Options
from bot.render.teams.requests import team_name, team_names
from bot.render.teams.turns import duration, next_line
from rules.teams.pings import to_ping
from rules.turn import time_limits
from rules.turn.waiting import awaited

_PAUSED = "Every team has missed its move, so the time limit rests until one of them plays."


@group.button("time", in_game=False)
async def keep_time(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """No message has a button for it: the bot gives it, in a game that is due a look."""
    game = context.game
    reminded, late, result, stood_in = time_limits.enforce(game, await context.journal.waited())
    if not (reminded or late):
        return Reply()
    lines = [f"{team_name(team)} has {duration(left)} left." for team, left in reminded.items()]
    if late:
        lines.insert(0, f"{team_names(late)} ran out of time.")
    if stood_in:
        lines.append(f"The computer plays {team_names(stood_in)} until its player gives an order.")
    elif late and game.started and time_limits.is_paused(game):
        lines.append(_PAUSED)
    lead = "Time is up" if late else "Time is running out"
    reply = turn_reply(game, result) if result else news_reply(game, lead)
    assert reply.public
    reply.public.lines[:0] = map(sentence_case, lines)
    reply.public.pings.extend(to_ping(game, [*reminded, *late]))
    if game.status.over:
        return reply
    return replace(
        reply, public=reply.public.model_copy(update={"footer": next_line(awaited(game))})
    )

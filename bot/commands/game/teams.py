"""Teams, and a game's end."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import escape, mention, sentence_case
from bot.base.reply import JournalOptions, Message, Reply
from bot.commands.game.group import group, has_authority
from bot.commands.game.invitation import next_buttons
from bot.commands.shared.new_games import game_being_set_up
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.teams.requests import seat_lines, team_name, team_names
from bot.render.teams.set_up import wanting_lines
from rules.game import Game
from rules.names import MAX_NAME_LENGTH, matching
from rules.records import ONLY
from rules.refusal import Refusal
from rules.seats import REFEREE_TEAM, members, viewer_of
from rules.teams import ending, joining
from rules.teams.links import LINK, Link
from rules.teams.pings import to_ping
from rules.teams.sides import open_sides
from rules.teams.waits import SILENT_DAYS, silent_teams


def _teams(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, [*game.teams, REFEREE_TEAM])


class JoinOptions(Options):
    team: Annotated[
        str, Option("A team, new or not, or referee", suggest=_teams, max_length=MAX_NAME_LENGTH)
    ]


class KickOptions(Options):
    player: Annotated[str, Option("Who, as an @mention")]


class LinkOptions(Options):
    remove: Annotated[bool, Option("Make it an ordinary thread again")] = False


@group.command("join")
async def join(context: Context, options: JoinOptions) -> Reply:
    """Join a team, or become the referee."""
    past, manages = await context.past(), bool(context.caller.manages)
    team = joining.join(context.game, options.team, past, manages=manages)
    became = "is now the referee" if team == REFEREE_TEAM else f"joins {team_name(team)}"
    message = Message(headline=f"{mention(context.caller.player)} {became}")
    if game_being_set_up(context.game):
        message.lines.extend(wanting_lines(context.game))
        message.buttons.extend(next_buttons(context.game))
    return Reply(message, data={"team": team})


@group.button("sit")
async def sit(context: Context, options: JoinOptions) -> Reply:
    """An invitation stays in the channel, so its button gives only a seat that is still open."""
    game = context.game
    if game.actor.team or game.actor.sees_all:
        raise Refusal("You have a seat already", "/game join changes it")
    if options.team not in open_sides(game):
        raise Refusal("That seat is no longer open", "/play shows how to join")
    return await join(context, options)


@group.command("leave")
async def leave(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Leave your team. Its units and secrets stay with it."""
    return _left(context.caller.player, joining.leave(context.game, await context.past()))


@group.command("kick")
async def kick(context: Context, options: KickOptions) -> Reply:
    """Take a player off their team, so that another can step in."""
    player, past = options.player.strip("<@!>"), await context.past()
    return _left(*joining.kick(context.game, player, past, by_right=has_authority(context)))


@group.command("show", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show who plays for which team."""
    game, seated = context.game, members(context.game.records)
    lines = seat_lines(game)
    if not game.teams:
        headline = "A friendly table, where anyone may do anything"
        lines.append("`/game join` makes teams, with secrets and rights of their own.")
    else:
        headline = "The game has started" if game.started else "Setting up, until `/game start`"
    return private_reply(headline, *lines, data={"teams": seated, "started": game.started})


@group.command("end")
async def end(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """End the game, and reveal every secret."""
    silent = silent_teams(context.game, await context.journal.waited())
    ending.end(context.game, silent)
    silent = [team for team in silent if team != context.game.actor.team]
    why = f"{team_names(silent)} had been silent for {SILENT_DAYS} days, and had no say."
    return _game_over("The game is over", *([sentence_case(why)] if silent else []))


@group.command("concede")
async def concede(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Give the game up for your team. It needs nobody's approval."""
    game = context.game
    others = to_ping(game, game.teams)
    ending.concede(game)
    headline = sentence_case(f"{team_name(game.actor.team or '')} concedes")
    if game.started:
        reply = public_reply(headline, "Its units stand still, and the others play on.")
    else:
        reply = _game_over(f"{headline}, and the game is over")
    assert reply.public
    reply.public.pings.extend(others)
    return replace(reply, journaling=JournalOptions(final=True))


def _game_over(headline: str, *why: str) -> Reply:
    lines = [
        *why,
        "Every side's secrets are open: see `/map show`, `/mines list` and `/history`.",
        "*What another player hid while on no team stays theirs.*",
    ]
    again = Button(label="New game", command="play new", primary=True)
    message = Message(headline=headline, lines=lines, buttons=[again])
    return Reply(message, journaling=JournalOptions(final=True))


@group.command("link", local=True)
async def link(context: Context, options: LinkOptions) -> Reply:
    """In a private thread: make it your team's place to plan and give orders."""
    caller, links = context.caller, context.game.records.table(LINK)
    if caller.parent is None or not caller.private:
        raise Refusal(
            "This is not a private thread", "make one in the game's channel, and link that"
        )
    viewer = viewer_of(await context.records_of(caller.parent), caller.player)
    if ONLY in links and not (viewer.sees_all or viewer.team == links[ONLY].team):
        raise Refusal(f"This thread is team {links[ONLY].team}'s", "make another for yours")
    if options.remove:
        links.clear()
        return public_reply("This thread has a game of its own again")
    if viewer.team is None:
        raise Refusal("You are on no team in this thread's channel", "use /game join there first")
    links[ONLY] = Link(team=viewer.team)
    return public_reply(
        f"This thread now plays for team {escape(viewer.team)}",
        "What everyone may know is posted in the game's channel too. Invite only your own side.",
    )


def _left(player: str, team: str) -> Reply:
    left = "is no longer the referee" if team == REFEREE_TEAM else f"leaves {team_name(team)}"
    return public_reply(f"{mention(player)} {left}")

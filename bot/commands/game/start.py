"""`/game start`: a summary of the set-up, and each team's consent to it."""

from typing import Annotated

from bot.base.controls import Button
from bot.base.markdown import sentence_case
from bot.base.reply import JournalOptions, Message, Reply
from bot.commands.game.group import group
from bot.commands.game.invitation import start_button
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.teams.requests import seat_lines, team_name, team_names
from bot.render.teams.set_up import force_lines, secret_lines
from rules.game import Game
from rules.refusal import Refusal
from rules.settings import is_in_sequence
from rules.teams import starting
from rules.teams.pings import to_ping
from rules.teams.starting import StartProgress, StartResult


class StartOptions(Options):
    preview: Annotated[bool, Option("Only show what you would agree to")] = False


class AgreeOptions(Options):
    table: Annotated[str, Option("The digest of the set-up")]


@group.command("start")
async def start(context: Context, options: StartOptions) -> Reply:
    """Agree to the set-up as it stands. The game starts when every team has."""
    game = context.game
    set_up = starting.set_up_of(game)
    totals = starting.secret_totals(game, set_up)
    forces, secrets = force_lines(game, set_up), secret_lines(totals)
    data = {"started": False} | ({"secrets": totals} if _sees_totals(game) else {})
    if options.preview:
        starting.preview(game, set_up)
        shown = [*forces, *secrets] if _sees_totals(game) else forces
        return private_reply("The set-up as it stands", *shown, data=data)
    progress = starting.agree_to_start(game, set_up)
    if game.actor.sees_all and progress.result is StartResult.CHANGED:
        again = "Give `/game start` again to consent to these."
        return private_reply(
            "The totals have changed since you read them", *secrets, again, data=data
        )
    summary = forces if game.has_referee else [*forces, *secrets]
    message = _message(game, progress, summary)
    aside = Message(lines=secrets) if game.actor.sees_all else None
    message.pings.extend(to_ping(game, progress.waiting))
    data["started"] = progress.result is StartResult.STARTED
    terms = [*seat_lines(game), *summary]
    return Reply(message, aside, data, terms=terms, journaling=JournalOptions(final=True))


@group.button("agree")
async def agree(context: Context, options: AgreeOptions) -> Reply:
    """A message may be old, and its button speaks only for the set-up that it was posted for."""
    game = context.game
    starting.check_can_start(game)
    if game.status.over or options.table != starting.public_digest(game):
        raise Refusal("The set-up has changed since that message", "/play shows it as it stands")
    if starting.has_agreed(game):
        raise Refusal("Your team has agreed already", "wait for the others")
    return await start(context, StartOptions())


@group.button("unready")
async def unready(context: Context, options: Options) -> Reply:  # noqa: ARG001
    team = starting.withdraw_consent(context.game)
    return public_reply(sentence_case(f"{team_name(team)} is not ready to start after all"))


def _sees_totals(game: Game) -> bool:
    return game.actor.sees_all or not game.has_referee


def _message(game: Game, progress: StartProgress, summary: list[str]) -> Message:
    if progress.result is StartResult.STARTED:
        lines = [
            "Whatever could be a cheat now needs the other side's approval, or the referee's.",
            "`/turn ready` ends your team's part in a phase, and `/turn orders` saves waiting."
            if is_in_sequence(game)
            else "A turn ends when every team has said `/turn ready`.",
        ]
        return Message(headline="The game has started", lines=[*summary, *lines])
    lines = [f"It waits for `/game start` from {team_names(progress.waiting)}."]
    if progress.lapsed:
        lines.insert(0, f"The set-up has changed since {team_names(progress.lapsed)} agreed to it.")
    if progress.result is StartResult.CHANGED:
        headline = "Another side's secrets have changed, so read the totals again"
        return Message(headline=headline, lines=[*summary, *lines], buttons=[start_button(game)])
    return Message(
        headline=sentence_case(f"{team_name(game.actor.team or '')} is ready to start"),
        lines=[*summary, *lines],
        buttons=[start_button(game), Button(label="Not yet", command="game unready")],
    )

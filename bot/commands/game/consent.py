"""Answering requests for approval, by button or by command."""

from typing import Annotated

from bot.base.markdown import counted, mention
from bot.base.reply import Message, Reply
from bot.commands.game.group import group
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.approvals import answers
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.teams.requests import asks, command_line, computers_reason, numbered_request, whom
from rules.game import Game
from rules.refusal import Refusal
from rules.seats import is_computer
from rules.teams import requests
from rules.teams.requests import Request

_MOST_SHOWN = 10


class AnswerOptions(Options):
    request: Annotated[
        int | None, Option("Its number; not needed when only one is waiting", 1, 999_999)
    ] = None


class RequestOptions(Options):
    request: Annotated[str, Option("The id of the request")]


@group.command("approve")
async def approve(context: Context, options: AnswerOptions) -> Reply:
    """Approve a request that waits for you, or list them if there are several."""
    request = _meant(context.game, options.request)
    return _approve(context.game, request) if request else _offer(context.game)


@group.command("decline")
async def decline(context: Context, options: AnswerOptions) -> Reply:
    """Decline a request that waits for you, or list them if there are several."""
    request = _meant(context.game, options.request)
    return _decline(context.game, request) if request else _offer(context.game)


@group.button("grant")
async def grant(context: Context, options: RequestOptions) -> Reply:
    return _approve(context.game, requests.by_id(context.game, options.request))


@group.button("deny")
async def deny(context: Context, options: RequestOptions) -> Reply:
    return _decline(context.game, requests.by_id(context.game, options.request))


@group.button("details", lookup=True)
async def details(context: Context, options: RequestOptions) -> Reply:
    request = requests.by_id(context.game, options.request)
    if not context.game.actor.sees(request.audience):
        raise Refusal(
            "The details are that team's secret", "go by what it asks, or ask the referee"
        )
    return private_reply(
        asks(request), command_line(request.stored.command, request.stored.options)
    )


def _meant(game: Game, number: int | None) -> Request | None:
    return requests.by_number(game, number) if number else requests.the_only_one(game)


def _offer(game: Game) -> Reply:
    waiting = requests.waiting_for_actor(game)
    message = Message(headline=f"Choose from {counted(len(waiting), 'waiting request')}")
    for request in waiting[:_MOST_SHOWN]:
        if request.is_confirmation:
            labels = {f"Confirm /{request.stored.command}": "grant"}
            labels[f"Cancel /{request.stored.command}"] = "deny"
        else:
            labels = {f"Approve {request.number}": "grant", f"Decline {request.number}": "deny"}
        message.lines.append(numbered_request(request))
        if not request.secret:
            message.lines.append(command_line(request.stored.command, request.stored.options))
        message.buttons.extend(answers(request, labels))
    message.lines.append("*Nothing has been answered yet.*")
    numbers = [request.number for request in waiting if not request.is_confirmation]
    return Reply(private=message, data={"requests": numbers})


def _approve(game: Game, request: Request) -> Reply:
    if requests.approve(game, request):
        return Reply(grants=request)
    still = f"It still waits for {whom(game, request)}."
    return public_reply(f"{mention(game.actor.player)} approves", f"{asks(request)}. {still}")


def _decline(game: Game, request: Request) -> Reply:
    requests.decline(game, request)
    if request.is_confirmation:
        return private_reply("Nothing was changed")
    verb = "withdraws" if request.player == game.actor.player else "declines"
    why = [computers_reason(request)] if is_computer(game.actor.player) else []
    return public_reply(
        f"{mention(game.actor.player)} {verb} a request", f"~~{asks(request)}~~", *why
    )

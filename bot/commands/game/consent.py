"""Answering requests for approval, by button or by command."""

from typing import Annotated

from bot.commands.game.group import group
from bot.commands.telling import announce, whisper
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.core.reply import Reply
from bot.render.campaign import asks, command_line, whom
from bot.render.text import mention
from rules.campaign import requests
from rules.refusal import Refusal


class RequestOptions(Options):
    request: Annotated[str, Option("The id of the request")]


@group.command("approve")
async def approve(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Approve the newest request that waits for you."""
    return _approve(context, None)


@group.command("decline")
async def decline(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Decline the newest request that waits for you."""
    return _decline(context, None)


@group.button("grant")
async def grant(context: Context, options: RequestOptions) -> Reply:
    return _approve(context, options.request)


@group.button("deny")
async def deny(context: Context, options: RequestOptions) -> Reply:
    return _decline(context, options.request)


@group.button("details", lookup=True)
async def details(context: Context, options: RequestOptions) -> Reply:
    request = requests.find_request(context.game, options.request)
    if not context.game.actor.sees(request.audience):
        raise Refusal("The details are that team's secret; go by what it asks, or ask the referee.")
    return whisper(asks(request), command_line(request.errand.command, request.errand.options))


def _approve(context: Context, request_id: str | None) -> Reply:
    request = requests.find_request(context.game, request_id)
    if requests.approve(context.game, request):
        return Reply(grants=request)
    still = f"It still waits for {whom(context.game, request)}."
    return announce(f"{mention(context.caller.player)} approves", f"{asks(request)}. {still}")


def _decline(context: Context, request_id: str | None) -> Reply:
    request = requests.find_request(context.game, request_id)
    requests.decline(context.game, request)
    if request.is_confirmation:
        return whisper("Nothing was changed")
    verb = "withdraws" if request.player == context.caller.player else "declines"
    return announce(f"{mention(context.caller.player)} {verb} a request", f"~~{asks(request)}~~")

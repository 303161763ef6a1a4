"""Answers an interaction in time, and in the order that keeps secrets."""

import logging
import secrets
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.base.pacing import give_way
from bot.base.reply import Message, Relay, Response
from bot.gateway.clock import DiscordClock
from bot.gateway.deadline import Deadline
from bot.gateway.edits import Editor, editor_of
from bot.gateway.messages import Post, compose

log = logging.getLogger(__name__)

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
AUTHOR = "author"  # among an interaction's extras: what finds its player's name, as markdown
_ALREADY_ACKNOWLEDGED = 40060


async def respond(
    interaction: discord.Interaction,
    work: Awaitable[Response],
    clock: DiscordClock,
    *,
    slow: bool = False,
) -> Response:
    """Post the response to `work`, which is saved by then, so a failed send loses no roll."""
    editor = editor_of(interaction.message.id) if interaction.message else None
    deadline = Deadline(interaction, clock)
    response, told = await deadline.watch(work, slow=slow), False
    with logging_failure(interaction):
        if deadline.pressing:
            await deadline.defer()
        if editor and response.edit is not None:
            await deadline.defer()  # since waiting for other edits could take too long
            await _edit(interaction, response, editor)
        elif editor and response.redraw is not None and _tapped_in_private(interaction):
            await deadline.defer()
            await _redraw(interaction, response, editor)
        else:
            await _post(interaction, response, deadline)
        told = True
    if not told and not deadline.missed:
        await _fall_back(interaction, response)
    elif told and response.relay and response.edit is None:
        with logging_failure(interaction):
            await _relay(interaction, response.relay)
    return response


async def apologize(interaction: discord.Interaction, error: Exception) -> None:
    """For a fault in posting, or when Discord's copy of a command is out of date."""
    reference, command = secrets.token_hex(3), interaction.command
    what = f"/{command.qualified_name}" if command else f"interaction {interaction.id}"
    log.error("Could not run %s, reference %s", what, reference, exc_info=error)
    first = not interaction.response.is_done()
    send = interaction.response.send_message if first else interaction.followup.send
    with logging_failure(interaction):
        await send(
            "The bot could not answer that. Reload Discord, and see in /history whether it "
            f"was done; if it happens again, give the bot's host the code {reference}.",
            ephemeral=True,
        )


async def follow_up(interaction: discord.Interaction, message: Message, author: str) -> None:
    """One more public message, after the interaction has been answered."""
    post = compose(message).safe_in(interaction.channel)
    await interaction.followup.send(
        post.content(author),
        allowed_mentions=post.mentions,
        embed=post.embed,
        files=post.files,
        view=post.view,
    )


@contextmanager
def logging_failure(interaction: discord.Interaction) -> Iterator[None]:
    """discord.py has made its own attempts by now."""
    try:
        yield
    except NETWORK_ERRORS as error:
        # Some of aiohttp's errors quote the address, which holds the token.
        reason = f"{type(error).__name__}: {error}".replace(interaction.token, "…")
        log.warning("Could not answer interaction %s: %s", interaction.id, reason)


async def _edit(interaction: discord.Interaction, response: Response, editor: Editor) -> None:
    assert response.public
    assert response.edit is not None
    await editor.show(interaction, response.public, response.edit)
    if response.private:
        with logging_failure(interaction):
            await _send(interaction, compose(response.private), ephemeral=True)


def _tapped_in_private(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def _redraw(interaction: discord.Interaction, response: Response, editor: Editor) -> None:
    """The channel is told first, since a panel that cannot be edited must not keep it waiting."""
    assert response.private
    assert response.redraw is not None
    if response.public:
        await _send(interaction, compose(response.public), ephemeral=False)
    with logging_failure(interaction):
        await editor.show(interaction, response.private, response.redraw)


async def _post(interaction: discord.Interaction, response: Response, deadline: Deadline) -> None:
    """Anyone can read the options behind a public first response, so secrets go first."""
    private = compose(response.private, ok=response.ok) if response.private else None
    public = compose(response.public) if response.public else None
    first = private or public
    # An upload could outlast the three seconds.
    if (first and first.files) or (response.discreet and not private):
        await deadline.defer()
    placeholder = not private and _thinking(interaction)
    if private:
        await _send(interaction, private, ephemeral=True)
    elif placeholder:  # or the public post would only fill it in, and stay private
        await interaction.edit_original_response(content="Done. Posting the result…")
    if public:
        try:
            await _send(interaction, public, ephemeral=False)
        except discord.HTTPException as error:
            # Then an earlier attempt arrived, though Discord reported that it had failed.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
    if placeholder:
        with logging_failure(interaction):
            await interaction.delete_original_response()


async def _fall_back(interaction: discord.Interaction, response: Response) -> None:
    """The interaction is lost, as when its token has expired, but the result stands."""
    posted = False
    if response.public and interaction.channel_id:
        with logging_failure(interaction):
            await _announce(interaction, response.public, interaction.channel_id)
            posted = True
    if relay := response.relay:
        # The bot cannot post in a private thread until it is added. Then the player is called to
        # the game's channel, and does not take the command for undone.
        pings = relay.message.pings if posted else [str(interaction.user.id), *relay.message.pings]
        message = relay.message.model_copy(update={"pings": list(dict.fromkeys(pings))})
        with logging_failure(interaction):
            await _announce(interaction, message, int(relay.channel))


async def _relay(interaction: discord.Interaction, relay: Relay) -> None:
    """Tell the game's channel what was done in a team's thread."""
    try:
        await _announce(interaction, relay.message, int(relay.channel))
    except discord.Forbidden:
        notice = "The bot may not post in the game's channel; the other side has `/history`."
        await interaction.followup.send(notice, ephemeral=True)


async def _announce(interaction: discord.Interaction, message: Message, channel_id: int) -> None:
    post = compose(message, may=interaction.app_permissions)  # a thread has its channel's
    if channel_id == interaction.channel_id:
        post = post.safe_in(interaction.channel)
    await post.send(interaction.client, channel_id, await _author(interaction))


async def _author(interaction: discord.Interaction) -> str:
    find = interaction.extras.get(AUTHOR)
    return str(await find()) if find else ""


def _thinking(interaction: discord.Interaction) -> bool:
    """Whether the first response is a private placeholder, waiting to be filled in."""
    return interaction.response.type is discord.InteractionResponseType.deferred_channel_message


async def _send(interaction: discord.Interaction, post: Post, *, ephemeral: bool) -> None:
    post = post.safe_in(interaction.channel)
    await give_way()
    if ephemeral and _thinking(interaction):
        await interaction.edit_original_response(
            content=post.content(), embed=post.embed, attachments=post.files, view=post.view
        )
        return
    first = not interaction.response.is_done()
    # Discord names the player above the first response to a command, and nowhere else.
    named = ephemeral or (first and interaction.message is None)
    send = interaction.response.send_message if first else interaction.followup.send
    await send(
        post.content("" if named else await _author(interaction)),
        allowed_mentions=post.mentions,
        embed=post.embed,
        files=post.files,
        view=post.view,
        ephemeral=ephemeral,
    )

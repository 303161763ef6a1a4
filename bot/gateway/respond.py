"""Answers an interaction in time, and in the order that keeps secrets."""

import asyncio
import logging
import secrets
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from bot.core.reply import Message, Response
from bot.gateway.edits import Editor, editor_of
from bot.gateway.messages import Post, compose

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # of Discord's three
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_ALREADY_ACKNOWLEDGED = 40060


async def respond(
    interaction: discord.Interaction, work: Coroutine[Any, Any, Response], *, slow: bool = False
) -> None:
    """Post the response to `work`, which is saved by then, so a failed send loses no roll."""
    editor = editor_of(interaction.message.id) if interaction.message else None
    task = asyncio.create_task(work)
    told = False
    with _logging_failure(interaction):
        if not slow:
            await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done():
            # Never publicly: what is about to be said may be a secret or a refusal. A press is
            # acknowledged without a word, which leaves its message open to an edit.
            await interaction.response.defer(ephemeral=True, thinking=editor is None)
        response = await task
        if editor and response.edit is not None:
            await _edit(interaction, response, editor)
        else:
            await _post(interaction, response)
        told = True
    response = await task
    if response.public and not told and interaction.channel_id:
        # The interaction is lost, as when its token has expired, but the result stands.
        with _logging_failure(interaction):
            await _announce(interaction, response.public, interaction.channel_id)
    if response.relay and response.edit is None:
        with _logging_failure(interaction):
            await _relay(interaction, response.relay.message, int(response.relay.channel))


async def apologize(interaction: discord.Interaction, error: Exception) -> None:
    """For a fault in posting, or when Discord's copy of a command is out of date."""
    reference, command = secrets.token_hex(3), interaction.command
    what = f"/{command.qualified_name}" if command else f"interaction {interaction.id}"
    log.error("Could not run %s, reference %s", what, reference, exc_info=error)
    first = not interaction.response.is_done()
    send = interaction.response.send_message if first else interaction.followup.send
    with _logging_failure(interaction):
        await send(
            "The bot could not answer that. Reload Discord, and see in /history whether it "
            f"was done; if it happens again, give the bot's host the code {reference}.",
            ephemeral=True,
        )


@contextmanager
def _logging_failure(interaction: discord.Interaction) -> Iterator[None]:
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
    if not interaction.response.is_done():
        await interaction.response.defer()  # since waiting for other edits could take too long
    await editor.show(interaction, response.public, response.edit)
    if response.private:
        with _logging_failure(interaction):
            await _send(interaction, compose(response.private), ephemeral=True)


async def _post(interaction: discord.Interaction, response: Response) -> None:
    """Anyone can read the options behind a public first response, so secrets go first."""
    if response.discreet and not (response.private or interaction.response.is_done()):
        await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
    if response.private:
        await _send(interaction, compose(response.private, ok=response.ok), ephemeral=True)
    elif _thinking(interaction):
        await interaction.edit_original_response(content="Done. The result is in the channel.")
    if response.public:
        try:
            await _send(interaction, compose(response.public), ephemeral=False)
        except discord.HTTPException as error:
            # Then an earlier attempt arrived, though Discord reported that it had failed.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise


async def _relay(interaction: discord.Interaction, message: Message, channel_id: int) -> None:
    """Tell the game's channel what was done in a team's thread."""
    try:
        await _announce(interaction, message, channel_id)
    except discord.Forbidden:
        notice = "The bot may not post in the game's channel; the other side has `/history`."
        await interaction.followup.send(notice, ephemeral=True)


async def _announce(interaction: discord.Interaction, message: Message, channel_id: int) -> None:
    """Post as the bot itself, which needs no interaction's token."""
    post = compose(message)
    await interaction.client.get_partial_messageable(channel_id).send(
        post.content(interaction.user.id),
        embed=post.embed,
        files=post.files,
        view=post.view,
        allowed_mentions=post.mentions,
    )


def _thinking(interaction: discord.Interaction) -> bool:
    """Whether the first response is a private placeholder, waiting to be filled in."""
    return interaction.response.type is discord.InteractionResponseType.deferred_channel_message


async def _send(interaction: discord.Interaction, post: Post, *, ephemeral: bool) -> None:
    if ephemeral and _thinking(interaction):
        await interaction.edit_original_response(
            embed=post.embed, attachments=post.files, view=post.view
        )
        return
    first = not interaction.response.is_done()
    # Discord names the player above the first response to a command, and nowhere else.
    named = ephemeral or (first and interaction.message is None)
    send = interaction.response.send_message if first else interaction.followup.send
    await send(
        post.content(None if named else interaction.user.id),
        allowed_mentions=post.mentions,
        embed=post.embed,
        files=post.files,
        view=post.view,
        ephemeral=ephemeral,
    )

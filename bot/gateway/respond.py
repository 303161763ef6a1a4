"""Answers an interaction in time, and in the order that keeps secrets."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

import discord

from bot.core.reply import Response
from bot.gateway.messages import Post, compose

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # of Discord's three
_ALREADY_ACKNOWLEDGED = 40060


async def respond(
    interaction: discord.Interaction, work: Coroutine[Any, Any, Response], *, slow: bool = False
) -> None:
    """Post the response to `work`, which is saved by then, so a failed send loses no roll."""
    task = asyncio.create_task(work)
    try:
        if not slow:
            await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done():
            # Never publicly: what is about to be said may be a secret or a refusal.
            await interaction.response.defer(ephemeral=True, thinking=True)
        await _post(interaction, await task)
    except discord.HTTPException as error:
        # A repeated delivery has been answered once already, which is as it should be.
        level = logging.DEBUG if error.code == _ALREADY_ACKNOWLEDGED else logging.WARNING
        log.log(level, "Could not answer interaction %s: %s", interaction.id, error)
    finally:
        await task


async def _post(interaction: discord.Interaction, response: Response) -> None:
    """Anyone can read the options behind a public first response, so secrets go first."""
    deferred = interaction.response.is_done()
    if response.private:
        await _first(interaction, compose(response.private, ok=response.ok), ephemeral=True)
    elif deferred:
        await interaction.edit_original_response(content="Done. The result is in the channel.")
    if response.public is None:
        return
    post = compose(response.public)
    if not response.private and not deferred:
        await _first(interaction, post, ephemeral=False)
        return
    await interaction.followup.send(
        interaction.user.mention, embed=post.embed, files=post.files, view=post.view
    )


async def _first(interaction: discord.Interaction, post: Post, *, ephemeral: bool) -> None:
    if interaction.response.is_done():
        await interaction.edit_original_response(
            embed=post.embed, attachments=post.files, view=post.view
        )
        return
    # Discord names the player above the reply to a command, but not above that to a press.
    pressed = interaction.type is discord.InteractionType.component and not ephemeral
    await interaction.response.send_message(
        interaction.user.mention if pressed else None,
        embed=post.embed,
        files=post.files,
        view=post.view,
        ephemeral=ephemeral,
    )

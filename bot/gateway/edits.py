"""Edits a message that is tapped many times at once, so that it ends on the newest reply."""

import asyncio
from weakref import WeakValueDictionary

import discord

from bot.base.reply import Message
from bot.gateway.messages import author_of, compose


class Editor:
    """Edits one at a time, since requests that are under way together arrive in any order."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._newest = (-1, Message())
        self._shown = -1

    async def show(self, interaction: discord.Interaction, message: Message, edit: int) -> None:
        """Show this message or a newer one. Those that wait together are settled by one edit."""
        if edit > self._newest[0]:
            self._newest = (edit, message)
        async with self._turn:
            edit, message = self._newest
            if edit > self._shown:
                assert interaction.message
                post = compose(message).safe_in(interaction.channel)
                await interaction.edit_original_response(
                    content=post.content(author_of(interaction.message)),
                    allowed_mentions=post.mentions,  # which stay marked, and notify nobody again
                    embed=post.embed or None,
                    attachments=post.files,
                    view=post.view or None,
                )
                self._shown = edit


_editors: WeakValueDictionary[int, Editor] = WeakValueDictionary()


def editor_of(message_id: int) -> Editor:
    """Hold it from before a press is run until it is answered, so that it knows of every edit."""
    return _editors.setdefault(message_id, Editor())

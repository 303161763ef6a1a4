"""The Discord client: it hands interactions to the referee, and holds no game logic."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.core.command import Caller
from bot.core.options import Upload, check_upload_size
from bot.core.referee import Referee, refused
from bot.core.reply import Response
from bot.gateway.buttons import StoredButton
from bot.gateway.respond import respond
from bot.gateway.slash import slash_group
from rules.refusal import Refusal

log = logging.getLogger(__name__)


class FireMission(discord.Client):
    def __init__(self, referee: Referee) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._referee = referee
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_command_error)
        for group in referee.commands.groups:
            self.tree.add_command(slash_group(group, self))

    async def setup_hook(self) -> None:
        self.add_dynamic_items(StoredButton)
        # One bulk write, which creates nothing when the commands are as Discord has them.
        await self.tree.sync()

    async def run_command(
        self, interaction: discord.Interaction, name: str, typed: dict[str, Any]
    ) -> None:
        downloads = any(isinstance(value, discord.Attachment) for value in typed.values())
        await respond(interaction, self._run(interaction, name, typed), slow=downloads)

    async def press(self, interaction: discord.Interaction, button_id: str) -> None:
        work = self._referee.press(_caller(interaction), str(interaction.id), button_id)
        await respond(interaction, work)

    async def suggest(
        self, interaction: discord.Interaction, name: str, option: str, start: str
    ) -> list[str]:
        typed = dict(iter(interaction.namespace))
        return await self._referee.suggest(_caller(interaction), name, option, start, typed)

    async def _run(
        self, interaction: discord.Interaction, name: str, typed: dict[str, Any]
    ) -> Response:
        try:
            typed = {option: await _downloaded(value) for option, value in typed.items()}
        except Refusal as refusal:
            return refused(refusal)
        return await self._referee.run(_caller(interaction), str(interaction.id), name, typed)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached when Discord's copy of a command is out of date, or on a fault in posting."""
        log.error(
            "Could not run /%s", interaction.command and interaction.command.name, exc_info=error
        )
        if not interaction.response.is_done():
            await interaction.response.send_message(
                "The bot could not answer that; reload Discord and try again.", ephemeral=True
            )


def _caller(interaction: discord.Interaction) -> Caller:
    """A thread and a DM have channel ids of their own, and so games of their own."""
    channel, guild = interaction.channel, interaction.guild_id
    thread = channel if isinstance(channel, discord.Thread) else None
    return Caller(
        channel=str(interaction.channel_id),
        player=str(interaction.user.id),
        guild=str(guild) if guild else None,
        manages=guild is None or interaction.permissions.manage_channels,
        parent=str(thread.parent_id) if thread else None,
        private=bool(thread and thread.is_private()),
    )


async def _downloaded(value: Any) -> Any:
    if not isinstance(value, discord.Attachment):
        return value
    check_upload_size(value.filename, value.size)
    try:
        return Upload(name=value.filename, content=await value.read())
    except (discord.HTTPException, OSError) as error:
        raise Refusal("Discord did not hand over the file; attach it again.") from error

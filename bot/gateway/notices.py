"""What the bot posts by itself: the time, and the computer's turns."""

import logging

import discord

from bot.base.caller import Caller
from bot.base.reply import Response
from bot.core.runner import CommandRunner
from bot.gateway.messages import compose
from bot.gateway.naming import Naming
from bot.gateway.respond import NETWORK_ERRORS, follow_up, logging_failure
from rules.seats import is_computer

log = logging.getLogger(__name__)


class Notices:
    """All of it is saved first, so a channel that cannot be posted in has it in /history."""

    def __init__(self, client: discord.Client, runner: CommandRunner) -> None:
        self._client, self._runner = client, runner

    async def computer_turn(
        self, caller: Caller, interaction: discord.Interaction | None = None
    ) -> None:
        table, posts = await self._runner.computer_turn(caller)
        for response in posts:
            await self.post(table, response, interaction)

    async def post(
        self, table: Caller, response: Response, interaction: discord.Interaction | None = None
    ) -> None:
        """Where the bot may not post, it can still follow up an `interaction`."""
        if response.public is None:
            return
        naming = Naming(await self._runner.names(table, response))
        message, channel = naming.message(response.public), int(table.channel)
        author = "the computer" if is_computer(response.player) else ""
        post = compose(message, may=self._permissions(table))
        try:
            await post.safe_in(self._client.get_channel(channel)).send(
                self._client, channel, author
            )
        except NETWORK_ERRORS as error:
            if (
                interaction
                and interaction.channel_id == channel
                and isinstance(error, discord.Forbidden)
            ):
                with logging_failure(interaction):
                    await follow_up(interaction, message, author)
            else:
                log.warning("Could not post in channel %s: %s", table.channel, error)

    def _permissions(self, table: Caller) -> discord.Permissions:
        guild = self._client.get_guild(int(table.guild)) if table.guild else None
        place = guild and guild.get_channel(int(table.parent or table.channel))
        return place.permissions_for(guild.me) if guild and place else discord.Permissions.all()

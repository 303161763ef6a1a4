"""Counts the minutes that the bot is running, and looks in on each game whose time has come."""

import asyncio
import logging
import uuid

import discord

from bot.base.caller import Caller
from bot.base.names import Name
from bot.core.runner import CommandRunner
from bot.gateway.messages import compose
from bot.gateway.naming import Naming
from bot.gateway.respond import NETWORK_ERRORS
from bot.store.database import Overdue, Store
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

_MINUTE = 60


class Timekeeper:
    def __init__(
        self, client: discord.AutoShardedClient, store: Store, runner: CommandRunner
    ) -> None:
        self._client, self._store, self._runner = client, store, runner

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(_MINUTE)
            try:
                await self.count(1)
            except StoreError as error:
                log.error("%s", error)

    async def count(self, minutes: int) -> None:
        """Only in the servers that can reach the bot just now."""
        served = [str(guild.id) for guild in self._client.guilds if self._is_reachable(guild)]
        for game in await self._store.count_minutes(served, minutes):
            await self._look_in(game)

    def _is_reachable(self, guild: discord.Guild) -> bool:
        shard = self._client.get_shard(guild.shard_id)
        return not (guild.unavailable or (shard and shard.is_closed()))

    async def _look_in(self, game: Overdue) -> None:
        """What it does is saved first, so a channel that cannot be posted in has it in /history."""
        assert self._client.user
        name = Name(str(self._client.user.id), self._client.user.display_name, handle="")
        caller = Caller(game.channel, name.player, game.guild, name=name)
        response = await self._runner.keep_time(caller, uuid.uuid4().hex)
        if response.public is None:
            return
        message = Naming(await self._runner.names(caller, response)).message(response.public)
        guild = self._client.get_guild(int(game.guild))
        place = guild and guild.get_channel(int(game.parent or game.channel))
        may = place.permissions_for(guild.me) if guild and place else discord.Permissions.all()
        try:
            await compose(message, may=may).send(self._client, int(game.channel))
        except NETWORK_ERRORS as error:
            log.warning("Could not post the time in channel %s: %s", game.channel, error)

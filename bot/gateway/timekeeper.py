"""Counts the minutes that the bot is running, and looks in on each game whose time has come."""

import asyncio
import logging
import uuid

import discord

from bot.base.caller import Caller
from bot.base.names import Name
from bot.core.runner import CommandRunner
from bot.gateway.notices import Notices
from bot.store.database import Overdue, Store
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

_MINUTE = 60


class Timekeeper:
    def __init__(
        self, client: discord.AutoShardedClient, store: Store, runner: CommandRunner
    ) -> None:
        self._client, self._store, self._runner = client, store, runner
        self._notices = Notices(client, runner)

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
        assert self._client.user
        name = Name(str(self._client.user.id), self._client.user.display_name, handle="")
        caller = Caller(game.channel, name.player, game.guild, parent=game.parent, name=name)
        response = await self._runner.keep_time(caller, uuid.uuid4().hex)
        await self._notices.post(caller, response)
        if response.wakes_computer:
            await self._notices.computer_turn(caller)

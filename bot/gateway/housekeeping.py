"""Notes the channels and servers that are gone, and purges their games after the grace period."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import discord

from bot.gateway.respond import NETWORK_ERRORS
from bot.gateway.shards import shard_of
from bot.render.text import counted
from bot.store import erasure
from bot.store.database import Store
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

_PURGE_EVERY_SECONDS = 3600


class Housekeeper:
    def __init__(self, client: discord.AutoShardedClient, store: Store) -> None:
        self._client = client
        self._store = store
        self._caught_up = asyncio.Event()
        for listener in (
            self.on_ready,
            self.on_guild_join,
            self.on_guild_available,
            self.on_guild_remove,
            self.on_guild_channel_delete,
            self.on_raw_thread_delete,
        ):
            client.event(listener)

    async def purge_regularly(self) -> None:
        await self._caught_up.wait()  # or a server that took the bot back could lose its games
        while True:
            with _logged():
                if purged := await self._store.purge():
                    log.info("Purged the games of %s", counted(purged, "channel"))
            await asyncio.sleep(_PURGE_EVERY_SECONDS)

    async def on_ready(self) -> None:
        """Catch up with what happened offline. A server in an outage still counts as present."""
        client, present = self._client, {str(guild.id) for guild in self._client.guilds}
        with _logged():
            channels = await self._store.channels()
            absent = set(channels.values()) - present
            ours = [g for g in absent if shard_of(int(g), client.shard_count) in client.shards]
            await self._store.apply([*erasure.returning(present), *erasure.departing(ours)])
            self._caught_up.set()
            deleted = [c for c, guild in channels.items() if await self._is_deleted(c, guild)]
            await self._store.apply(erasure.departing(deleted))
        log.info("Ready in %s", counted(len(present), "server"))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._apply(erasure.returning([str(guild.id)]))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._caught_up.is_set():  # after a new session, which may have missed the return
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._apply(erasure.departing([str(guild.id)]))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._apply(erasure.departing([str(channel.id)]))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._apply(erasure.departing([str(event.thread_id)]))

    async def _is_deleted(self, channel: str, guild_id: str) -> bool:
        """Only on Discord's word, since a server's list leaves out kinds that are new to us."""
        guild = self._client.get_guild(int(guild_id))
        if guild is None or guild.unavailable or guild.get_channel(int(channel)):
            return False
        try:
            await self._client.http.get_channel(channel)
        except NETWORK_ERRORS as error:
            return isinstance(error, discord.NotFound)
        return False

    async def _apply(self, statements: Iterable[erasure.Statement]) -> None:
        with _logged():
            await self._store.apply(statements)


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.error("%s", error)

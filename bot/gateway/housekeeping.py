"""Notes the channels and servers that are gone, and purges their games after the grace period.

A place is gone only on Discord's word, and any use of it takes that back.
"""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import discord

from bot.base.markdown import counted
from bot.gateway.client import FireMission
from bot.gateway.respond import NETWORK_ERRORS
from bot.gateway.shards import shard_of
from bot.store.connection import Statement
from bot.store.database import Store
from bot.store.erasing import departures
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

_PURGE_EVERY_SECONDS = 3600
_UNKNOWN_CHANNEL = 10003


class Housekeeper:
    def __init__(self, client: FireMission, store: Store) -> None:
        self._client = client
        self._store = store
        self._caught_up = asyncio.Event()
        self._gone: set[str] = set()  # as the database has them
        self._used: set[str] = set()  # since the last purge
        for listener in (
            self.on_ready,
            self.on_return,
            self.on_guild_join,
            self.on_guild_available,
            self.on_guild_remove,
            self.on_guild_channel_delete,
            self.on_raw_thread_delete,
        ):
            client.event(listener)
        client.watchers.append(self._note_use)

    async def purge_regularly(self) -> None:
        await self._caught_up.wait()  # or a server that took the bot back could lose its games
        while True:
            with _logged():
                await self._purge()
            await asyncio.sleep(_PURGE_EVERY_SECONDS)

    async def on_ready(self) -> None:
        """Catch up with what happened offline. A server in an outage still counts as present."""
        client, present = self._client, self._present()
        with _logged():
            # A server may have the commands alone, so only a former member's absence tells.
            absent = await self._store.memberships(self._application) - present
            left = [g for g in absent if shard_of(int(g), client.shard_count) in client.shards]
            joined = departures.joining(present, self._application)
            await self._note([*joined, *departures.departing(left)])
            self._caught_up.set()
            channels = await self._store.channels()
            deleted = [c for c, guild in channels.items() if await self._is_deleted(c, guild)]
            await self._note(departures.departing(deleted))
        log.info("Ready in %s", counted(len(present), "server"))

    def _note_use(self, interaction: discord.Interaction) -> None:
        channel = interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        places = {
            str(place) for place in (interaction.guild_id, interaction.channel_id, parent) if place
        }
        self._used |= places
        if places & self._gone:
            self._client.dispatch("return")

    async def on_return(self) -> None:
        """A place that was thought to be gone has been used."""
        with _logged():
            await self._reprieve()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        with _logged():
            await self._note(departures.joining([str(guild.id)], self._application))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._caught_up.is_set():  # after a new session, which may have missed the return
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._depart(str(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._depart(str(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._depart(str(event.thread_id))

    @property
    def _application(self) -> str:
        return str(self._client.application_id)

    def _present(self) -> set[str]:
        return {str(guild.id) for guild in self._client.guilds}

    async def _purge(self) -> None:
        """A restore may have brought back departures that have been canceled since."""
        await self._note(departures.returning(self._present()))
        self._used.clear()
        if purged := await self._store.purge():
            log.info("Purged the games of %s", counted(purged, "channel"))

    async def _is_deleted(self, channel: str, guild_id: str) -> bool:
        """Only on Discord's word, since a server's list leaves out kinds that are new to us."""
        guild = self._client.get_guild(int(guild_id))
        if guild is None or guild.unavailable:
            return False
        if not channel.isdecimal() or guild.get_channel(int(channel)):
            return False
        try:
            await self._client.http.get_channel(channel)
        except NETWORK_ERRORS as error:
            return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL
        return False

    async def _depart(self, place: str) -> None:
        self._used.discard(place)
        with _logged():
            await self._note(departures.departing([place]))

    async def _note(self, statements: Iterable[Statement]) -> None:
        await self._store.apply(statements)
        self._gone = await self._store.departures()
        await self._reprieve()

    async def _reprieve(self) -> None:
        if back := self._used & self._gone:
            await self._store.apply(departures.returning(back))
            self._gone -= back


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.error("%s", error)

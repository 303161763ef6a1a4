"""One server with one channel and two players, who are the same at every start."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord

from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.gateway.client import FireMission
from bot.gateway.deadline import still_in_time
from bot.gateway.shards import Shards
from bot.store.database import Store, open_store
from rules.dice.source import Draw, fair_draw
from rules.frozen import immutable

PLAYERS = ("Ada", "Bob")
_SETTLING_SECONDS = 60  # the first picture waits for a worker to start


@immutable
class Stage:
    env: simcord.Env
    store: Store
    channel: simcord.ChannelHandle
    players: dict[str, simcord.MemberActor]


@asynccontextmanager
async def open_stage(database: Path, draw: Draw = fair_draw) -> AsyncIterator[Stage]:
    async with open_store(database) as store:
        runner = CommandRunner(store, all_commands(), draw, still_in_time)
        async with (
            FireMission(runner, Shards(count=1)) as client,
            simcord.run(client, settle_timeout=_SETTLING_SECONDS) as env,
        ):
            yield await _set(env, store)


async def _set(env: simcord.Env, store: Store) -> Stage:
    """simcord makes its ids from a clock that always starts at the same moment."""
    env.backend.bot_user.name = "Fire Mission"
    # Past the ids of the bot's commands, so that a new command moves nobody to another game.
    env.backend.advance_clock(1)
    guild = env.create_guild("Preview")
    channel = guild.create_text_channel("table")
    hosts = guild.create_role("Players", permissions=discord.Permissions(manage_channels=True))
    players = {
        name: guild.add_member(env.create_user(name.lower(), global_name=name), roles=[hosts])
        for name in PLAYERS
    }
    await env.settle()
    # Up to now, or the journal would take a new interaction for a repeat of the last run's.
    env.backend.advance_clock((datetime.now(UTC) - env.now()).total_seconds())
    return Stage(env, store, channel, players)

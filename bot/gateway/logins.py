"""Paces a bot that keeps restarting, since Discord resets a token that uses up a day's logins.

Discord keeps the count, so this holds under any supervisor and across machines.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)


def seconds_to_wait(limits: discord.SessionStartLimits, shards: int) -> float:
    """Each shard is a login. Half of the day's are free, and the rest are spread until the reset.

    A tenth is kept for sessions that Discord ends in mid-run.
    """
    if limits.remaining - shards >= limits.total // 2:
        return 0
    starts = max(limits.remaining - limits.total // 10, 0) // shards
    return limits.reset_after / 1000 / (starts + 1)


async def wait_for_logins(client: discord.AutoShardedClient) -> None:
    advised, _, counts = await client.http.get_bot_gateway()
    limits = discord.SessionStartLimits(**counts)
    shards = len(client.shard_ids or range(client.shard_count or advised))
    if seconds := seconds_to_wait(limits, shards):
        log.warning(
            "Only %d of the day's %d logins are left, so the bot waits %.0f seconds to connect; "
            "see earlier in the log why it keeps restarting",
            limits.remaining,
            limits.total,
            seconds,
        )
        await asyncio.sleep(seconds)

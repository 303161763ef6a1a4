"""A real `firemission serve` hears of the places that are gone."""

from tests.support.database import query
from tests.support.loopback import payloads
from tests.support.loopback.kills import ATLAS
from tests.support.loopback.process import running

HOME, LEFT, DOWN, BACK, MISSED = (payloads.GUILD + n for n in range(5))
DELETED, THREAD, KEPT = 11, 12, 13


async def test_deleted_channels_and_departed_servers_are_purged_and_no_others(discord, path):
    gateway = discord.gateway
    gateway.guilds = [HOME, LEFT, DOWN, BACK, MISSED]
    async with running(discord, path) as bot:
        await bot.logs("Ready in 5 servers")
        for channel in (DELETED, THREAD, KEPT):
            await discord.ask(channel, ATLAS)
        for guild in (LEFT, DOWN, BACK, MISSED):
            await discord.ask(guild, ATLAS, guild=guild)
        await gateway.dispatch("CHANNEL_CREATE", payloads.channel(DELETED))
        await gateway.dispatch("CHANNEL_DELETE", payloads.channel(DELETED))
        thread = payloads.channel(THREAD) | {"type": 11, "parent_id": str(KEPT)}
        await gateway.dispatch("THREAD_DELETE", thread)
        await gateway.dispatch("GUILD_DELETE", {"id": str(LEFT)})
        await gateway.dispatch("GUILD_DELETE", {"id": str(BACK)})
        await gateway.dispatch("GUILD_DELETE", {"id": str(DOWN), "unavailable": True})
        await discord.ask(KEPT, payloads.slash("roll", {"dice": "d6"}))  # saved after the above
    assert departures(path) == {DELETED, THREAD, LEFT, BACK}

    query(path, "UPDATE games SET played_at = '2020-01-01'")
    query(path, "UPDATE departures SET at = '2020-01-01'")
    gateway.guilds = [HOME, DOWN, BACK]
    async with running(discord, path) as bot:
        await bot.logs("Purged the games of 3 channels")
    games = {int(channel) for (channel,) in query(path, "SELECT channel FROM games")}
    assert games == {KEPT, DOWN, BACK, MISSED}
    assert departures(path) == {MISSED}


async def test_a_channel_deleted_while_the_bot_was_away_is_noticed(discord, path):
    closed = 14
    async with running(discord, path):
        for channel in (DELETED, closed, KEPT):
            await discord.ask(channel, ATLAS)
    discord.refused_channels = {DELETED: 404, closed: 403}
    async with running(discord, path) as bot:
        await bot.logs("Ready in 1 server")
    assert departures(path) == {DELETED}


def departures(path):
    return {int(place) for (place,) in query(path, "SELECT place FROM departures")}

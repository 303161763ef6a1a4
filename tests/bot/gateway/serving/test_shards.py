"""A real `firemission serve` on several shards, in one process and in two."""

from bot.store.backups import back_up, restore
from tests.support.database import query
from tests.support.loopback.discord import text_of
from tests.support.loopback.kills import ATLAS, SCRATCH
from tests.support.loopback.payloads import GUILD
from tests.support.loopback.process import running

GUILDS = [GUILD, GUILD + (1 << 22)]  # on shards 0 and 1 of two


async def test_it_opens_as_many_shards_as_discord_asks_for(discord, path):
    discord.gateway.shard_count = 2
    discord.gateway.guilds = GUILDS
    async with running(discord, path) as bot:
        for channel, guild in enumerate(GUILDS, 1):
            assert "Atlas" in text_of(await discord.ask(channel, ATLAS, guild=guild))
        assert discord.gateway.sessions.keys() == {0, 1}
        await discord.gateway.drop(4011)
        assert await bot.exit_code() == 1
    assert "Discord asks for more shards" in bot.log
    assert "Traceback" not in bot.log


async def test_two_machines_each_play_on_with_their_own_servers(discord, path, tmp_path):
    discord.gateway.shard_count = 2
    discord.gateway.guilds = GUILDS
    async with running(discord, path):
        for channel, guild in enumerate(GUILDS, 1):
            await discord.ask(channel, ATLAS, guild=guild)
    back_up(path, backup := tmp_path / "backup.sqlite3")
    east, west = (tmp_path / machine / path.name for machine in ("east", "west"))
    restore(backup, east)
    restore(backup, west)

    async with running(discord, east, shard=0) as one, running(discord, west, shard=1) as other:
        for channel, guild in enumerate(GUILDS, 1):
            assert "47 → 46" in text_of(await discord.ask(channel, SCRATCH, guild=guild))
        for bot in (one, other):
            await bot.logs("Ready in 1 server")
        assert (await one.stop(), await other.stop()) == (0, 0)
    versions = "SELECT version FROM games ORDER BY channel"
    assert (query(east, versions), query(west, versions)) == ([(2,), (1,)], [(1,), (2,)])
    # Neither takes the other's server for one that it has left.
    assert [query(each, "SELECT place FROM departures") for each in (east, west)] == [[], []]

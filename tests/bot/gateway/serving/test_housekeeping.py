"""A real `firemission serve` hears of the places that are gone."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.database import query
from tests.support.loopback import discord as stand_in
from tests.support.loopback import payloads
from tests.support.loopback.kills import ATLAS
from tests.support.loopback.process import running

HOME, LEFT, DOWN, BACK, MISSED, COMMANDS_ONLY = (payloads.GUILD + n for n in range(6))
DELETED, THREAD, KEPT = 11, 12, 13


async def test_deleted_channels_and_departed_servers_are_purged_and_no_others(discord, path):
    gateway = discord.gateway
    gateway.guilds = [HOME, LEFT, DOWN, BACK, MISSED]
    async with running(discord, path) as bot:
        await bot.logs("Ready in 5 servers")
        for channel in (DELETED, THREAD, KEPT):
            await discord.ask(channel, ATLAS)
        for guild in (LEFT, DOWN, BACK, MISSED, COMMANDS_ONLY):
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
    assert games == {KEPT, DOWN, BACK, MISSED, COMMANDS_ONLY}
    assert departures(path) == {MISSED}


@pytest.mark.parametrize(("code", "gone"), [(10003, {DELETED}), (0, set())])
async def test_a_channel_deleted_meanwhile_is_noticed_on_discords_word(
    discord, path, monkeypatch, code, gone
):
    closed, error = 14, stand_in._error  # noqa: SLF001
    monkeypatch.setattr(stand_in, "_error", lambda status, _: error(status, code))
    async with running(discord, path):
        for channel in (DELETED, closed, KEPT):
            await discord.ask(channel, ATLAS)
    query(path, "INSERT INTO games VALUES ('None', ?, NULL, 0, datetime(), NULL)", HOME)
    discord.refused_channels = {DELETED: 404, closed: 403}
    async with running(discord, path) as bot:
        await bot.logs("Ready in 1 server")
    assert departures(path) == gone


async def test_any_use_cancels_a_departure_for_good(discord, path):
    looked, pressed, idle = LEFT, BACK, MISSED
    discord.gateway.guilds = [HOME, looked, pressed, idle]
    async with running(discord, path) as bot:
        await bot.logs("Ready in 4 servers")
        posted = {g: await discord.ask(g, ATLAS, guild=g) for g in (looked, pressed, idle)}
        for guild in posted:
            await discord.gateway.dispatch("GUILD_DELETE", {"id": str(guild)})
        await discord.ask(KEPT, ATLAS)
        assert departures(path) == posted.keys()
        await discord.ask(looked, payloads.slash("privacy show", {}), guild=looked)
        await discord.ask(KEPT, payloads.click(posted[pressed], "Undo"), guild=pressed)  # refused
        await discord.ask(KEPT, payloads.slash("roll", {"dice": "d6"}))  # saved after the above
        assert departures(path) == {idle}
        with closing(sqlite3.connect(path)) as watcher:
            before = watcher.execute("PRAGMA data_version").fetchall()
            await discord.ask(looked, payloads.slash("privacy show", {}), guild=looked)
            assert watcher.execute("PRAGMA data_version").fetchall() == before
    discord.gateway.guilds = [HOME]
    async with running(discord, path) as bot:
        await bot.logs("Ready in 1 server")
    assert departures(path) == {idle}


async def test_another_bots_servers_are_not_taken_for_gone(discord, path):
    async with running(discord, path) as bot:
        await bot.logs("Ready in 1 server")
        await discord.ask(KEPT, ATLAS)
    assert query(path, "UPDATE memberships SET application = '1' RETURNING guild") == [(str(HOME),)]
    discord.gateway.guilds = [BACK]
    async with running(discord, path) as bot:
        await bot.logs("Ready in 1 server")
    assert departures(path) == set()


def departures(path):
    return {int(place) for (place,) in query(path, "SELECT place FROM departures")}

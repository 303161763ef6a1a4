"""A real `firemission serve` in threads, in strange channels, and short of permissions."""

import re

import pytest
from discord import Permissions

from tests.support.database import query
from tests.support.loopback import payloads
from tests.support.loopback.discord import Mishap, text_of
from tests.support.loopback.kills import ATLAS
from tests.support.loopback.payloads import click, slash
from tests.support.loopback.process import running

TABLE, THREAD = 1, 2
ADA, BOB = 101, 102
EXPIRED = Mishap(404, 10062)
IN_THREAD = {"channel": payloads.private_thread(THREAD, TABLE)}


async def play(discord, player, act, channel=TABLE, **how):
    act = act | IN_THREAD if channel == THREAD else act
    exchange = await discord.send(channel, act, player=player, **how)
    await exchange.answer()
    return exchange


async def seat_teams(discord):
    """Ada's team has the thread, and Bob wants to hear of each new turn."""
    await play(discord, ADA, slash("game join", {"team": "red"}))
    await play(discord, BOB, slash("game join", {"team": "blue"}))
    await play(discord, BOB, slash("turn ping", {}))
    await play(discord, ADA, slash("game link", {}), THREAD)


def said_in(discord, channel):
    there = [exchange for exchange in discord.exchanges.values() if exchange.channel == channel]
    return [sent for exchange in there for sent in exchange.sent]


def mentioned(messages):
    written = re.findall(r"<@(\d+)>", " ".join(m.get("content") or "" for m in messages))
    allowed = [user for m in messages for user in m["allowed_mentions"].get("users", [])]
    assert not any(m["allowed_mentions"]["parse"] for m in messages)
    return {int(user) for user in [*written, *allowed]}


@pytest.mark.parametrize("mishaps", [[], [EXPIRED]], ids=["answer", "fallback"])
@pytest.mark.parametrize("embeds", [True, False], ids=["embed", "bare"])
async def test_nobody_outside_the_team_is_mentioned_in_its_thread(discord, path, mishaps, embeds):
    discord.permissions = Permissions(embed_links=embeds)
    async with running(discord, path) as bot:
        await seat_teams(discord)
        await play(discord, ADA, slash("turn end", {}), THREAD, mishaps=mishaps)
        call = slash("group roll", {"dice": "d6", "who": f"<@{BOB}>"})
        await play(discord, ADA, call, THREAD, mishaps=mishaps)
        await bot.stop()
    assert mentioned(said_in(discord, THREAD)) <= {ADA}
    assert [BOB] in [m["allowed_mentions"].get("users") for m in said_in(discord, TABLE)]


async def test_a_result_that_cannot_reach_the_thread_calls_its_player_to_the_channel(discord, path):
    async with running(discord, path) as bot:
        await seat_teams(discord)
        discord.closed_channels.add(THREAD)
        lost = await discord.send(
            THREAD, ATLAS | IN_THREAD, player=ADA, mishaps=[None, Mishap(401, 50027)]
        )
        await lost.until(lambda: lost.requests >= 3)
        await bot.stop()
    (told,) = [m for m in said_in(discord, TABLE) if "Atlas" in text_of(m)]
    assert told["allowed_mentions"]["users"] == [ADA]
    assert lost.public == []


async def test_without_permissions_a_fallback_and_a_relay_are_plain_text(discord, path):
    discord.permissions = Permissions.none()
    async with running(discord, path) as bot:
        call = await play(discord, ADA, slash("group roll", {"dice": "d6"}), 3, mishaps=[EXPIRED])
        (posted,) = call.public
        await play(discord, ADA, click(posted, "Roll"), 3)
        await seat_teams(discord)
        await play(discord, ADA, ATLAS, THREAD)
        await bot.stop()
    assert "d6" in posted["content"]
    assert "Anyone may roll" in posted["content"]
    assert "Anyone may roll" not in said_in(discord, 3)[-1]["content"]  # it is in the embed now
    assert any("Atlas" in (m.get("content") or "") for m in said_in(discord, TABLE))


async def test_an_unknown_kind_of_channel_is_refused_but_its_threads_have_games(discord, path):
    strange = {"channel": payloads.channel(TABLE) | {"type": 99}}
    async with running(discord, path):
        await discord.gateway.dispatch("CHANNEL_CREATE", strange["channel"])
        undo = click((await play(discord, ADA, ATLAS, THREAD)).public[0], "Undo")
        for act in (ATLAS, undo):
            refused = await play(discord, ADA, act | strange)
            assert "kind of channel" in text_of(refused.private[0])
    assert query(path, "SELECT channel, parent FROM games") == [(str(THREAD), str(TABLE))]

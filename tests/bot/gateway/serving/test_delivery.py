"""Whatever Discord does to a real `firemission serve`, a command acts once and its result shows."""

import asyncio
import json

import pytest

from bot.base.reply import Response
from bot.gateway.throttle import COMMANDS
from tests.support.database import query
from tests.support.loopback.discord import Mishap, open_discord, text_of
from tests.support.loopback.kills import ATLAS, SCRATCH
from tests.support.loopback.payloads import click, slash
from tests.support.loopback.process import running

OPEN = slash("roll", {"dice": "1d10000"})
PARTLY_SECRET = slash("roll", {"dice": "1d10000", "secret": True})
MISHAPS = {
    "rate limited": (OPEN, [Mishap(429), Mishap(429)]),
    "server error": (OPEN, [Mishap(502)]),
    "server error, though it arrived": (OPEN, [Mishap(500, arrives=True)]),
    "expired token": (OPEN, [Mishap(404, 10062)]),
    "cut connection": (OPEN, [Mishap(None)]),
    "secret, rate limited": (PARTLY_SECRET, [None, Mishap(429)]),
    "secret, server error, though it arrived": (PARTLY_SECRET, [Mishap(500, arrives=True)]),
    "secret, expired token": (PARTLY_SECRET, [Mishap(404, 10062)]),
    "secret, token expired before the followup": (PARTLY_SECRET, [None, Mishap(401, 50027)]),
}


@pytest.fixture(scope="module")
def aftermath(tmp_path_factory):
    """One bot meets every mishap at once. It has stopped, so that nothing more can be posted."""
    path = tmp_path_factory.mktemp("delivery") / "games.sqlite3"

    async def play():
        async with open_discord() as discord, running(discord, path) as bot:
            exchanges = {
                name: await discord.send(discord.new_id(), act, mishaps=mishaps)
                for name, (act, mishaps) in MISHAPS.items()
            }
            for exchange in exchanges.values():
                await exchange.until(lambda exchange=exchange: exchange.public)
            assert await bot.stop() == 0
        return exchanges, path, bot.log

    return asyncio.run(play())


@pytest.mark.parametrize("name", MISHAPS)
def test_the_saved_result_reaches_the_channel_once(aftermath, name):
    exchanges, path, _ = aftermath
    exchange = exchanges[name]
    ((saved,),) = query(path, "SELECT response FROM journal WHERE channel = ?", exchange.channel)
    (posted,) = exchange.public
    assert exchange.mishaps == []
    text = Response.model_validate_json(saved).public.text
    assert text_of(posted) == text.replace(f"<@{exchange.player}>", "pilot")


def test_a_failed_send_is_logged_without_its_token(aftermath):
    exchanges, _, log = aftermath
    assert f"Could not answer interaction {exchanges['expired token'].id}" in log
    assert "token-" not in log
    assert "Traceback" not in log


async def test_a_repeated_delivery_and_a_double_click_each_act_once(discord, path):
    async with running(discord, path) as bot:
        await discord.ask(1, ATLAS)
        hit = await discord.send(1, SCRATCH)
        await discord.deliver(hit)
        undo = click(await hit.answer(), "Undo")
        await discord.deliver(hit)
        clicks = [await discord.send(1, undo, player=hit.player) for _ in range(2)]
        for each in clicks:
            await each.answer()
        await bot.stop()
    assert (len(hit.public), hit.private) == (1, [])
    assert sorted(len(each.public) for each in clicks) == [0, 1]
    assert query(path, "SELECT command, undone FROM journal ORDER BY version") == [
        ("unit add", 0),
        ("unit damage", 1),
        ("undo this", 0),
    ]


async def test_a_result_that_cannot_be_sent_at_all_is_in_the_history(discord, path):
    async with running(discord, path):
        lost = await discord.send(1, OPEN, mishaps=[Mishap(404, 10062), Mishap(403, 50013)])
        await lost.until(lambda: not lost.mishaps)
        history = await discord.ask(1, slash("history", {}))
    ((rolls,),) = query(path, "SELECT rolls FROM journal")
    assert lost.public == []
    assert str(json.loads(rolls)[0]["faces"][0]) in text_of(history).replace(",", "")


@pytest.mark.parametrize("options", [{}, {"dice": "d6", "pool": "a secret"}])
async def test_an_outdated_command_gives_a_reference_that_the_log_explains(discord, path, options):
    async with running(discord, path) as bot:
        exchange = await discord.send(1, slash("roll", options))
        reference = (await exchange.answer())["content"].split()[-1].rstrip(".")
        await bot.stop()
    assert exchange.public == []
    assert f"Could not run /roll, reference {reference}" in bot.log
    assert "a secret" not in bot.log


async def test_what_came_while_the_connection_was_down_is_played_once_it_resumes(discord, path):
    async with running(discord, path) as bot:
        await discord.ask(1, ATLAS)
        exchanges = [await discord.send(1, SCRATCH) for _ in range(5)]
        await discord.gateway.drop()
        exchanges += [await discord.send(1, SCRATCH) for _ in range(5)]
        for exchange in exchanges:
            await exchange.answer()
        await bot.stop()
    assert discord.gateway.resumes == 1
    assert [len(exchange.public) for exchange in exchanges] == [1] * 10
    assert query(path, "SELECT version FROM games") == [(11,)]


async def test_a_flood_is_refused_in_private_and_others_play_on(discord, path):
    async with running(discord, path):
        flood = [await discord.send(1, OPEN, player=7) for _ in range(3 * COMMANDS.burst)]
        other = await discord.send(2, OPEN)
        for exchange in [other, *flood]:
            await exchange.answer()
    played = [exchange for exchange in flood if exchange.public]
    assert other.public
    assert COMMANDS.at_once <= len(played) < len(flood)
    assert query(path, "SELECT count(*) FROM journal WHERE player = '7'") == [(len(played),)]

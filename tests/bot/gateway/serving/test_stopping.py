"""A real `firemission serve`, stopped kindly and otherwise."""

import asyncio
import random
import signal

import pytest

from tests.support.database import query
from tests.support.loopback.discord import PATIENCE_SECONDS, text_of
from tests.support.loopback.kills import kill_repeatedly
from tests.support.loopback.payloads import slash
from tests.support.loopback.process import TOKEN, running

TANK = {"UnitType": "Tank", "Name": "Mule", "Model": "M1", "type": "IS", "motion_type": "Tracked"}
TANK |= {"cruiseMP": 4, "tonnage": 50, "armor": "20\n15\n15\n10"}
TANK_FILE = "".join(f"<{tag}>\n{value}\n</{tag}>\n" for tag, value in TANK.items()).encode()


@pytest.mark.parametrize(("how", "code"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
async def test_a_signal_finishes_what_is_under_way(discord, path, how, code):
    async with running(discord, path) as bot:
        file = discord.attachment("mule.blk", TANK_FILE)
        exchange = await discord.send(1, slash("unit import", {"file": file}))
        await asyncio.wait_for(discord.downloading.wait(), PATIENCE_SECONDS)
        bot.process.send_signal(how)
        await bot.logs("Stopping, with 1 command under way")
        discord.may_download.set()
        assert await bot.exit_code() == code
    assert "Mule" in text_of(exchange.public[0])
    assert query(path, "SELECT command FROM journal") == [("unit import",)]
    assert "Traceback" not in bot.log
    assert TOKEN not in bot.log


async def test_a_kill_loses_nothing_confirmed_and_leaves_nothing_half_done(path):
    audit = await kill_repeatedly(path, 3, random.Random(1))
    assert audit.confirmed
    assert audit.cut_off
    assert (audit.lost, audit.half_done) == (0, 0)

"""A real `firemission serve` acts only on an interaction that Discord has not given up on."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from tests.support.database import query
from tests.support.loopback.discord import Mishap, text_of
from tests.support.loopback.kills import ATLAS, SCRATCH
from tests.support.loopback.payloads import click, slash
from tests.support.loopback.process import running

EXPIRED = Mishap(404, 10062)
ROLL = slash("roll", {"dice": "d6"})


def played(path):
    return {int(number) for (number,) in query(path, "SELECT interaction FROM journal")}


@pytest.mark.parametrize("skew", [0, 3600, 20, -3600])
async def test_a_resume_plays_only_what_can_still_be_answered(discord, path, skew):
    async with running(discord, path) as bot:
        added = await discord.send(1, ATLAS)
        undo = click(await added.answer(), "Undo")
        discord.ahead = timedelta(seconds=skew)  # at 20, the failed ones look new to the host
        await discord.gateway.drop()
        failed = [
            await discord.send(1, act, player=added.player, age=20)
            for act in (undo, SCRATCH, slash("unit list", {}))
        ]
        late = await discord.send(1, SCRATCH, age=2)
        assert "47 → 46" in text_of(await late.answer())
        await bot.stop()
    assert played(path) == {added.id, late.id}
    assert [(each.requests, each.public) for each in failed] == [(1, [])] * 3
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("skew", [0, 3600, -3600])
async def test_a_fresh_command_costs_one_request_whatever_the_hosts_clock(discord, path, skew):
    discord.ahead = timedelta(seconds=skew)
    async with running(discord, path):
        rolls = []
        for _ in range(5):  # on a busy machine, some are rightly deferred
            rolls.append(await discord.send(1, ROLL))
            await rolls[-1].answer()
    assert min(roll.requests for roll in rolls) == 1
    assert played(path) == {roll.id for roll in rolls}


@pytest.mark.parametrize(
    "mishaps", [[EXPIRED], [Mishap(502), EXPIRED]], ids=["failed", "still under way"]
)
async def test_a_command_that_expires_behind_another_changes_nothing(discord, path, mishaps):
    async with running(discord, path) as bot:
        await discord.ask(1, ATLAS)
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")  # so that the first keeps the channel's lock
            first = await discord.send(1, SCRATCH)
            second = await discord.send(1, SCRATCH, mishaps=mishaps)
            await second.until(lambda: second.requests)
        await first.answer()
        await bot.stop()
    assert query(path, "SELECT version FROM games") == [(2,)]
    assert first.id in played(path)
    assert (second.mishaps, second.public) == ([], [])

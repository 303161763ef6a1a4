import asyncio
import math
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.gateway import clock
from bot.gateway.clock import DiscordClock

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def at(seconds):
    return NOON + timedelta(seconds=seconds)


@pytest.fixture(autouse=True)
def noon_on_the_host(monkeypatch):
    monkeypatch.setattr(clock, "utcnow", lambda: NOON)


def test_a_right_clock_is_left_alone_even_by_a_slow_request():
    right = DiscordClock()
    right.compare(at(-5), asked=at(-30), answered=at(-4.5))
    assert right.age(at(-0.25)) == 0.25


@pytest.mark.parametrize("skew", [-3600, -2.5, 2.5, 3600])
def test_a_wrong_clock_errs_toward_old_and_closes_in(skew):
    wrong, ages = DiscordClock(), []
    for moment in (-9.9, -8.7, -7.55, -6.05):
        wrong.compare(at(math.floor(moment + skew)), at(moment - 0.05), at(moment + 0.05))
        ages.append(wrong.age(at(skew - 10)))
    assert ages == sorted(ages, reverse=True)
    assert ages[0] <= 11.1
    assert 10 <= ages[-1] <= 10.11


def test_what_comes_from_the_future_may_be_of_any_age():
    assert [DiscordClock().age(at(seconds)) for seconds in (0.5, 60)] == [0, math.inf]


async def test_one_request_of_each_burst_is_followed(monkeypatch):
    followed, watching = [], DiscordClock()
    monkeypatch.setattr(watching, "compare", lambda *times: followed.append(times))
    async with (
        TestServer(web.Application()) as server,
        aiohttp.ClientSession(trace_configs=[watching.trace]) as session,
    ):
        for bursts in (1, 2):
            await asyncio.gather(*(session.head(server.make_url("/")) for _ in range(5)))
            assert len(followed) == bursts

import asyncio
from contextlib import ExitStack, suppress
from functools import partial

import pytest

from bot.base.worker import offload
from bot.gateway.meter import Meter
from bot.gateway.throttle import Allowance, Throttle
from rules.names import check_name
from rules.refusal import Refusal


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def throttle(clock):
    return Throttle(Allowance(burst=6, per_second=10, at_once=3, seconds_each=0.25), clock)


def admitted(throttle, user, tries):
    for done in range(tries):
        try:
            with throttle.admitting(user):
                pass
        except Refusal:
            return done
    return tries


@pytest.mark.parametrize("start", [0.0, 0.7, 123456.789])
def test_a_burst_and_then_a_steady_rate(throttle, clock, start):
    clock.now = start
    assert admitted(throttle, 1, 100) == 6
    assert admitted(throttle, 2, 100) == 6
    clock.now += 0.25
    assert admitted(throttle, 1, 100) == 2
    clock.now += 1000
    assert admitted(throttle, 1, 100) == 6


def test_only_a_few_are_under_way_at_once(throttle):
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(throttle.admitting(1))
        with pytest.raises(Refusal, match="3 commands under way"):
            stack.enter_context(throttle.admitting(1))
        assert admitted(throttle, 2, 1) == 1
    assert admitted(throttle, 1, 1) == 1


@pytest.mark.parametrize(("seconds", "left"), [(0.2, 6), (0.25, 5), (1, 2), (10, 0)])
def test_a_long_command_counts_as_several(throttle, seconds, left):
    throttle.charge(1, seconds)
    assert admitted(throttle, 1, 100) == left
    assert admitted(throttle, 2, 100) == 6


async def test_work_that_is_run_is_charged_for(clock):
    throttle = Throttle(Allowance(burst=6, per_second=10, at_once=3, seconds_each=1e-12), clock)

    async def count():
        return sum(range(1_000_000))

    assert await throttle.run(1, count) == 499_999_500_000
    with pytest.raises(Refusal, match="too fast"):
        await throttle.run(1, count)


async def test_the_meter_leaves_out_what_others_do_meanwhile(clock):
    async def work(seconds):
        for _ in range(3):
            clock.now += seconds
            await asyncio.sleep(0)
        return seconds

    async def metered():
        meter = Meter(clock)
        return await meter.run(work(1)), meter.seconds

    assert await asyncio.gather(metered(), work(100)) == [(1, 3), 100]


async def test_metered_work_can_be_cancelled():
    started, ended = asyncio.Event(), []

    async def work():
        try:
            started.set()
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async def metered():
        await Meter().run(work())

    task = asyncio.create_task(metered())
    await started.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert ended == [True]


def test_idle_users_are_forgotten(throttle, clock):
    for user in range(1000):
        clock.now += 1
        admitted(throttle, user, 10)
    assert len(throttle) == 1


@pytest.mark.parametrize("name", ["ada", "-"], ids=["done", "refused"])
async def test_a_workers_time_is_charged_for(clock, name):
    allowance = Allowance(6, per_second=10, at_once=3, seconds_each=99, worker_seconds_each=1e-9)
    throttle = Throttle(allowance, clock)
    with suppress(Refusal):
        await throttle.run(1, partial(offload, check_name, name))
    assert (admitted(throttle, 1, 100), admitted(throttle, 2, 100)) == (0, 6)

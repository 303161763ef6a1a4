import asyncio
import os
from collections import Counter
from concurrent.futures import BrokenExecutor

import pytest

from bot.base.worker import WORKERS, offload, time_allowed, working_for
from rules.names import check_name
from rules.refusal import Refusal


async def process_of(player):
    with working_for(player):
        return await offload(os.getpid)


def spin():
    with time_allowed(0.01):
        while True:
            pass


def test_work_that_never_ends_is_stopped():
    with pytest.raises(TimeoutError):
        spin()


async def test_a_players_jobs_share_one_other_process():
    processes = await asyncio.gather(*map(process_of, ["ann"] * 10))
    assert len(set(processes)) == 1
    assert os.getpid() not in processes


async def test_a_flood_leaves_a_process_for_the_next_player():
    *flood, other = await asyncio.gather(*map(process_of, ["ann"] * 10 + ["bob"]))
    assert other not in flood


async def test_players_who_take_turns_start_no_second_process():
    assert await process_of("ann") == await process_of("bob")


async def test_a_crowd_shares_the_processes_evenly():
    processes = await asyncio.gather(*map(process_of, map(str, range(2 * WORKERS))))
    assert list(Counter(processes).values()) == [2] * WORKERS


async def test_a_refusal_comes_back():
    with pytest.raises(Refusal, match="cannot be a name"):
        await offload(check_name, "-")


async def test_work_that_kills_the_worker_fails_alone():
    with pytest.raises(BrokenExecutor):
        await offload(os._exit, 1)
    assert await offload(pow, 2, 10) == 1024

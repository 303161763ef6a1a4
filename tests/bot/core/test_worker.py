import asyncio
import os
from concurrent.futures import BrokenExecutor

import pytest

from bot.core.worker import offload
from rules.names import check_name
from rules.refusal import Refusal


async def test_work_runs_in_one_other_process():
    first, second = await asyncio.gather(offload(os.getpid), offload(os.getpid))
    assert first == second != os.getpid()


async def test_a_refusal_comes_back():
    with pytest.raises(Refusal, match="cannot be a name"):
        await offload(check_name, "-")


async def test_work_that_kills_the_worker_fails_alone():
    with pytest.raises(BrokenExecutor):
        await offload(os._exit, 1)
    assert await offload(pow, 2, 10) == 1024

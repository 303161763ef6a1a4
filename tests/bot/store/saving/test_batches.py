"""Work that waits together shares a batch, and nothing else."""

import asyncio

import pytest

from bot.store.saving.batches import MOST, Batches


def dividing(seen):
    async def divide(numbers):
        seen.append(numbers)
        return [ValueError(n) if n < 0 else 6 // n for n in numbers]

    return Batches(divide)


async def test_each_gets_its_own_outcome_from_one_batch():
    batches = dividing(seen := [])
    first, fault, last = await asyncio.gather(*map(batches.add, [1, -1, 3]), return_exceptions=True)
    assert (first, type(fault), last, seen) == (6, ValueError, 2, [[1, -1, 3]])


async def test_a_batch_waits_for_work_that_is_close_behind():
    first = (batches := dividing(seen := [])).add(1)
    for _ in range(5):
        await asyncio.sleep(0)
    await asyncio.gather(first, batches.add(2))
    assert seen == [[1, 2]]


async def test_what_does_not_fit_goes_into_the_next_batch_in_order():
    numbers = list(range(1, MOST + 3))
    await asyncio.gather(*map(dividing(seen := []).add, numbers))
    assert seen == [numbers[:MOST], numbers[MOST:]]


async def test_one_that_fails_its_batch_fails_no_other():
    results = map(dividing([]).add, [1, 0, 3])
    first, fault, last = await asyncio.gather(*results, return_exceptions=True)
    assert (first, type(fault), last) == (6, ZeroDivisionError, 2)


@pytest.mark.parametrize("number", [1, 0])
async def test_a_cancelled_one_is_done_and_keeps_no_other_waiting(number):
    batches = dividing(seen := [])
    batches.add(number).cancel()
    assert await asyncio.wait_for(batches.add(2), 5) == 3
    assert seen[0] == [number, 2]

import pytest
from discord import SessionStartLimits

from bot.gateway.logins import seconds_to_wait

DAY = 24 * 60 * 60


def wait(remaining, seconds, shards):
    limits = SessionStartLimits(
        total=1000, remaining=remaining, reset_after=1000 * seconds, max_concurrency=1
    )
    return seconds_to_wait(limits, shards)


def test_an_ordinary_start_does_not_wait():
    assert wait(900, DAY, shards=16) == 0


@pytest.mark.parametrize("shards", [1, 2, 16, 100])
def test_a_bot_that_restarts_each_second_keeps_a_tenth_and_keeps_trying(shards):
    remaining, left, waits = 1000, DAY, []
    while True:
        waits.append(wait(remaining, left, shards))
        left -= waits[-1] + 1
        if left <= 0:
            break
        remaining -= shards
    assert remaining >= 100
    assert max(waits) <= DAY * shards / 400

"""What a real `firemission serve` does when Discord turns it away, or soon would."""

import pytest

from tests.support.loopback.discord import Mishap
from tests.support.loopback.payloads import APPLICATION
from tests.support.loopback.process import running, started


@pytest.mark.parametrize(
    ("asked", "mishap", "cause"),
    [
        (f"/applications/{APPLICATION}/commands", Mishap(400, 50035), "the bot's commands"),
        (f"/applications/{APPLICATION}/commands", Mishap(403, 50001), "the bot's commands"),
        ("/gateway/bot", Mishap(403, 40333), "did not let the bot in"),
    ],
)
async def test_a_refusal_is_not_blamed_on_the_network(discord, path, asked, mishap, cause):
    discord.refused_paths[asked] = mishap
    async with started(discord, path) as bot:
        assert await bot.exit_code() == 1
    assert cause in bot.log
    assert str(mishap.code) in bot.log
    assert "network" not in bot.log
    assert "Traceback" not in bot.log


async def test_with_too_few_logins_for_its_shards_it_waits_and_can_be_stopped(discord, path):
    discord.gateway.shard_count = 2
    discord.logins |= {"remaining": 101, "reset_after": 3_600_000}
    async with started(discord, path) as bot:
        await bot.logs("waits 3600 seconds")
        assert await bot.stop() == 0
    assert discord.gateway.sessions == {}


async def test_it_connects_once_the_logins_are_reset(discord, path):
    discord.logins |= {"remaining": 0, "reset_after": 100}
    async with running(discord, path) as bot:
        assert "Only 0 of the day's 1000 logins" in bot.log

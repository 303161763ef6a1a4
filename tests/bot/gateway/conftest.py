import logging
from contextlib import AsyncExitStack

import pytest

from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.gateway.client import FireMission
from bot.gateway.deadline import still_in_time
from bot.gateway.shards import Shards
from bot.store.database import open_store
from tests.support.discord import Server


@pytest.fixture
def commands():
    return all_commands()


@pytest.fixture
async def start_bot(tmp_path, commands, draw):
    """Starts a client afresh, on the same database each time."""
    async with AsyncExitStack() as stack:

        async def start():
            store = await stack.enter_async_context(open_store(tmp_path / "games.sqlite3"))
            synced = tmp_path / "games.commands"
            runner = CommandRunner(store, commands, draw, still_in_time)
            client = FireMission(runner, Shards(count=1), synced)
            return await stack.enter_async_context(client)

        yield start


@pytest.fixture
async def simcord_bot(start_bot):
    return await start_bot()


@pytest.fixture
async def server(simcord_env, start_bot, caplog):
    yield Server(simcord_env, start_bot)
    # discord.py only logs what goes wrong in a button or an autocomplete.
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []

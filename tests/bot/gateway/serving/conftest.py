import os

import pytest

from tests.support.loopback.discord import open_discord

collect_ignore_glob = ["*"] if os.name == "nt" else []  # they stop the bot by POSIX signals


@pytest.fixture
async def discord():
    async with open_discord() as discord:
        yield discord

"""`firemission`, with discord.py pointed at the stand-in: `launch ADDRESS ARGUMENTS`."""

import signal
import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at(address: str) -> None:
    async def at_once(*_: object, **__: object) -> None:
        """Only Discord itself needs five seconds between shards."""

    assert address.startswith("127.0.0.1:")
    Route.BASE = f"http://{address}"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    discord.Client.before_identify_hook = at_once  # type: ignore[method-assign]


if __name__ == "__main__":
    from bot.cli import main

    # A suite that a shell runs in the background hands down an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    point_at(sys.argv[1])
    sys.exit(main(sys.argv[2:]))

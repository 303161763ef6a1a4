"""A bot in a process of its own, connected to the stand-in."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.support.loopback.discord import PATIENCE_SECONDS, Discord

TOKEN = "loopback.only.token"
LAUNCHER = ("-m", "tests.support.loopback.launch")
_ROOT = Path(__file__).parents[3]


class Bot:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.log = ""
        self._logged = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def logs(self, words: str) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while words not in self.log:
                assert not self._reading.done(), self.log
                self._logged.clear()
                await self._logged.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, how)
        return await self.exit_code()

    async def exit_code(self) -> int:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.shield(self._reading)
            return await self.process.wait()

    async def _read(self) -> None:
        assert self.process.stdout
        while chunk := await self.process.stdout.read(65536):
            self.log += chunk.decode(errors="replace")
            self._logged.set()
        self._logged.set()


@asynccontextmanager
async def started(
    discord: Discord, database: Path, launcher: Sequence[str] = LAUNCHER, shard: int | None = None
) -> AsyncIterator[Bot]:
    """With a `shard` it serves that one alone, beside other processes."""
    settings = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(_ROOT)}
    if shard is None:
        discord.gateway.forget()
    else:
        settings["FIREMISSION_SHARDS"] = f"{shard}/{discord.gateway.shard_count}"
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("FIREMISSION_")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, *launcher, discord.address, "serve", "--db", str(database)),
        cwd=database.parent,  # away from a developer's own .env
        env=inherited | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    bot = Bot(process)
    try:
        yield bot
    except Exception as error:
        error.add_note(f"The bot's log:\n{bot.log}")
        raise
    finally:
        await bot.stop(signal.SIGKILL)


@asynccontextmanager
async def running(
    discord: Discord, database: Path, launcher: Sequence[str] = LAUNCHER, shard: int | None = None
) -> AsyncIterator[Bot]:
    """Started, and connected."""
    async with started(discord, database, launcher, shard) as bot:
        await bot.logs("has connected to Gateway")
        if shard is None:
            await asyncio.wait_for(discord.gateway.ready.wait(), PATIENCE_SECONDS)
        yield bot

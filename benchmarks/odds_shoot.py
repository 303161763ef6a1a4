"""`/odds shoot`, from the typed line to the reply: `python -m benchmarks.odds_shoot`.

Times are of the processor, in the bot and its worker together, once the worker has started.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from bot.base.caller import Caller
from bot.base.worker import offload
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session

RUNS = 15
VOLLEY = "squad:100 Guard weapon:80 Slug rifle, 20 Plasma rifle range:10"
CASES = {
    "200 shots, four ways to fire, no picture": f"{VOLLEY} chart:none",
    "the same with the bar chart": VOLLEY,
    "the same with the chart over range": f"{VOLLEY} chart:range",
}


async def cpu_seconds() -> float:
    return await offload(time.process_time) + time.process_time()


async def milliseconds(session: Session, line: str) -> float:
    start = await cpu_seconds()
    response = await session.enter(line)
    assert response
    assert response.ok
    return 1000 * (await cpu_seconds() - start)


async def main(folder: Path) -> None:
    async with open_store(folder / "games.sqlite3") as store:
        session = Session(CommandRunner(store, all_commands()), Caller("benchmark", "player"))
        sizes = iter(range(200, 0, -1))  # a new target each time, so that no result is cached
        for name, options in CASES.items():
            times = [
                await milliseconds(session, f"/odds shoot target:{next(sizes)} Guard {options}")
                for _ in range(RUNS)
            ]
            print(f"{name}: median {statistics.median(times):.0f} ms, first {times[0]:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))

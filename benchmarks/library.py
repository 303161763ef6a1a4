"""A library of 10,000 invented designs in a .zip: `python -m benchmarks.library`.

Times are of the processor, in the bot and its worker together. A path names a real library.
"""

import asyncio
import itertools
import statistics
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from benchmarks.odds_shoot import RUNS, cpu_seconds, milliseconds
from bot.base.caller import Caller
from bot.commands import all_commands
from bot.commands.battletech.library import library
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session

DESIGNS = 10_000
TYPED = ("", "a", "ka", "karo 1", "atlas as7", "no such design")
_SYLLABLES = ("ka", "ro", "mi", "dun", "sha", "vel", "to", "gri", "an", "bur")
_TANK = {"UnitType": "Tank", "type": "IS", "motion_type": "Tracked", "cruiseMP": 4, "tonnage": 50}


def invented_library(path: Path) -> Path:
    chassis = ("".join(parts).title() for parts in itertools.product(_SYLLABLES, repeat=3))
    names = itertools.islice(itertools.product(chassis, range(10)), DESIGNS)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, mark in names:
            blocks = _TANK | {"Name": name, "Model": f"MK-{mark}", "armor": "20\n15\n15\n10"}
            text = "".join(f"<{tag}>\n{value}\n</{tag}>\n" for tag, value in blocks.items())
            archive.writestr(f"{name} {mark}.blk", text)
    return path


async def main(folder: Path) -> None:
    units = Path(sys.argv[1]) if sys.argv[1:] else invented_library(folder / "units.zip")
    async with open_store(folder / "games.sqlite3") as store:
        session = Session(CommandRunner(store, all_commands()), Caller("benchmark", "player"))
        start = await cpu_seconds()
        async with library.opened(units):
            await library.indexed()
            names = library.matching("")
            print(f"{len(names):,} designs indexed in {await cpu_seconds() - start:.1f} s")
            for typed in TYPED:
                times = []
                for _ in range(RUNS):
                    start = time.process_time()
                    await session.runner.suggest(session.caller, "unit add", "design", typed, {})
                    times.append(1000 * (time.process_time() - start))
                median, worst = statistics.median(times), max(times)
                print(f"autocomplete {typed!r}: median {median:.1f} ms, worst {worst:.1f} ms")
            print(f"/unit add: {await milliseconds(session, f'/unit add {names[-1]}'):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))

"""The real bot under load, on loopback: `python -m benchmarks.load [PART ...]`. Linux only.

The parts are rate, burst, alone, flood, computer, history, games and memory. The stand-in needs a
core too.
"""

import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks.tables import ATTACKS, SET_UP_COMMANDS, lay_tables, saved_attacks
from tests.support.loopback.battles import fight_the_computer
from tests.support.loopback.discord import Discord, Exchange, open_discord
from tests.support.loopback.payloads import Json, slash
from tests.support.loopback.process import LAUNCHER, Bot, running

BARE = ("-m", "benchmarks.bare_bot")
CHANNELS = 100  # at play at once
ROUNDS = 5
RATE_ROUNDS = 25  # since a shared machine changes its pace within seconds
BATTLES = 4  # against the computer, at once
ROLL = slash("roll", {"dice": "2d6"})
PICTURE = slash("map show", {})


class Pace(NamedTuple):
    per_second: float
    processor_ms: float  # of the bot's, for each attack

    def __str__(self) -> str:
        return f"{self.per_second:,.0f} a second, {self.processor_ms:.2f} ms of processor each"


@dataclass
class Rig:
    discord: Discord
    bot: Bot
    commands: Sequence[Json]  # for each channel

    async def attack(self, channel: int, attack: Json) -> float:
        return await self.acknowledged(await self.discord.send(channel, attack))

    async def acknowledged(self, exchange: Exchange) -> float:
        """Wait for the result. Returns the seconds that its first response took."""
        await exchange.answer()
        assert exchange.public, exchange.private
        assert exchange.acknowledged_at
        del self.discord.exchanges[exchange.id]
        return exchange.acknowledged_at - exchange.sent_at

    async def play(self, channels: Iterable[int]) -> Pace:
        """Every attack in each channel, each sent as soon as the last is answered."""

        async def table(channel: int) -> int:
            return len([await self.attack(channel, attack) for attack in self.commands])

        start, used = time.perf_counter(), self.processor_seconds()
        attacks = sum(await asyncio.gather(*map(table, channels)))
        self.discord.gateway.sessions[0].events.clear()  # it is never resumed
        seconds, used = time.perf_counter() - start, self.processor_seconds() - used
        return Pace(attacks / seconds, 1000 * used / attacks)

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.bot.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.bot.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@asynccontextmanager
async def warm_rig(
    database: Path, launcher: Sequence[str] = LAUNCHER, commands: Sequence[Json] = ATTACKS
) -> AsyncIterator[Rig]:
    async with open_discord() as discord, running(discord, database, launcher) as bot:
        if launcher is not BARE:
            await bot.logs("Ready in")  # it has caught up with its servers
        rig = Rig(discord, bot, commands)
        for attack in commands:
            await rig.attack(0, attack)
        yield rig


def _batch(number: int) -> range:
    return range(1 + number * CHANNELS, 1 + (number + 1) * CHANNELS)


async def _in_turns(*rigs: Rig, rounds: int = ROUNDS) -> list[Pace]:
    """The median pace of each. They take turns, so that a busy machine slows all alike."""
    played = [[await rig.play(_batch(number)) for rig in rigs] for number in range(rounds)]
    return [
        Pace(*map(statistics.median, zip(*paces, strict=True)))
        for paces in zip(*played, strict=True)
    ]


async def rate(folder: Path) -> None:
    database = await lay_tables(folder / "games.sqlite3", RATE_ROUNDS * CHANNELS)
    size = database.stat().st_size
    for_rolls = await lay_tables(folder / "rolls.sqlite3", RATE_ROUNDS * CHANNELS)
    async with (
        warm_rig(database) as attacking,
        warm_rig(for_rolls, commands=[ROLL] * len(ATTACKS)) as rolling,
        warm_rig(database, BARE) as answering,
    ):
        attacked, rolled, bare = await _in_turns(attacking, rolling, answering, rounds=RATE_ROUNDS)
    attacks = saved_attacks(database)  # closing its connection empties the log into the file
    print(f"on the disk: {(database.stat().st_size - size) // attacks:,} bytes an attack")
    print(f"bare bot: {bare}")
    for name, pace in (("attacks", attacked), ("rolls", rolled)):
        print(f"saved {name}: {pace}; {pace.per_second / bare.per_second:.2f} of its rate")


async def burst(folder: Path) -> None:
    database = await lay_tables(folder / "games.sqlite3", ROUNDS * CHANNELS)
    async with warm_rig(database) as rig:
        for number in range(ROUNDS):
            before = saved_attacks(database)
            sent = [await rig.discord.send(c, a) for a in ATTACKS[:5] for c in _batch(number)]
            for exchange in sent:
                await exchange.until(exchange.public.__len__)
            slowest = max([await rig.acknowledged(exchange) for exchange in sent])
            saved = saved_attacks(database) - before
            print(f"{len(sent)} at once: all acknowledged in {slowest:.2f} s, {saved} saved")


async def alone(folder: Path) -> None:
    channels = range(1, 1 + ROUNDS * CHANNELS)
    async with warm_rig(await lay_tables(folder / "games.sqlite3", len(channels))) as rig:
        times = [await rig.attack(channel, a) for channel in channels for a in ATTACKS]
    print(f"one attack alone: {_spread(times)}\none sync of the disk: {_spread(_syncs(folder))}")


async def flood(folder: Path) -> None:
    """One player asks for ten pictures at a time, without end, while others play."""
    async with warm_rig(await lay_tables(folder / "games.sqlite3", CHANNELS)) as rig:

        async def picture(player: int) -> float:
            exchange = await rig.discord.send(player, PICTURE, player=player)
            await exchange.answer()
            return time.perf_counter() - exchange.sent_at

        async def pester() -> None:
            while True:
                await asyncio.gather(asyncio.sleep(0.1), *(picture(1) for _ in range(10)))

        async def report(when: str, channels: range) -> None:
            drawn = statistics.median([await picture(player) for player in channels])
            times = [await rig.attack(channel, a) for channel in channels for a in ATTACKS]
            print(f"{when}: a picture {1000 * drawn:.0f} ms; an attack, {_spread(times)}")

        await asyncio.gather(picture(1), picture(2))  # so that two workers have started
        await report("in peace", range(10, 35))
        pestering = asyncio.create_task(pester())
        await report("in the flood", range(40, 65))
        pestering.cancel()


async def computer(folder: Path) -> None:
    """Some players fight the computer by taps, without a pause, while others attack."""
    async with warm_rig(await lay_tables(folder / "games.sqlite3", CHANNELS)) as rig:

        async def battle() -> list[float]:
            return [seconds async for seconds in fight_the_computer(rig.discord)]

        async def attacks(channels: range) -> str:
            return _spread([await rig.attack(c, attack) for c in channels for attack in ATTACKS])

        await battle()  # so that the workers have started
        print(f"one battle alone: from a tap until play is back, {_spread(await battle())}")
        print(f"in peace: an attack, {await attacks(range(1, 50))}")
        fighting = asyncio.gather(*(battle() for _ in range(BATTLES)))
        beside = await attacks(range(50, 100))
        taps = [seconds for each in await fighting for seconds in each]
    print(f"{BATTLES} battles at once: from a tap until play is back, {_spread(taps)}")
    print(f"beside them: an attack, {beside}")


def _syncs(folder: Path) -> list[float]:
    times = []
    with (folder / "synced").open("wb", buffering=0) as file:
        for _ in range(500):
            file.write(bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return times


def _spread(seconds: list[float]) -> str:
    centiles = statistics.quantiles(seconds, n=100)
    return f"median {1000 * centiles[49]:.1f} ms, 99th percentile {1000 * centiles[98]:.1f} ms"


async def history(folder: Path) -> None:
    await _compare(folder, (ROUNDS * CHANNELS, 100), (ROUNDS * CHANNELS, 1000))


async def games(folder: Path) -> None:
    await _compare(folder, (ROUNDS * CHANNELS, SET_UP_COMMANDS), (10_000, SET_UP_COMMANDS))


async def _compare(folder: Path, *sizes: tuple[int, int]) -> None:
    """Two databases, each of so many games with so many commands."""
    small, large = [await lay_tables(folder / f"{n}.sqlite3", *s) for n, s in enumerate(sizes)]
    async with warm_rig(small) as first, warm_rig(large) as second:
        base, grown = paces = await _in_turns(first, second)
    for (count, commands), pace in zip(sizes, paces, strict=True):
        print(f"{count:,} games of {commands:,} commands: {pace}")
    time_cost = base.per_second / grown.per_second
    print(f"cost: {time_cost:.2f} in time, {grown.processor_ms / base.processor_ms:.2f} in work")


async def memory(folder: Path) -> None:
    each = CHANNELS * len(ATTACKS)
    batches = -(-100_000 // each)
    database = await lay_tables(folder / "games.sqlite3", batches * CHANNELS)
    async with warm_rig(database) as rig:
        for number in range(1, batches + 1):
            await rig.play(_batch(number - 1))
            if number % 25 == 0 or number == 1:
                print(f"after {number * each:,} attacks: {rig.megabytes():.0f} MB", flush=True)


PARTS = {
    part.__name__: part for part in (rate, burst, alone, flood, computer, history, games, memory)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"There is no part {min(unknown)}; choose from {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(PARTS[name](Path(scratch)))

"""What a map costs: `python -m benchmarks.maps`.

Times are of the processor. The tables take turns, so that a busy moment slows each alike.
"""

import asyncio
import statistics
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import Store, open_store
from bot.terminal.session import Session
from rules.audience import BYSTANDER
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.dice.source import Dice
from rules.game import Game

ROUNDS = 40

_SHEETS = [
    "/map load Rolling Hills",
    "/map load River Crossing at:east",
    "/map load Market Town at:south",
    "/map load Deep Forest at:1718",
]
# The lances stand on bare ground, so that each table rolls for the same shots.
_FIELD = "/hex set 0101-0404 terrain:clear level:0"
_FIRES = ["/map wind south", "/hex set 2020-2424 burning:true"]
TABLES = {
    "no map": [],
    "a 32 x 34 map": [*_SHEETS, _FIELD],
    "a 32 x 34 map with 25 fires": [*_SHEETS, _FIELD, *_FIRES],
    "a 96 x 85 map": ["/map generate sheets:6x5 seed:1", _FIELD],
}
_LANCES = [
    f"/unit add design:Atlas AS7-D name:{side}{n} hex:{n:02}{row:02} facing:{facing}"
    for n in range(1, 5)
    for side, row, facing in (("A", 1, "south"), ("B", 4, "north"))
]
_ATTACKS = [
    f"/attack attacker:{own}{n} target:{other}{n} weapons:2x Medium Laser"
    for n in range(1, 5)
    for own, other in ("AB", "BA")
]


async def play(session: Session, lines: list[str]) -> float:
    start = time.process_time()
    for line in lines:
        response = await session.enter(line)
        assert response and response.ok, line  # noqa: PT018
    return time.process_time() - start


async def time_attacks(store: Store) -> None:
    runner = CommandRunner(store, all_commands(), lambda sides: min(4, sides))
    sessions = {name: Session(runner, Caller(name, "ada")) for name in TABLES}
    for name, session in sessions.items():
        await play(session, [*TABLES[name], *_LANCES])
    times: dict[str, list[float]] = {name: [] for name in TABLES}
    for _ in range(ROUNDS):
        for name, session in sessions.items():
            times[name].append(await play(session, _ATTACKS) / len(_ATTACKS))
            await play(session, ["/undo"] * len(_ATTACKS))
    for name, each in times.items():
        ratio = statistics.median(a / b for a, b in zip(each, times["no map"], strict=True))
        print(f"An attack on {name}: {statistics.median(each) * 1e3:.2f} ms, {ratio:.2f} times")


async def time_lookups(store: Store, table: str) -> None:
    board = Battle(Game(await store.records(table), Dice(), BYSTANDER)).board
    hexes = [Hex(column, row) for column in range(1, 33) for row in range(1, 35)]

    def each(ask: Callable[[Hex], object]) -> str:
        runs = timeit.repeat(lambda: list(map(ask, hexes)), timer=time.process_time, number=20)
        return f"{min(runs) / 20 / len(hexes) * 1e6:.2f} µs"

    print(
        f"One hex of {table}: ground {each(board.ground)}, terrain {each(board.terrain)}, "
        f"on the map {each(board.__contains__)}, smoke {each(lambda hex_: board.smoke(hex_, 2))}"
    )


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder) / "games.sqlite3") as store:
            await time_attacks(store)
            for table in list(TABLES)[1:3]:
                await time_lookups(store, table)


if __name__ == "__main__":
    asyncio.run(main())

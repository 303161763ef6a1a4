"""The map and the record sheet, from the typed line to the reply: `python -m benchmarks.pictures`.

Times are of the processor, in the bot and its worker together, once the worker has started.
The first picture of a map draws its ground, which the worker keeps for the later ones.
With `--save`, it also makes the pictures in docs/images again.
"""

import asyncio
import io
import random
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks.odds_shoot import RUNS, milliseconds
from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session
from rules.battletech.design.catalog import catalog
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import LAST, Direction, Hex
from rules.battletech.ruleset.editions import ruleset_for

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SCOUT = "/unit add Locust LCT-1V name:Locust team:blue hex:0101"
SKIRMISH = """
/map load River Crossing
/map wind southeast
/unit add Atlas AS7-D name:Atlas team:blue hex:0506 facing:southeast
/unit add Locust LCT-1V name:Locust team:blue hex:0804 facing:south
/unit add Warhammer WHM-6R name:Warhammer team:red hex:1113 facing:northwest
/unit add Marauder MAD-3R name:Marauder team:red hex:0712 facing:north
/mines lay 0810 strength:20
/artillery register 0708
/hex set 1106 terrain:light-woods burning:true
/turn end
/unit move Locust path:FFF mode:run
/attack Warhammer target:Locust weapons:PPC rolled:to-hit=2
/unit edit Marauder field:prone value:true
/artillery fire Thumper hex:0310 rolled:to-hit=5 direction=3 distance=2
/artillery fire Sniper hex:1112 range:4 maps
/unit damage Atlas amount:58 location:LA
/unit damage Atlas amount:19 location:RT
/unit damage Atlas amount:12 location:RL
/artillery fire Thumper ammo:apfs target:Atlas rolled:to-hit=10 location=7 apfs=8 critical=8 slot=1
/unit edit Atlas heat:9 field:wounds value:1
"""


def crowded_map() -> Iterator[str]:
    """32 x 34 hexes of any terrain and level, 24 units, and 10 each of mines, fires and shells."""
    chance, kinds = random.Random(1), list(ruleset_for({}).terrain)
    hexes = [str(hex_) for hex_ in Area(Hex(1, 1), Hex(32, 34)).hexes()]
    yield "/map size columns:32 rows:34"
    yield "/map wind north"
    for hex_ in chance.sample(hexes, 10):
        yield f"/mines lay {hex_} strength:10"
    chance.shuffle(hexes)
    for index, terrain in enumerate(kinds):
        yield f"/hex set {' '.join(hexes[index :: len(kinds)])} terrain:{terrain}"
    yield from hills(chance, Hex(32, 34), 30)
    yield f"/hex set {' '.join(hexes[:10])} burning:true"
    yield "/turn end"
    for hex_ in hexes[10:20]:
        yield f"/artillery fire Thumper hex:{hex_}"
        yield f"/artillery fire Sniper hex:{hex_} range:6 maps"
    for hex_, design in zip(hexes[20:43], catalog(), strict=False):
        yield f"/unit add {design} hex:{hex_} team:{chance.choice(['red', 'blue'])}"
    yield SCOUT


def largest_map() -> Iterator[str]:
    """99 x 99 hexes of hills and patches of terrain."""
    chance, last = random.Random(1), Hex(LAST, LAST)
    yield f"/map size columns:{LAST} rows:{LAST}"
    for terrain in ruleset_for({}).terrain:
        patches = " ".join(patch(chance, last) for _ in range(12))
        yield f"/hex set {patches} terrain:{terrain}"
    yield from hills(chance, last, 100)
    yield SCOUT


def hills(chance: random.Random, last: Hex, count: int) -> Iterator[str]:
    return (f"/hex set {patch(chance, last)} level:{chance.randint(1, 5)}" for _ in range(count))


def patch(chance: random.Random, last: Hex) -> str:
    column, row = (chance.randint(1, edge - 5) for edge in last)
    return f"{Hex(column, row)}-{Hex(column + 5, row + 5)}"


async def played(runner: CommandRunner, channel: str, lines: list[str]) -> Session:
    session = Session(runner, Caller(channel, "player"))
    for line in lines:
        response = await session.enter(line)
        assert response is None or response.ok, line
    return session


async def after_a_change(session: Session, line: str, run: int) -> float:
    """No picture is the same as the one before it."""
    response = await session.enter(f"/unit edit Locust facing:{Direction.NORTH.turned(run)}")
    assert response
    assert response.ok
    return await milliseconds(session, line)


async def save(session: Session, line: str) -> None:
    response = await session.enter(line)
    assert response
    (file,) = response.messages[0].files
    IMAGES.mkdir(exist_ok=True)
    image = (
        Image.open(io.BytesIO(file.content)).convert("RGB").quantize(256, dither=Image.Dither.NONE)
    )
    image.save(IMAGES / file.name, optimize=True)


async def main(folder: Path) -> None:
    async with open_store(folder / "games.sqlite3") as store:
        dice = random.Random(1)
        runner = CommandRunner(store, all_commands(), lambda sides: dice.randint(1, sides))
        skirmish = await played(runner, "skirmish", SKIRMISH.splitlines())
        crowded = await played(runner, "crowded", list(crowded_map()))
        largest = await played(runner, "largest", list(largest_map()))
        await milliseconds(skirmish, "/unit show Locust")  # the worker starts, and imports Pillow
        for name, session, line in (
            ("32 x 34 map", crowded, "/map show whole:true"),
            ("99 x 99 map", largest, "/map show whole:true"),
            ("cropped skirmish", skirmish, "/map show"),
            ("record sheet", skirmish, "/unit show Atlas"),
        ):
            first, *later = [await after_a_change(session, line, run) for run in range(RUNS + 1)]
            print(f"{name}: median {statistics.median(later):.0f} ms, first {first:.0f} ms")
        if "--save" in sys.argv:
            await save(skirmish, "/map show")
            await save(skirmish, "/sight 0403 target:Warhammer")
            await save(skirmish, "/unit show Atlas")
            await skirmish.enter(
                "/unit add Griffin GRF-1N name:Griffin team:blue hex:0907 facing:south"
            )
            await save(skirmish, "/unit reach Griffin")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))

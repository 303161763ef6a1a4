"""The end of the largest turns that can be ordered: `python -m benchmarks.turns`.

Times are of the processor, from the line that closes the turn to its saved reply. Each side gives
its orders whether or not they are refused, so the larger turns hold all that the limits allow.
Words after the command choose among the turns.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session

TEAMS = {"red": "ada", "blue": "bob"}
_HEAVY_ROUND = '[rounds.standard]\nguns."Long Tom" = { damage = [100, 100, 100, 100] }\n'
_HEAVY_WEAPON = '[weapons.Hail]\ndamage = 5\nrack = 40\nranges = [9, 9, 9]\nfamily = "srm"\n'


def barrage(aim: str, shells: int = 200) -> Iterator[str]:
    for team, player in TEAMS.items():
        yield from (f"as {player}", f"/game join team:{team}", "/artillery register 0808")
        for fired in range(0, shells, 4):
            guns = min(4, shells - fired)
            yield f"/artillery fire gun:{guns}x Long Tom hex:0808 {aim} range:2 maps"
    yield "/turn end"


def crowd(design: str, where: str = "hex:0808") -> list[str]:
    return [f"/unit add design:{design} {where}"] * 200


def ten_sides() -> Iterator[str]:
    """Each orders all that it may, until the table is full."""
    for side in range(10):
        yield from (f"as player{side}", f"/game join team:side{side}", "/artillery register 0808")
        yield from crowd("Atlas AS7-D", "hex:0808 hidden:true")
        for aim in ["target:20 mech"] * 15 + [""] * 25:
            yield f"/artillery fire gun:5x Long Tom hex:0808 {aim} range:2 maps"
    yield "/turn end"


def volleys(weapons: str | None = None) -> Iterator[str]:
    for (team, player), place in zip(TEAMS.items(), ("05 facing:south", "08"), strict=True):
        yield from (f"as {player}", f"/game join team:{team}")
        yield from (f"/unit add Atlas AS7-D name:{team}{n} hex:08{place}" for n in range(100))
    yield from ("/game set sequence value:free", "/game start", "as ada", "/game start")
    for own, other in (("red", "blue"), ("blue", "red")):
        for n in range(100):
            yield f"as {TEAMS[own]}"
            if weapons:
                yield f"/attack target:{other}{n} weapons:{weapons} to-hit:2"
                yield from (f"as {TEAMS[other]}", "/game approve")
            else:
                yield f"/attack attacker:{own}{n} target:{other}{n} weapons:all"
    yield from ("as ada", "/turn end", "as bob")


def forest_fire() -> Iterator[str]:
    """Every other column of the largest map, so that each fire has somewhere to spread."""
    for column in range(1, 100):
        lit = "true" if column % 2 else "false"
        yield f"/hex set {column:02}01-{column:02}99 terrain:heavy-woods burning:{lit}"
    yield "/turn end"


def turns(folder: Path) -> dict[str, list[str]]:
    house = folder / "house.toml"
    house.write_text(_HEAVY_ROUND + _HEAVY_WEAPON)
    heavy = f"/game house-rules file:{house}"
    return {
        "72 shells on 20 paper 'Mechs": [*barrage("target:20 mech", 36)],
        "400 shells on 20 paper 'Mechs": [*barrage("target:20 mech")],
        "400 shells on 200 Atlases in one hex": [*crowd("Atlas AS7-D"), *barrage("")],
        "400 mine shells that 200 Atlases try to see": [
            "/game set edition value:total-warfare",
            "/hex set 0707-0909 terrain:heavy-woods",
            *crowd("Atlas AS7-D", "hex:9999 team:blue"),
            *barrage("ammo:mines"),
        ],
        "ten sides' shells on their hidden Atlases, all in one hex": [*ten_sides()],
        "100 Atlases against 100": [*volleys()],
        "200 volleys of 40 LRM 20s": [*volleys("40x LRM 20")],
        "4,950 burning hexes": [*forest_fire()],
        "house rules: 400 shells of 100 points on 20 paper 'Mechs": [
            heavy,
            *barrage("target:20 mech"),
        ],
        "house rules: 200 volleys of 4 salvos of 40": [heavy, *volleys("4x Hail")],
    }


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder) / "games.sqlite3") as store:
            runner = CommandRunner(store, all_commands())
            for name, lines in turns(Path(folder)).items():
                if not all(word in name for word in sys.argv[1:]):
                    continue
                session = Session(runner, Caller(name, "ada"))
                for line in lines:
                    await session.enter(line)
                start = time.process_time()
                response = await session.enter("/turn end")
                spent = time.process_time() - start
                assert response and response.ok  # noqa: PT018
                print(f"{name}: {spent:.1f} s, {len(response.rolls):,} rolls", flush=True)


if __name__ == "__main__":
    asyncio.run(main())

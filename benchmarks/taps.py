"""Every tap of a battle, with its picture: `python -m benchmarks.taps`.

Two players take the panel's advice for some turns. Times are of the processor, in the bot and its
worker together, once the worker has started and has drawn the ground.
"""

import asyncio
import random
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks.odds_shoot import cpu_seconds
from benchmarks.pictures import played
from bot.base.reply import Response
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.session import Session

TURNS = 8
PLAYERS = {"red": "ada", "blue": "bob"}
LANCE = ("Atlas AS7-D", "Griffin", "Raven", "Helepolis")
# The first of these that a screen has is what a player would tap next.
MENUS = ("Where to", "Attack", "Squad", "Fire", "Move", "Defensive fire", "Fight")
BUTTONS = ("Go", "Declare all")


def lances() -> list[str]:
    lines = ["/map generate hills sheets:2x2 seed:1"]
    for (team, player), (row, facing) in zip(
        PLAYERS.items(), ((27, "north"), (8, "south")), strict=True
    ):
        lines += [f"as {player}", f"/game join team:{team}"]
        lines += [
            f"/unit add {design} name:{team}{n} hex:{14 + n}{row:02} facing:{facing}"
            for n, design in enumerate(LANCE)
        ]
    return lines


def platoons() -> list[str]:
    return ["as ada", "/game new game:WarStrike forces:Platoons", "as bob", "/game join team:blue"]


class Player:
    """Plays for whichever team is awaited, and notes the time of each kind of tap."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.times: dict[str, list[float]] = defaultdict(list)

    async def enter(self, line: str) -> Response:
        response = await self.session.enter(line)
        assert response
        assert response.ok, line
        return response

    async def tap(self, line: str, kind: str) -> Response:
        start = await cpu_seconds()
        response = await self.enter(line)
        self.times[kind].append(1000 * (await cpu_seconds() - start))
        return response

    async def play(self) -> None:
        while (now := (await self.enter("/turn show")).data)["turn"] <= TURNS:
            if not now["waiting"]:  # the scenario has ended the battle
                return
            await self.session.enter(f"as {PLAYERS[now['waiting'][0]]}")
            shown = await self.tap("/play", f"Play, in the {now['phase']} phase")
            if "End the game" in [button.label for button in shown.buttons]:
                return
            while not shown.public:
                shown = await self.tap(*next_tap(shown))


def next_tap(shown: Response) -> tuple[str, str]:
    """The line, and the label of its control."""
    if button := next((b.label for b in shown.buttons if b.label in BUTTONS), None):
        return f"press {button}", button
    firsts = {menu.label: menu.choices[0].label for menu in shown.menus}
    if menu := next(filter(firsts.__contains__, MENUS), None):
        return f"choose {menu}: {firsts[menu]}", menu
    return "/turn ready", "Ready"


async def main(folder: Path) -> None:
    async with open_store(folder / "games.sqlite3") as store:
        dice = random.Random(1)
        runner = CommandRunner(store, all_commands(), lambda sides: dice.randint(1, sides))
        for name, lines in {"BattleTech": lances(), "WarStrike": platoons()}.items():
            start = ["as ada", "/game start", "as bob", "/game start", "/play"]
            player = Player(await played(runner, name, [*lines, *start]))
            await player.play()
            for kind, times in player.times.items():
                figures = f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"
                print(f"{name}, {kind}: {figures}, of {len(times)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))

"""`firemission demo`: plays each game's script, with real dice, in a scratch database."""

import tempfile
from importlib.resources import files
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.output import show
from bot.terminal.session import DEFAULT_PLAYER, Session


def scripts() -> dict[str, list[str]]:
    """The lines of each game's demo. A line that starts with # is narration."""
    found = {game.name: game.joinpath("demo.txt") for game in files("data").iterdir()}
    return {
        game: script.read_text(encoding="utf-8").splitlines()
        for game, script in sorted(found.items())
        if script.is_file()
    }


async def demo() -> None:
    console = Console(highlight=False)
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder, "demo.sqlite3")) as store:
            runner = CommandRunner(store, all_commands())
            for game, lines in scripts().items():
                await _perform(console, Session(runner, Caller(game, DEFAULT_PLAYER)), lines)
    console.print("Now try it yourself, with [cyan]firemission play[/].")


async def _perform(console: Console, session: Session, lines: list[str]) -> None:
    for line in filter(None, lines):
        if line.startswith("#"):
            console.print(Text(line.lstrip("# "), "bold yellow"))
            continue
        console.print(Text(f"> {line}", "cyan"))
        if response := await session.enter(line):
            show(console, response)

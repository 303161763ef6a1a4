"""`firemission play`: the bot's commands at a prompt, or from standard input."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

from rich.console import Console

from bot.store.errors import file_explained
from bot.store.files import PRIVATE_FILE, create_private
from bot.terminal.output import as_json, show
from bot.terminal.session import Session

_WELCOME = """\
[bold]Fire Mission[/] referees BattleTech and WarStrike. Four commands to try:

  [cyan]/game new opponent:computer[/]  is a battle against the computer
  [cyan]/game new[/]  sets a battle up by menus
  [cyan]/play[/]      offers whatever you can do now
  [cyan]/artillery fire gun:Long Tom ammo:homing target:mech[/]  needs no set-up

Tab completes, [cyan]/help[/] explains, and [cyan]quit[/] leaves; the game is saved as you go.
[cyan]press LABEL[/] presses a button, and [cyan]choose LABEL: A[/] picks from a menu.
[cyan]as NAME[/] changes player, and [cyan]in NAME[/] changes channel.
"""


async def play(
    session: Session, history: Path, loaded: Callable[[], Awaitable[None]], *, json: bool
) -> None:
    """`loaded` waits for whatever the host is still reading in the background."""
    console = Console(highlight=False)
    interactive = sys.stdin.isatty() and sys.stdout.isatty() and not json
    _keep_private(history, create=interactive)
    if interactive:
        console.print(_WELCOME)
    else:
        await loaded()  # a script cannot try again
    untold = await session.computer_turn()  # which the last run may have left unfinished
    for post in () if json else untold:
        show(console, post)
    async for line in _prompted(session, history) if interactive else _piped():
        if line.strip().lower().removeprefix("/") in ("quit", "exit"):
            return
        response = await session.enter(line)
        if response and json:
            print(as_json(response, [*untold, *await session.computer_turn()]), flush=True)
            untold = []
        elif response:
            show(console, response)
            for post in await session.computer_turn():
                show(console, post)


def _keep_private(history: Path, *, create: bool) -> None:
    """It holds secret orders."""
    with file_explained("The history of typed lines cannot be made private", history):
        if create:
            create_private(history)
        if history.exists():
            history.chmod(PRIVATE_FILE)


async def _piped() -> AsyncIterator[str]:
    """Nothing else runs between commands, so a blocking read holds nothing up."""
    for line in sys.stdin.buffer:
        yield line.decode("utf-8", errors="replace")
        await asyncio.sleep(0)


async def _prompted(session: Session, history: Path) -> AsyncIterator[str]:
    # Imported here because scripts, which never prompt, should start quickly.
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import FileHistory

    from bot.terminal.completion import CommandCompleter

    prompt = PromptSession[str](history=FileHistory(history), completer=CommandCompleter(session))
    while True:
        where = f"{session.caller.player} in {session.caller.channel}"
        try:
            typed = await prompt.prompt_async([("ansigreen", where), ("", "> ")])
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        for line in typed.splitlines():
            yield line

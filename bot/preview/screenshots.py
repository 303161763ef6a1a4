"""`firemission screenshots`: plays a script on the stage, and pictures it at a phone's size."""

import random
import shutil
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial, partialmethod
from pathlib import Path
from unittest.mock import patch

import simcord
from playwright.async_api import BrowserType

from bot.base.caller import Caller
from bot.base.markdown import plain
from bot.preview.hands import Hands
from bot.preview.stage import PLAYERS, Stage, open_stage
from bot.terminal.session import DEFAULT_CHANNEL, Session
from rules.refusal import Refusal

WIDTH, HEIGHT = 390, 844
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def _prepared(script: Path, folder: Path) -> list[str]:
    """The script's lines, once there is a folder for its pictures."""
    try:
        lines = script.read_text(encoding="utf-8").splitlines()
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, UnicodeDecodeError) as error:
        raise Refusal(f"The script or the folder cannot be used ({error})") from error
    return lines


async def screenshots(script: Path, folder: Path, seed: int, height: int | None) -> None:
    lines = _prepared(script, folder)
    dice = random.Random(seed)  # noqa: S311 - so that a script meets the same game each time
    with tempfile.TemporaryDirectory() as scratch, _system_browser():
        database = Path(scratch, "games.sqlite3")
        async with open_stage(database, partial(dice.randint, 1)) as stage:
            viewers = list(stage.players.values())
            async with stage.env.preview(
                stage.channel,
                viewers=viewers,
                layout="channel",
                width=WIDTH,
                height=height or HEIGHT,
            ) as page:
                async for name, viewer in perform(stage, lines):
                    path = folder / f"{name}.png"
                    await page.screenshot(
                        path, viewer=viewer, mode="viewport", allow_incomplete=True
                    )
                    print(path, flush=True)


async def perform(
    stage: Stage, lines: Iterable[str]
) -> AsyncIterator[tuple[str, simcord.MemberActor]]:
    """Act on the terminal's lines, and pause at each `shot NAME` with the player of the moment."""
    hands = Hands(stage)
    session = Session(hands, Caller(DEFAULT_CHANNEL, PLAYERS[0]))
    for number, line in enumerate(lines, 1):
        word, _, name = line.strip().partition(" ")
        try:
            if word == "shot":
                yield name.strip() or f"line-{number}", hands.player(session.caller)
            elif (response := await session.enter(line)) and response.private:
                raise Refusal(plain(response.private.text).removesuffix("."))
        except (Refusal, simcord.SetupError) as error:
            raise Refusal(f"Line {number}: {str(error).removesuffix('.')}") from None


@contextmanager
def _system_browser() -> Iterator[None]:
    """simcord has no setting for the browser, and would look for Playwright's own alone."""
    browser = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if browser is None:
        raise Refusal("Screenshots need Chromium", "install it, so that `chromium` is on the PATH")
    launch = partialmethod(BrowserType.launch, executable_path=browser, args=_OFFLINE)
    with patch.object(BrowserType, "launch", launch):
        yield

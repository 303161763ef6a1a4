import asyncio
import re
import shutil

import aiohttp
import pytest
from PIL import Image

from bot.cli import main
from bot.core.command import Commands
from bot.preview.page import preview
from bot.preview.screenshots import perform
from bot.preview.stage import open_stage
from rules.refusal import Refusal
from tests.support.discord import words
from tests.support.shop import shop


async def seen(database, *lines):
    """The newest message at each shot, as that shot's player has it."""
    async with open_stage(database) as stage:
        return {
            name: words(stage.channel.history(viewer=viewer)[-1])
            async for name, viewer in perform(stage, lines)
        }


async def test_a_game_and_its_players_survive_a_restart(tmp_path):
    database = tmp_path / "preview.sqlite3"
    await seen(database, "/game join team:red")
    shots = await seen(database, "/unit add design:Locust gunnery:2", "shot added")
    assert re.match("Locust.* joins team red\n.*Gunnery 2", shots["added"], re.DOTALL)


async def test_a_script_taps_as_either_player(tmp_path):
    shots = await seen(
        tmp_path / "preview.sqlite3",
        *("/roll 3d1", "/history", "shot ada"),
        *("as bob", "shot bob", "press Roll again", "/history", "shot both"),
    )
    assert shots["bob"].startswith("3d1 → 3")
    assert (shots["ada"].count("3d1 → 3"), shots["both"].count("3d1 → 3")) == (1, 2)


async def test_a_script_chooses_from_menus_and_fills_in_forms(tmp_path, monkeypatch):
    for module in ("stage", "hands"):
        monkeypatch.setattr(f"bot.preview.{module}.all_commands", lambda: Commands([shop]))
    shots = await seen(
        tmp_path / "preview.sqlite3",
        *("/shop", "choose Fruit: fig, plum", "shot menu", "fill Other: fruit:quince", "shot form"),
    )
    assert shots == {"menu": "You hold fig, plum", "form": "You hold quince"}


@pytest.mark.parametrize(
    "line", ["press Nothing", "/rol 2d6", "/history page:first", "/history page:0"]
)
async def test_a_line_that_cannot_be_played_stops_the_script(tmp_path, line):
    with pytest.raises(Refusal, match="Line 2: "):
        await seen(tmp_path / "preview.sqlite3", "/roll 2d6", line)


async def test_the_page_is_served_on_loopback(tmp_path, capsys):
    serving, printed = asyncio.create_task(preview(tmp_path / "preview.sqlite3")), ""
    while not (printed or serving.done()):
        await asyncio.wait([serving], timeout=0.05)
        printed = capsys.readouterr().out
    address = re.match(r"Open (http://127\.0\.0\.1:\d+/)", printed)[1]
    async with aiohttp.ClientSession() as browser, browser.get(address) as page:
        assert (page.status, page.content_type) == (200, "text/html")
    serving.cancel()
    with pytest.raises(asyncio.CancelledError):
        await serving


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_a_screenshot_is_the_size_of_a_phone(tmp_path):
    (tmp_path / "script.txt").write_text("/roll 2d6\nshot roll\n")
    assert main(["screenshots", str(tmp_path / "script.txt"), str(tmp_path / "shots")]) == 0
    with Image.open(tmp_path / "shots" / "roll.png") as picture:
        assert picture.size == (390, 844)

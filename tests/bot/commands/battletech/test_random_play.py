"""Any run of commands is answered, fits Discord, and leaves sheets that make sense."""

import random

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from rules.settings import all_settings
from tests.support.battle import EDITIONS
from tests.support.discord import fits
from tests.support.table import Table, said, seeded_draw
from tests.support.teams import random_line

pytestmark = pytest.mark.usefixtures("undrawn")

NAMES = [f"Unit{n}" for n in range(6)]
EVERY_OPTION = {
    name: s.choices[-1] for name, s in all_settings().items() if s.overlays("battletech")
}


async def play_at_random(store, seed, commands, settings):
    chance = random.Random(seed)
    session = Session(
        CommandRunner(store, all_commands(), seeded_draw(seed)), Caller(str(seed), "ada")
    )
    table, accepted = Table(session), 0
    await table.play(*(f"/game set option:{name} value:{v}" for name, v in settings.items()))
    for _ in range(commands):
        line = random_line(chance, NAMES, NAMES)
        response = await session.enter(line)
        assert "The bot failed" not in said(response), line
        accepted += response.ok
        for message in response.messages:
            assert fits(message)
    for name in (await table.data("/unit list"))["units"]:
        sheet = await table.data(f"/unit show unit:{name}")
        points = [*sheet["armor"].values(), *sheet["structure"].values(), *sheet["ammo"].values()]
        assert min(points, default=0) >= 0
        vital = [sheet["structure"].get(at) for at in ("HD", "CT", "front", "turret")]
        if 0 in (*vital, sheet.get("troopers"), sheet.get("si")) or sheet.get("wounds") == 6:
            assert sheet["destroyed"], sheet
    return accepted


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(4))
async def test_random_play(store, seed, edition):
    settings = (EVERY_OPTION if seed == 3 else {}) | {"edition": edition}
    assert await play_at_random(store, seed, 250, settings) > 100

"""Taps that must change nothing."""

import asyncio
from dataclasses import replace

from tests.support.lances import RED_WINS, awaited, lances
from tests.support.table import said


async def standing_still(table):
    await table.play(*lances(), *RED_WINS)
    return next(b for b in (await table.play("/play")).buttons if b.label == "Rest stand still")


async def test_a_double_tap_acts_once(table):
    button, session = await standing_still(table), table.session
    taps = (session.runner.tap(session.caller, number, button.id) for number in "12")
    assert sorted(response.ok for response in await asyncio.gather(*taps)) == [False, True]
    assert await awaited(table) == (1, "movement", "red")


async def test_a_stranger_gets_a_panel_of_their_own(table):
    button, session = await standing_still(table), table.session
    response = await session.runner.tap(replace(session.caller, player="eve"), "1", button.id)
    assert (response.ok, "You are on no team" in said(response)) == (False, True)
    assert await awaited(table) == (1, "movement", "blue")


async def test_a_menu_takes_only_what_it_offered(table):
    await table.play(*lances(), "/play", "press More")
    (menu,), session = (await table.play("press Back", "press More")).menus, table.session
    for chosen in ([], [0, 1], [99], [-1]):
        assert not (await session.runner.tap(session.caller, "1", menu.id, chosen)).ok


async def test_the_terminal_chooses_by_label(table):
    await table.play(*lances(), "/play", "press More", "choose Standing order: Weapon")
    await table.play("choose What the bot does: best")
    assert (await table.data("/turn orders"))["orders"]["fire"] == "best"
    assert "no menu" in await table.refusal("choose Back: best")

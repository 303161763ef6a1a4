"""Menus, forms and panels through the real client, with commands that are made for the test."""

import pytest

from bot.commands import all_commands
from bot.core.command import Commands
from tests.support.discord import words
from tests.support.shop import shop
from tests.support.thumb import Thumb


@pytest.fixture
def commands():
    usual = all_commands()
    return Commands([*usual.groups, shop], usual.follow_up)


@pytest.fixture
async def ada(server):
    await server.slash("shop")
    return Thumb(server, server.ada)


async def units(server):
    return words((await server.slash("unit list", by=server.bob)).response)


async def test_a_menu_redraws_its_panel_in_place_after_a_restart(server, ada):
    await server.restart()
    await ada.choose("Fruit", "fig", "plum")
    assert ada.text == "You hold fig, plum"
    await ada.choose("Fruit")
    assert (ada.text, len(server.channel.history(viewer=server.ada))) == ("You hold nothing", 1)


async def test_a_form_outlives_a_restart_too(server, ada):
    shown = await ada.press("Other")
    await server.restart()
    await server.ada.submit_modal(shown, {"fruit": "quince"})
    assert ada.text == "You hold quince"


async def test_a_form_takes_a_file(ada):
    await ada.fill("List", file=("list.txt", b"dates"))
    assert ada.text == "You hold dates"


async def test_an_order_is_posted_for_all_and_the_panel_goes_on(server, ada):
    await ada.choose("Fruit", "fig")
    await ada.press("Buy")
    assert "Locust" in words(ada.newest(private=False))
    assert ada.text == "You hold fig"


async def test_a_half_made_order_is_not_history(server, ada):
    await ada.choose("Fruit", "fig")
    assert "Nothing" in words((await server.slash("history")).response)


async def test_a_panel_that_a_newer_one_has_replaced_changes_nothing(server, ada):
    stale = ada.panel
    await server.slash("shop")
    await ada.press("Buy", stale)
    assert "0 units" in await units(server)
    assert "out of date" in words(server.channel.history(viewer=server.ada)[0])


async def test_nor_does_one_whose_board_has_changed(server, ada):
    await server.slash("unit add", design="Wasp", by=server.bob)
    await ada.press("Buy")
    assert ("1 unit" in await units(server), "out of date" in ada.text) == (True, True)

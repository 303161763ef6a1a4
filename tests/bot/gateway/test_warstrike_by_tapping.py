"""A WarStrike battle through Discord, from its first move to its end, with nothing typed."""

import pytest

from tests.support.discord import words
from tests.support.thumb import Thumb


@pytest.fixture
async def thumbs(server):
    await server.slash("tabletop layout", name="Farmland")
    knights = {"profile": "Knight", "models": 10, "weapons": "Slug rifle, Pistol"}
    await server.slash("squad add", name="Lancers", team="red", at="14,14", **knights)
    await server.slash("squad add", name="Line", team="blue", at="16,31", models=14)
    for member, team in ((server.ada, "red"), (server.bob, "blue")):
        await server.slash("game join", by=member, team=team)
    await server.slash("game scenario", name="Last squad standing")
    for member in (server.ada, server.bob):
        await server.slash("game start", by=member)
    return Thumb(server, server.ada), Thumb(server, server.bob)


async def choose_first(thumb, menu):
    await thumb.choose(menu, thumb.menus[menu][0])


async def play_on(thumb):
    """Fight or fire as well as it can, until play passes."""
    await thumb.play()
    while menu := next((m for m in ("Defensive fire", "Fight", "Fire") if m in thumb.menus), None):
        await choose_first(thumb, menu)
    if "Squad" in thumb.menus:
        await choose_first(thumb, "Squad")
        await (choose_first(thumb, "Fire") if "Fire" in thumb.menus else thumb.press("Back"))
        if "Back" in thumb.buttons:
            await thumb.press("Back")
    if "Ready" in thumb.buttons:
        await thumb.press("Ready")


async def test_a_battle_by_taps_alone(server, thumbs):
    red, blue = thumbs

    def news():
        return words(red.newest(private=False))

    await red.play()
    await red.choose("Squad", "1 · Lancers")
    await red.choose("Move", "Toward Line")
    assert [file.filename for file in red.panel.attachments] == ["tabletop.png"]
    await red.press("Go")
    assert (red.taps, news().startswith("Lancers moves to")) == (4, True)
    await red.press("Back")
    await red.press("Ready")

    await blue.play()
    await blue.choose("Squad", "2 · Line")
    await choose_first(blue, "Fire")
    assert (blue.taps, news().startswith("Line attacks Lancers")) == (3, True)
    await blue.press("Ready")

    await red.play()
    await red.choose("Squad", "1 · Lancers")
    await red.choose("Move", "To assault Line")
    await server.restart()
    await red.press("Go")
    await red.choose("Other actions", "Assault Line")
    await red.press("Ready")

    for thumb in [blue, red] * 12:
        await play_on(thumb)
        if "wins the battle" in news():
            break
    assert "wins the battle" in news()

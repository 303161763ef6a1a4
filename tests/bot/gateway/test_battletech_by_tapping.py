"""A BattleTech battle through Discord, from its set-up to its end, with one command typed."""

import pytest

from tests.support.discord import words
from tests.support.thumb import Thumb

MOST_VISITS = 120


@pytest.fixture
async def thumbs(server):
    red, blue = Thumb(server, server.ada), Thumb(server, server.bob)
    await server.slash("game new")
    await red.choose("Forces", "Duel")
    await red.press("Set up")
    for thumb, label in ((blue, "Join blue"), (blue, "Start"), (red, "Start")):
        await thumb.press(label, thumb.newest(private=False))
    return red, blue


async def visit(thumb):
    """Open the panel and give one order. Returns what it was, if there was one to give."""
    thumb.taps = 0
    await thumb.play()
    if "Where to" in thumb.menus:
        await thumb.choose("Where to", thumb.menus["Where to"][0])
        if "Facing" in thumb.menus:
            await thumb.choose("Facing", thumb.menus["Facing"][0])
        assert [file.filename for file in thumb.panel.attachments] == ["map.png"]
        await thumb.press("Go")
        return "move"
    if "Declare all" in thumb.buttons:
        await thumb.press("Declare all")
        await thumb.press("Ready")
        return "attack"
    if "Attack" in thumb.menus:
        await thumb.choose("Attack", thumb.menus["Attack"][0])
        await thumb.press("Ready")
        return "physical attack"
    if "New game" in thumb.buttons:
        return "end"
    if done := {"Ready", "Rest stand still"} & {*thumb.buttons}:
        await thumb.press(*done)
    return None


async def test_a_battle_by_taps_alone(server, thumbs):
    most_taps = {}
    for number in range(MOST_VISITS):
        thumb = thumbs[number % 2]
        order = await visit(thumb)
        most_taps[order] = max(thumb.taps, most_taps.get(order, 0))
        if order == "end":
            break
        if number == 4:
            await server.restart()
    assert (most_taps["move"], most_taps["attack"]) == (4, 3)
    assert "The game is over" in thumb.text


async def test_a_half_made_move_outlives_a_restart(server, thumbs):
    for thumb in thumbs:
        await thumb.play()
    (thumb,) = (each for each in thumbs if "Where to" in each.menus)
    goal = thumb.menus["Where to"][0]
    panel, posted = thumb.panel.id, len(server.channel.history(viewer=thumb.member))
    await thumb.choose("Where to", goal)
    assert (thumb.panel.id, len(server.channel.history(viewer=thumb.member))) == (panel, posted)
    await server.restart()
    await thumb.press("Go")
    assert goal[:4] in words(thumb.newest(private=False))

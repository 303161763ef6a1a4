"""Two newcomers set a battle up on Discord, with one command and their thumbs."""

import pytest

from tests.support.discord import words
from tests.support.thumb import Thumb

MOST_TAPS = 12
SQUADS = b"name,models,weapons\nScouts,5,Laser rifle\n"


@pytest.fixture
async def thumbs(server):
    await server.slash("game new")
    ada = Thumb(server, server.ada)
    ada.taps = 1  # the command
    return ada, Thumb(server, server.bob)


async def in_channel(thumb, label):
    await thumb.press(label, thumb.newest(private=False))


async def join_and_start(server, ada, bob):
    await server.restart()
    await ada.press("Set up")
    await server.restart()
    await in_channel(bob, "Join blue")
    await in_channel(bob, "Start")
    await in_channel(ada, "Start")


async def turn(server):
    return words((await server.slash("turn show")).response)


async def test_battletech_reaches_its_movement_phase(server, thumbs):
    ada, bob = thumbs
    await ada.choose("Game", "BattleTech (Total Warfare)")
    await ada.choose("Map", "River Crossing")
    await ada.choose("Forces", "Big guns")
    await ada.press("Sequence: Alternating")
    await join_and_start(server, ada, bob)
    await in_channel(ada, "Ready")
    await in_channel(bob, "Ready")
    assert "movement phase" in await turn(server)
    assert ada.taps + bob.taps == 11 <= MOST_TAPS


async def test_warstrike_reaches_its_first_action(server, thumbs):
    ada, bob = thumbs
    await ada.choose("Game", "WarStrike")
    await join_and_start(server, ada, bob)
    assert "action phase" in await turn(server)
    assert ada.taps + bob.taps == 6 <= MOST_TAPS


async def test_the_menus_are_private_and_show_the_table(server, thumbs):
    ada, _ = thumbs
    await ada.choose("Forces", "Duel")
    assert list(ada.menus) == ["Game", "Map", "Forces"]
    assert "Enforcer" in ada.panel.attachments[0].description
    assert server.channel.history(viewer=server.bob) == []


async def test_a_force_is_uploaded_through_a_form_and_placed(server, thumbs):
    ada, _ = thumbs
    await ada.choose("Game", "WarStrike")
    await ada.choose("Forces", "Bring your own")
    await ada.press("Set up")
    await ada.press("Your force")
    await ada.fill("Upload", file=("squads.csv", SQUADS))
    assert "Team red: Scouts" in words(ada.newest(private=False))
    assert "Scouts of team red, 5 models at 24,8" in ada.panel.attachments[0].description


async def test_a_second_tap_on_set_up_changes_nothing(server, thumbs):
    ada, _ = thumbs
    await ada.choose("Game", "WarStrike")
    stale = ada.panel
    (button,) = (c for c in stale.components[-1].children if c.label == "Set up")
    await server.slash("game new", by=server.bob, forces="Duel")
    await server.ada.click(stale, custom_id=button.custom_id)
    assert "out of date" in ada.text
    assert "0 squads" in words((await server.slash("squad list")).response)

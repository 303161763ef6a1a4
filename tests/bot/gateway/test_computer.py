"""The computer on Discord: its posts, a restart, and a player whose time is up."""

import pytest

from bot.core.runner import CommandRunner
from tests.support.discord import words
from tests.support.thumb import Thumb

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_a_first_turn_by_tapping(server):
    await server.slash("game new")
    ada = Thumb(server, server.ada)
    await ada.choose("Forces", "Light lances")
    await ada.press("Play the computer")
    await ada.press("Start")
    await ada.play()
    posted = len(server.channel.history())
    await ada.press("Rest stand still")
    own, computers = server.channel.history()[posted:]
    assert "stand still" in words(own)
    assert computers.content.startswith("-# By the computer")
    assert computers.content.endswith(f"<@{server.ada.id}>")
    await ada.play()
    assert "Computer (blue)" in words((await server.slash("history")).response)


async def test_it_takes_up_its_turn_at_the_next_start(server, monkeypatch):
    async def killed(self, caller):
        return caller, []

    await server.slash("game new", game="WarStrike", opponent="computer")
    await server.slash("game start")
    with monkeypatch.context() as patch:
        patch.setattr(CommandRunner, "computer_turn", killed)
        await server.slash("turn ready")
    posted = len(server.channel.history())
    await server.restart()
    await server.env.settle()
    assert "Next: team red" in words(server.channel.history()[posted:][-1])

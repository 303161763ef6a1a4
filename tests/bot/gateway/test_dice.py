"""The dice commands through Discord, with several players and restarts."""

import asyncio
from types import SimpleNamespace

import pytest
from discord.utils import utcnow

from bot.base.caller import Caller
from bot.base.markdown import plain
from bot.core.runner import CommandRunner
from bot.gateway import deadline, respond
from bot.gateway.clock import DiscordClock
from tests.support.discord import words

SILENTLY_DEFERRED = 6  # the type of Discord's acknowledgement of a press
DAYS = 24 * 60 * 60


def mentions(*members):
    return " ".join(f"<@{member.id}>" for member in members)


async def test_a_group_roll_fills_in_across_a_restart_and_days_of_waiting(server):
    cy = server.member("cy")
    called = await server.slash(
        "group roll", dice="1d1>=1", who=mentions(server.ada, server.bob, cy)
    )
    message = called.response
    pressed = await server.bob.click(message, label="Roll")
    assert pressed.followups == []
    assert "1st bob: [1] = 1, success" in words(message)
    twice = await server.bob.click(message, label="Roll")
    assert twice.ephemeral
    assert "rolled already" in words(twice.response)
    await server.restart()
    await server.env.advance_time(5 * DAYS)
    await server.ada.click(message, label="Roll")
    assert words(message).endswith(f"Waiting for: <@{cy.id}>")
    await cy.click(message, label="Roll")
    assert "3 of 3 succeed" in words(message)
    assert message.components == []


async def test_a_sealed_roll_shows_when_its_caller_closes_it(server):
    message = (await server.slash("group roll", dice="1d1+776", secret=True)).response
    await server.bob.click(message, label="Roll")
    assert "= 777" not in words(message)
    await server.restart()
    await server.ada.click(message, label="Close")
    assert "= 777" in words(message)


async def test_a_slow_press_still_edits_and_a_slow_refusal_stays_private(server, monkeypatch):
    message = (await server.slash("initiative", teams="Davion, Kurita")).response
    press = CommandRunner.tap

    async def slowly(*arguments):
        await asyncio.sleep(0.05)
        return await press(*arguments)

    monkeypatch.setattr(CommandRunner, "tap", slowly)
    monkeypatch.setattr(deadline, "PATIENCE_SECONDS", 0.001)
    await server.bob.click(message, label="Roll for Kurita")
    assert server.first_responses[-1]["type"] == SILENTLY_DEFERRED
    (refusal,) = (await server.bob.click(message, label="Roll for Kurita")).followups
    assert refusal.ephemeral
    assert words(message).endswith("Waiting for: Davion")


@pytest.mark.parametrize("who", ["bob", "<@&123>", "123"])
async def test_a_name_that_is_no_mention_is_refused(server, who):
    result = await server.slash("group roll", dice="2d6", who=who)
    assert "type @ and pick" in words(result.response)


async def test_a_secret_roll_hides_its_options_and_is_revealed_after_a_restart(server):
    result = await server.slash("roll", dice="1d1+776", secret=True)
    assert result.ephemeral
    (notice,) = result.followups
    assert "776" not in words(notice)
    await server.restart()
    revealed = await server.ada.click(notice, label="Reveal")
    assert not revealed.ephemeral
    assert "777" in words(revealed.response)


async def test_the_dice_can_be_installed_by_a_user(server, simcord_bot):
    tree = simcord_bot.tree
    synced = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    anywhere = {name for name, body in synced.items() if body["integration_types"] == [0, 1]}
    assert anywhere == {"roll", "macro", "odds", "rule", "privacy", "help"}
    assert {name for name, body in synced.items() if 2 in body["contexts"]} == anywhere
    assert [option["name"] for option in synced["group"]["options"]] == ["roll", "answer"]


class Press:
    """simcord runs one interaction at a time, so a crowd needs a stand-in of its own."""

    message = SimpleNamespace(id=1, content="The table")

    def __init__(self, shown, lag):
        self._shown, self._lag = shown, lag
        self.channel = None
        self.created_at = utcnow()
        self.response = SimpleNamespace(defer=self._travel)

    async def _travel(self, **_):
        await asyncio.sleep(self._lag)

    async def edit_original_response(self, embed, **_):
        await self._travel()
        self._shown.append(plain(embed.description))


async def test_twenty_at_once_end_on_the_full_table_though_the_first_travel_slowest(
    store, commands
):
    runner, shown = CommandRunner(store, commands), []
    called = await runner.run(Caller("table", "ada"), "call", "group roll", {"dice": "1d1"})
    presses = [
        respond.respond(
            Press(shown, lag=(20 - n) / 200),
            runner.tap(Caller("table", f"player {n}"), f"press {n}", called.buttons[0].id),
            DiscordClock(),
        )
        for n in range(20)
    ]
    await asyncio.gather(*presses)
    rows = [text.count("[1] = 1") for text in shown]
    assert rows == sorted(set(rows))
    assert rows[-1] == 20

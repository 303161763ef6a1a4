"""Time limits, through the real client. The tests say when the minutes pass."""

import pytest

from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.gateway.deadline import still_in_time
from bot.gateway.timekeeper import Timekeeper
from bot.store.database import open_store
from tests.support.discord import words
from tests.support.table import seeded_draw

DAY = 24 * 60


@pytest.fixture
def pass_time(server, tmp_path):
    """Each call is a bot that has just started, on the same database."""

    async def count(minutes):
        posted = len(server.channel.history())
        async with open_store(tmp_path / "games.sqlite3") as store:
            runner = CommandRunner(store, all_commands(), seeded_draw(1), still_in_time)
            await Timekeeper(server.env.bot, store, runner).count(minutes)
        return server.channel.history()[posted:]

    return count


async def start(server, limit):
    """Red is awaited, for its WarStrike turn."""
    await server.slash("game set", option="time-limit", value=limit)
    for player, team in ((server.ada, "red"), (server.bob, "blue")):
        await server.slash("game join", team=team, by=player)
        await server.slash("squad add", name=team.title(), by=player)
    for player in (server.ada, server.bob):
        await server.slash("game start", by=player)


async def test_a_team_is_reminded_and_then_passed_over(server, pass_time):
    await start(server, "4h")
    assert await pass_time(119) == []
    (reminder,) = await pass_time(1)
    assert "Team red has 2 hours left" in words(reminder)
    assert reminder.content.endswith(f"\n<@{server.ada.id}>")
    await server.restart()
    assert await pass_time(60) == []
    assert "Time left for team red: 1 hour" in words((await server.slash("turn show")).response)
    (passed,) = await pass_time(60)
    assert "Team red ran out of time" in words(passed)
    assert f"<@{server.bob.id}>" in passed.content
    assert await pass_time(119) == []
    history = words((await server.slash("history")).response)
    assert f"{server.env.bot.user.name}: Time is running out" in history


async def test_each_move_has_its_own_time(server, pass_time):
    await start(server, "4h")
    await pass_time(100)
    await server.slash("turn ready")
    await server.slash("turn ready", by=server.bob)
    assert await pass_time(100) == []


async def test_with_no_limit_nobody_is_reminded_and_a_week_of_silence_lets_the_game_end(
    server, pass_time
):
    await start(server, "off")
    assert await pass_time(7 * DAY - 1) == []
    assert "asks to end" in words((await server.slash("game end", by=server.bob)).followups[0])
    await pass_time(1)
    assert "asks to end" in words((await server.slash("game end")).followups[0])
    assert "game is over" in words((await server.slash("game end", by=server.bob)).response)


async def test_the_computer_stands_in_for_a_late_team_and_is_never_reminded(server, pass_time):
    await server.slash("game set", option="out-of-time", value="computer")
    await start(server, "24h")
    late, *played = await pass_time(DAY)
    assert "The computer plays team red" in words(late)
    assert played[-1].content.endswith(f"<@{server.bob.id}>")
    await server.slash("turn ready", by=server.bob)
    assert f"<@{server.ada.id}>" not in "".join(m.content for m in server.channel.history()[-2:])
    assert "Turn 2" in words((await server.slash("turn show")).response)

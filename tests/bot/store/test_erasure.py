"""Erasing a player, and purging the games of places that are gone."""

import sqlite3
from contextlib import closing

import pytest

from bot.commands import all_commands
from bot.core.command import Caller
from bot.core.referee import Referee
from bot.store.erasure import GRACE_DAYS, UNUSED_DOCUMENTS, departing, forgetting, returning
from tests.support.database import dump, query

ADA, BOB = "111111111111111111", "222222222222222222"


async def test_an_erased_player_is_nowhere_and_the_game_goes_on(table, path):
    await table.play(f"as {ADA}", "/macro save name:volley dice:2d6+77", "/roll 2d6")
    await table.play("/mines lay 0707 strength:5 secret:true", "in war", "/game join red")
    await table.play("/unit add Locust name:Scout", f"as {BOB}", "/game join blue")
    await table.play("/macro save name:salvo dice:3d6", "/initiative", f"as {ADA}", "in elsewhere")
    await table.play("/privacy erase")
    assert await table.data("/macro list") == {"macros": {"volley": "2d6+77"}}
    assert "forgotten you" in await table.text("press Confirm")
    assert ADA not in dump(path)
    assert "2d6+77" not in dump(path)
    await table.play(f"as {BOB}", "in war", "/unit add Atlas AS7-D", "/undo", "/game export")
    assert "Scout" in await table.text("/unit list")
    assert "Scout" in await table.text("/history")
    assert await table.data("/macro list") == {"macros": {"salvo": "3d6"}}


async def test_a_name_from_the_terminal_is_not_replaced_within_words(table, path):
    await table.play("/unit add Locust name:Armada", "/privacy erase", "press Confirm")
    assert query(path, "SELECT count(*) FROM journal WHERE player = 'ada'") == [(0,)]
    assert "Armada" in await table.text("/unit list")


async def test_erasing_reads_no_other_players_games(store, path):
    with closing(sqlite3.connect(path)) as connection:
        for statement, values in [*forgetting(ADA), (UNUSED_DOCUMENTS, {})]:
            plan = connection.execute(f"EXPLAIN QUERY PLAN {statement}", values)
            assert {step for *_, step in plan if "SCAN" in step} <= {"SCAN documents"}, statement


async def test_the_player_is_told_the_grace_period(table):
    assert f"{GRACE_DAYS} days" in await table.text("/privacy show")


@pytest.fixture
async def games(store):
    referee = Referee(store, all_commands())
    for caller, design in (
        (Caller("hall", ADA, guild="club"), "Locust"),
        (Caller("thread", ADA, guild="club", parent="hall"), "Atlas AS7-D"),
        (Caller("annex", ADA, guild="club"), "Locust"),
        (Caller("far", ADA, guild="other"), "Locust"),
    ):
        assert (await referee.run(caller, caller.channel, "unit add", {"design": design})).ok


def wait(path, days):
    query(path, "UPDATE games SET played_at = datetime(played_at, ?)", f"-{days} days")
    query(path, "UPDATE departures SET at = datetime(at, ?)", f"-{days} days")


def channels(path, table="games"):
    return {channel for (channel,) in query(path, f"SELECT channel FROM {table}")}


@pytest.mark.parametrize(
    ("gone", "left"),
    [("thread", {"hall", "annex", "far"}), ("hall", {"annex", "far"}), ("club", {"far"})],
)
async def test_a_place_is_purged_only_after_the_grace_period(games, store, path, gone, left):
    wait(path, 365)
    await store.apply(departing([gone, "a place with no game"]))
    wait(path, GRACE_DAYS - 1)
    assert await store.purge() == 0
    wait(path, 2)
    assert await store.purge() == 4 - len(left)
    for table in ("games", "records", "journal", "journal_records", "buttons"):
        assert channels(path, table) == left
    assert "Atlas" not in dump(path)
    assert query(path, "SELECT * FROM departures") == []


async def test_a_server_that_takes_the_bot_back_keeps_its_games(games, store, path):
    await store.apply([*departing(["club", "annex"]), *returning(["club"])])
    wait(path, GRACE_DAYS + 1)
    await store.purge()
    assert channels(path) == {"hall", "thread", "far"}


async def test_a_game_that_is_still_played_is_kept(games, store, path):
    await store.apply(departing(["club"]))
    wait(path, GRACE_DAYS + 1)
    await Referee(store, all_commands()).run(Caller("hall", ADA), "1", "roll", {"dice": "d6"})
    await store.purge()
    assert channels(path) == {"hall", "far"}

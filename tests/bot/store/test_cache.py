"""What is kept in memory is never out of date, and only a commit changes it."""

import asyncio

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store import cache
from bot.store.backups import back_up, restore
from bot.store.cache import GameCache, StampedRows
from bot.store.database import open_store
from bot.terminal.session import Session
from rules.battletech.state.battle import UNITS
from rules.dice.notation import reading
from rules.records import Row, label_of
from tests.support.database import query
from tests.support.table import Table
from tests.support.teams import START, TEAMS

ADA = "111111111111111111"
OLD = "/unit add Atlas AS7-D name:Old"
NEW = "/unit add Atlas AS7-D name:New"


def table_at(store, may_save=None):
    runner = CommandRunner(store, all_commands(), may_save=may_save)
    return Table(Session(runner, Caller("table", "ada")))


def stored_rows(path):
    return query(
        path, "SELECT kind, key, audience, document, body FROM records WHERE channel = 'table'"
    )


@pytest.fixture
async def other_store(path, store):
    """As another process has it, with connections and a cache of its own."""
    async with open_store(path) as other:
        yield other


async def by_a_write(store, path):
    await table_at(store).play("/unit remove Old", NEW)


async def by_erasing_the_game(store, path):
    await table_at(store).play("/game erase", "press Confirm", NEW)
    assert query(path, "SELECT version FROM games") == [(1,)]


async def by_a_purge(store, path):
    query(path, "UPDATE games SET played_at = '2020-01-01'")
    query(path, "INSERT INTO departures VALUES ('table', '2020-01-01')")
    assert await store.purge() == 1
    await table_at(store).play(NEW)
    assert query(path, "SELECT version FROM games") == [(1,)]


async def by_a_restore(store, path):
    elsewhere, backup = path.with_name("elsewhere.sqlite3"), path.with_name("backup.sqlite3")
    async with open_store(elsewhere) as unrelated:
        await table_at(unrelated).play(NEW)
    back_up(elsewhere, backup)
    restore(backup, path)
    assert query(path, "SELECT version FROM games") == [(1,)]


async def by_hand(store, path):
    query(path, "UPDATE records SET body = json_set(body, '$.name', 'New')")


replacements = pytest.mark.parametrize(
    "replace_old", [by_a_write, by_erasing_the_game, by_a_purge, by_a_restore, by_hand]
)


@replacements
@pytest.mark.parametrize(
    ("line", "ok"),
    [
        ("/unit show New", True),
        ("/unit show Old", False),
        ("/unit damage New amount:1 location:CT", True),
        ("/unit damage Old amount:1 location:CT", False),
    ],
)
async def test_the_next_command_sees_another_process(
    table, other_store, path, replace_old, line, ok
):
    await table.play(OLD, "/unit list")
    await replace_old(other_store, path)
    await (table.play if ok else table.refusal)(line)


@replacements
async def test_a_command_under_way_starts_again(table, store, other_store, path, replace_old):
    waiting = [replace_old]

    async def meanwhile():
        if waiting:
            await waiting.pop()(other_store, path)

    await table.play(OLD)
    refusal = await table_at(store, meanwhile).refusal("/unit damage Old amount:1 location:CT")
    assert "no unit" in refusal
    assert query(path, "SELECT body ->> 'name' FROM records") == [("New",)]


async def test_a_game_that_is_gone_is_seen_to_be_empty(table, store, other_store):
    await table.play(OLD, "/unit list")
    await table_at(other_store).play("/game erase", "press Confirm")
    assert (await store.records("table")).rows() == []


@pytest.mark.parametrize("here", [True, False])
@pytest.mark.parametrize("channel", ["table", "elsewhere"])
async def test_a_forgotten_player_is_gone(table, store, other_store, path, here, channel):
    await table.play(f"as {ADA}", "/game join red", "as bob", "/game join blue")
    assert ADA in await table.text("/game show")
    erasing = table_at(store if here else other_store)
    await erasing.play(f"as {ADA}", f"in {channel}", "/privacy erase", "press Confirm")
    if here:
        assert ADA not in str(vars(store._cache))  # noqa: SLF001
    assert ADA not in await table.text("/game show")
    assert (await store.records("table")).rows() == stored_rows(path)


async def test_an_erasure_empties_the_caches_of_what_players_wrote(table):
    await table.play(OLD, "/unit damage Old amount:1 location:CT", "/roll 2d6 Old")
    caches = (reading.read_typed, label_of)
    assert all(each.cache_info().currsize for each in caches)
    await table.play("/game erase", "press Confirm")
    assert not any(each.cache_info().currsize for each in caches)


async def test_the_trial_of_a_request_leaves_no_trace(table, store, path):
    await table.play(*TEAMS, *START)
    assert (await table.data(NEW))["pending"]
    assert (await store.records("table")).rows() == stored_rows(path)
    await table.refusal("/unit show New")


async def test_a_look_up_may_change_its_working_copy(table, store):
    await table.play(OLD)
    records = await store.records("table")
    (unit,) = records.table(UNITS).values()
    unit.armor["CT"] = 0
    assert records.changes()
    records.table(UNITS).clear()
    records.documents.clear()
    assert (await table.data("/unit show Old"))["armor"]["CT"] == 47


async def test_a_refusal_halfway_leaves_no_trace(table):
    await table.play(OLD)
    await table.refusal("/unit damage Old amount:10 groups:5 rolled:location=7,1")
    assert (await table.data("/unit show Old"))["armor"]["CT"] == 47


async def test_a_failed_commit_leaves_no_trace(table, store):
    await table.play(OLD)
    await store._writer._connection.execute("PRAGMA query_only = ON")  # noqa: SLF001
    await table.refusal("/unit damage Old amount:1 location:CT")
    assert (await table.data("/unit show Old"))["armor"]["CT"] == 47


async def test_a_commit_keeps_the_rows_so_that_they_are_not_read_again(table, store, path):
    mines = "/mines lay hex:0707 strength:5"
    for line in (OLD, mines, NEW, "/unit remove Old", "/roll d6", "/undo", "/undo"):
        await table.play(line)
        kept = store._cache.rows("table")  # noqa: SLF001
        assert list(kept.rows) == stored_rows(path)
        assert (await store.game("table")).stamped is kept


async def test_of_two_commits_on_one_reading_only_the_first_is_written(table, store):
    await table.play(OLD)
    line = "/unit damage Old amount:1 location:CT"
    await asyncio.gather(*(table_at(store).play(line) for _ in range(3)))
    assert (await table.data("/unit show Old"))["armor"]["CT"] == 44


async def test_a_game_that_is_larger_than_the_cache_can_be_played(path, monkeypatch):
    monkeypatch.setattr(cache, "ROW_BYTES", 500)
    monkeypatch.setattr(cache, "DOCUMENT_BYTES", 500)
    async with open_store(path) as store:
        table = table_at(store)
        await table.play(OLD, "/unit damage Old amount:1 location:CT")
        assert (await table.data("/unit show Old"))["armor"]["CT"] == 46


def test_the_game_that_has_waited_longest_makes_room():
    kept, large = GameCache(), Row("kind", "key", "everyone", None, "x" * (cache.ROW_BYTES // 3))
    for stamp, channel in enumerate("abc"):
        kept.keep_rows(channel, StampedRows(stamp, (large,)))
    assert [kept.rows(channel).stamp for channel in "abc"] == [None, 1, 2]

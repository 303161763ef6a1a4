"""Erasing a player, and purging the games of places that are gone."""

import base64
import json
import sqlite3
from contextlib import closing

import pytest

from bot.base.caller import Caller
from bot.base.names import Name
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.erasing.departures import GRACE_DAYS, departing, returning
from bot.store.erasing.erasure import forgetting, renamed
from rules.teams.requests import StoredCommand
from tests.support.database import query, raw_bytes

ADA, BOB = "111111111111111111", "222222222222222222"
ZED = Name(ADA, "Zebedee", "zed")


async def test_an_erased_player_is_nowhere_and_the_game_goes_on(table, path):
    await table.play(f"as {ADA}", "/macro save name:volley dice:2d6+77", "/roll 2d6")
    await table.play("/mines lay 0707 strength:5 secret:true", "in war", "/game join red")
    await table.play("/unit add Locust name:Scout", f"as {BOB}", "/game join blue")
    await table.play("/macro save name:salvo dice:3d6", "/initiative", f"as {ADA}", "in elsewhere")
    await table.play("/privacy erase")
    assert await table.data("/macro list") == {"macros": {"volley": "2d6+77"}}
    assert "forgotten you" in await table.text("press Confirm")
    assert ADA.encode() not in raw_bytes(path)
    assert b"2d6+77" not in raw_bytes(path)
    await table.play(f"as {BOB}", "in war", "/unit add Atlas AS7-D", "/undo", "/game export")
    assert "Scout" in await table.text("/unit list")
    assert "Scout" in await table.text("/history")
    assert await table.data("/macro list") == {"macros": {"salvo": "3d6"}}


async def test_a_name_from_the_terminal_is_not_replaced_within_words(table, path):
    await table.play("/unit add Locust name:Armada", "/privacy erase", "press Confirm")
    assert query(path, "SELECT count(*) FROM journal WHERE player = 'ada'") == [(0,)]
    assert "Armada" in await table.text("/unit list")


async def ask_to_kick(table, player):
    await table.play(f"as {player}", "/game join red", f"as {BOB}", "/game join blue")
    await table.play("as cy", "/game join red", f"as {player}", "press Approve")
    await table.play(f"as {BOB}", f"/game kick {player}")


async def erase(table, player):
    await table.play(f"as {player}", "in elsewhere", "/privacy erase", "press Confirm", "in table")


async def test_a_pending_request_loses_the_id_and_can_still_be_answered(table, store, path):
    await ask_to_kick(table, ADA)
    await table.play("/game show")
    await erase(table, ADA)
    assert ADA.encode() not in raw_bytes(path)
    assert ADA not in str(vars(store._cache))  # noqa: SLF001
    for digest, body in query(path, "SELECT * FROM documents"):
        assert StoredCommand.model_validate_json(body).digest == digest
    await table.play("as cy", "press Decline")
    assert (await table.data("/game show"))["teams"]["red"] == ["cy"]


async def test_a_file_that_waited_for_approval_loses_the_id(table, path, tmp_path):
    await table.play(f"as {ADA}", "/unit add Locust")
    (export,) = (await table.play("/game export")).private.files
    (file := tmp_path / "game.json").write_bytes(export.content)
    await table.play(f"as {BOB}", "in other", "/unit add Locust", f'/game import file:"{file}"')
    await erase(table, ADA)
    commands = query(path, "SELECT body FROM documents WHERE instr(body, 'game import')")
    ((_, content),) = (json.loads(body)["uploads"]["file"] for (body,) in commands)
    assert ADA.encode() in export.content
    assert ADA.encode() not in base64.b64decode(content)
    assert "imported" in await table.text(f"as {BOB}", "in other", "press Confirm")


async def test_an_id_goes_from_where_its_player_never_played(table, path):
    await table.play(f"as {BOB}", f"/group roll dice:d6 who:<@{ADA}> <@{BOB}>")
    await table.play(f"/macro save name:gift dice:d6 for <@{ADA}>")
    await erase(table, ADA)
    assert ADA.encode() not in raw_bytes(path)


@pytest.mark.parametrize("player", [ADA, "ada"])
async def test_records_of_any_shape_lose_the_player(table, path, player):
    await table.play(f"as {BOB}", "/roll d6")
    body = json.dumps({"player": player, "petitions": [{"players": [BOB, player]}]})
    for kind in ("seat", "former-seat", "pinged"):
        insert = "INSERT INTO records VALUES ('table', ?, ?, 'everyone', NULL, ?)"
        query(path, insert, kind, player, body)
    await erase(table, player)
    ((alias, body),) = query(path, "SELECT DISTINCT key, body FROM records WHERE key != ''")
    assert alias != player
    assert json.loads(body) == {"player": alias, "petitions": [{"players": [BOB, alias]}]}


async def test_the_transaction_that_erases_reads_no_other_players_games(table, path):
    await ask_to_kick(table, ADA)
    with closing(sqlite3.connect(path)) as connection:
        connection.create_function("renamed", 3, renamed)
        for statement, values in forgetting(path, ADA):
            plan = connection.execute(f"EXPLAIN QUERY PLAN {statement}", values)
            scanned = {step.split()[1] for *_, step in plan if step.startswith("SCAN")}
            assert scanned <= {"documents", "json_each"}, statement


async def test_the_player_is_told_the_grace_period(table):
    assert f"{GRACE_DAYS} days" in await table.text("/privacy show")


@pytest.fixture
async def games(store):
    runner = CommandRunner(store, all_commands())
    for caller, design in (
        (Caller("hall", ADA, guild="club"), "Locust"),
        (Caller("thread", ADA, guild="club", parent="hall", name=ZED), "Atlas AS7-D"),
        (Caller("annex", ADA, guild="club"), "Locust"),
        (Caller("far", ADA, guild="other"), "Locust"),
    ):
        assert (await runner.run(caller, caller.channel, "unit add", {"design": design})).ok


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
    assert b"Zebedee" in raw_bytes(path)
    wait(path, 2)
    assert await store.purge() == 4 - len(left)
    for table in ("games", "records", "journal", "journal_records", "buttons"):
        assert channels(path, table) == left
    assert not any(word in raw_bytes(path) for word in (b"Atlas", b"Zebedee"))
    assert query(path, "SELECT * FROM departures") == []


async def test_a_server_that_takes_the_bot_back_keeps_its_games(games, store, path):
    await store.apply([*departing(["club", "annex"]), *returning(["club"])])
    wait(path, GRACE_DAYS + 1)
    await store.purge()
    assert channels(path) == {"hall", "thread", "far"}


async def test_a_game_that_is_still_played_is_kept(games, store, path):
    await store.apply(departing(["club"]))
    wait(path, GRACE_DAYS + 1)
    await CommandRunner(store, all_commands()).run(Caller("hall", ADA), "1", "roll", {"dice": "d6"})
    await store.purge()
    assert channels(path) == {"hall", "far"}

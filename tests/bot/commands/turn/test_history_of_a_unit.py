"""`/history unit:` follows a piece, whatever its name and its id come to mean."""

import json
from pathlib import Path

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.copies import copy_database
from bot.store.database import open_store
from bot.terminal.session import Session
from tests.support.battle import threes
from tests.support.database import query
from tests.support.lines import ATLAS, BATTERY, RAVEN, add
from tests.support.table import Table
from tests.support.teams import START, TEAMS
from tests.test_releases import restored

RELEASE = Path(__file__).parents[3] / "fixtures" / "0.1.0"
ADD, EDIT, REMOVE, REPAIR = "unit add", "unit edit", "unit remove", "unit repair"
RENAME = "/unit edit Atlas field:name value:Bravo"
WARM = "/unit edit Atlas heat:5"


async def about(table, name):
    entries = (await table.data(f'/history unit:"{name}"'))["entries"]
    return [entry["command"] for entry in entries]


@pytest.fixture
def exported(table, tmp_path):
    async def export(change=lambda game: None):
        game = json.loads((await table.play("/game export")).private.files[0].content)
        change(game)
        (tmp_path / "game.json").write_text(json.dumps(game))
        return f'/game import file:"{tmp_path / "game.json"}"'

    return export


async def test_a_name_is_not_taken_for_a_longer_one(table):
    await table.play(ATLAS, add("Locust", "Atlas 2"), "/unit repair Atlas 2", "/roll 2d6 # Atlas")
    assert await about(table, "atlas") == [ADD]
    assert await about(table, "Atlas 2") == [ADD, REPAIR]
    assert await about(table, "Atl") == [ADD, ADD, REPAIR]
    await table.play("/unit remove Atlas")
    assert await about(table, "Atlas") == [ADD, REMOVE]


async def test_a_renamed_unit_keeps_its_history(table):
    await table.play(ATLAS, RENAME, "/unit repair Bravo")
    assert await about(table, "Bravo") == await about(table, "Atlas") == [ADD, EDIT, REPAIR]
    await table.play(ATLAS)
    assert await about(table, "Atlas") == [ADD]


async def test_a_renaming_that_is_undone(table):
    await table.play(ATLAS, RENAME, "/undo", "/unit repair Atlas")
    assert await about(table, "Atlas") == [ADD, EDIT, "undo", REPAIR]


@pytest.mark.parametrize("gone", [["/unit remove Atlas"], ["/game reset", "press Confirm"]])
async def test_an_id_that_is_used_again(table, gone):
    await table.play(ATLAS, *gone, RAVEN, "/unit repair Raven")
    assert await about(table, "Raven") == [ADD, REPAIR]
    assert len(await about(table, "Atlas")) == 2
    await table.play("/unit remove Raven", ATLAS, RENAME)
    assert await about(table, "Bravo") == [ADD, EDIT]


async def test_a_removal_that_is_undone(table):
    await table.play(ATLAS, "/unit remove Atlas", RAVEN, "/undo", "/undo", RENAME)
    assert await about(table, "Bravo") == [ADD, REMOVE, "undo", EDIT]
    assert await about(table, "Raven") == [ADD, "undo"]


async def test_the_end_of_a_turn_is_about_those_in_its_steps(table):
    await table.play(ATLAS, RAVEN, "/unit move Raven path:F", "/unit edit Atlas heat:25")
    await table.play("/turn end", "/undo")
    assert await about(table, "Atlas") == [ADD, EDIT, "turn end", "undo"]
    await table.play(BATTERY, "/unit move Battery path:F", "/turn end")
    assert await about(table, "Battery") == [ADD, "unit move"]


async def test_a_unit_that_is_neither_named_nor_in_a_step(table):
    await table.play(add("Manticore", "APC", "hex:0808"), add("Elemental", "Point", "carrier:APC"))
    await table.play("/unit remove APC")
    assert await about(table, "Point") == [ADD, REMOVE]


async def test_squads(table):
    await table.play("/squad add Line", "/squad add Foe", "/squad edit Line cover:true")
    await table.play("/shoot squad:Line target:Foe range:5")
    assert await about(table, "Line") == ["squad add", "squad edit", "shoot"]
    assert await about(table, "Foe") == ["squad add", "shoot"]


async def test_a_hidden_unit_with_an_enemys_name(table):
    await table.play(*TEAMS, add("Locust", "Atlas", "hidden:true"), WARM)
    await table.play("as bob", ATLAS, "as ada")
    assert await about(table, "Atlas") == [ADD]
    assert await about(table, "Atlas (hidden)") == [ADD, EDIT]
    await table.play("/unit reveal Atlas (hidden)")
    assert await about(table, "Atlas 2") == [ADD, EDIT, "unit reveal"]
    await table.play("as bob")
    assert await about(table, "Atlas") == [ADD]
    assert await about(table, "Atlas 2") == ["unit reveal"]
    await table.play("/game end", "as ada", "press Approve", "as bob")
    assert await about(table, "Atlas 2") == [ADD, EDIT, "unit reveal"]


async def test_secret_orders_and_requests(table):
    await table.play(*TEAMS, BATTERY, RAVEN, "as bob", ATLAS, *START)
    await table.play("/artillery fire Battery target:Atlas range:12 maps", "as bob")
    await table.play("press Approve", "as ada", "/attack attacker:Raven target:Atlas weapons:all")
    assert await about(table, "Atlas") == [ADD, "artillery fire", "artillery fire", "attack"]
    await table.play("/unit repair Raven", add("Locust", "Late"), "as bob")
    assert await about(table, "Atlas") == [ADD]
    assert await about(table, "Raven") == [ADD, REPAIR]
    assert await about(table, "Late") == [ADD]


async def test_it_travels_in_a_file_whose_hidden_keys_are_renumbered(table, exported):
    await table.play(*(add("Locust", name, "hidden:true") for name in ("Spare", "Atlas")))
    await table.play("/unit remove Spare", WARM)
    await table.play("in other", RAVEN, "in table")
    line = await exported()
    await table.play("in other", line, "press Confirm", RENAME)
    assert await about(table, "Bravo") == [ADD, EDIT, "game import", EDIT]
    assert await about(table, "Spare") == [ADD, REMOVE]


async def test_an_import_puts_another_unit_under_the_same_id(table, exported):
    await table.play(ATLAS)
    await table.play(await exported(), "press Confirm")
    line = await exported()
    await table.play("in other", RAVEN, line, "press Confirm", "/undo", "/unit repair Raven")
    assert await about(table, "Raven") == [ADD, "game import", "undo", REPAIR]


@pytest.mark.parametrize("mentions", [None, [{"name": "Atlas"}], ["Atlas"]])
async def test_damaged_mentions_are_refused(table, exported, mentions):
    await table.play(ATLAS)
    line = await exported(lambda game: game["history"][0].update(mentions=mentions))
    await table.play("in other")
    assert "damaged at" in await table.refusal(line)


async def test_an_erased_player_is_gone_from_the_mentions(table, path):
    await table.play(ATLAS, BATTERY, "/artillery fire Battery target:Atlas secret:true")
    naming = "SELECT version FROM journal WHERE instr(mentions, 'player:ada')"
    assert query(path, naming)
    await table.play("/privacy erase", "press Confirm")
    assert not query(path, naming)


async def check_released_game(table):
    await table.play("as bob")
    atlas = [name for name in await about(table, "Atlas") if name != "game import"]
    assert atlas[:3] == [ADD, "tag", "artillery fire"]
    assert atlas[-2:] == ["attack", REPAIR]
    assert await about(table, "Rifles") == []
    assert "unit load" not in await about(table, "Gun")
    await table.play("as ada")
    assert (await about(table, "Rifles"))[0] == ADD
    assert "unit load" in await about(table, "Gun")
    assert "attack" not in await about(table, "Raven")


async def test_what_the_release_stored(tmp_path):
    async with open_store(restored(RELEASE, tmp_path)) as store:
        table = Table(Session(CommandRunner(store, all_commands(), threes), Caller("table", "ref")))
        await check_released_game(table)
        await table.play("in annex", "as ref", "/unit edit Swarmer field:name value:Bravo")
        assert await about(table, "Bravo") == ["unit import", "attack", EDIT]


async def test_what_the_release_exported(table):
    await table.play("as ref", f'/game import file:"{RELEASE / "game.json"}"')
    await check_released_game(table)


async def test_a_released_file_with_a_longer_name_whose_unit_is_gone(table, tmp_path):
    game = json.loads((RELEASE / "annex.json").read_text(encoding="utf-8"))
    for command, words in ((ADD, "joins the roster"), (REPAIR, "is repaired and rearmed")):
        said = {"command": command, "public": {"headline": f"Raven 2 {words}"}}
        game["history"].append(game["history"][0] | said)
    (tmp_path / "old.json").write_text(json.dumps(game))
    await table.play(f'/game import file:"{tmp_path / "old.json"}"')
    assert await about(table, "Raven 2") == [ADD, REPAIR]
    assert await about(table, "Raven") == [ADD, "tag", "game import"]


async def test_the_upgrade_follows_pieces_through_the_earlier_rows(table, path, tmp_path):
    await table.play(ATLAS, add("Locust", "Atlas 2"), "/unit repair Atlas 2", RENAME)
    await table.play("/unit remove Atlas 2", RAVEN, "/unit repair Raven")
    older = tmp_path / "older.sqlite3"
    copy_database(path, older)
    query(older, "ALTER TABLE journal DROP COLUMN mentions")
    for later in ("TABLE timers", "INDEX waits", "INDEX seats_by_player", "TABLE names"):
        query(older, f"DROP {later}")
    query(older, "PRAGMA user_version = 4")
    async with open_store(older) as store:
        table = Table(Session(CommandRunner(store, all_commands(), threes), table.session.caller))
        assert await about(table, "Bravo") == [ADD, EDIT]
        assert await about(table, "Atlas 2") == [ADD, REPAIR, REMOVE]
        assert await about(table, "Raven") == [ADD, REPAIR]

"""What each release stored and exported must open whole. Add fixtures; never change one.

Each holds the same two games, with a record of nearly every kind: a started one on turn 2, and an
annex in Total Warfare. From 0.2.0 on there is also a company's battle against the computer, and one
of WarStrike on a tabletop.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.store.schema import FORMATS, migrations
from bot.terminal.session import Session
from rules.audience import BYSTANDER, EVERYONE
from rules.dice.source import Dice
from rules.game import Game
from rules.records import KINDS, Row
from rules.settings import is_in_sequence
from rules.upgrades import FORMAT, OldGame
from tests.support.battle import threes
from tests.support.lines import armor_lost
from tests.support.opponent import Opposed
from tests.support.table import Table, said

RELEASES = sorted((Path(__file__).parent / "fixtures").glob("[0-9]*"))


def restored(release, folder, afterwards=""):
    path = folder / "released.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((release / "games.sql").read_text(encoding="utf-8") + afterwards)
    return path


async def check_game(table):
    await table.play("as bob")
    atlas = await table.data("/unit show Atlas")
    assert (atlas["armor"]["CT"], atlas["structure"]["CT"], atlas["criticals"]) == (
        46,
        29,
        ["Engine"],
    )
    assert (await table.data("/mines list"))["minefields"] == {"0202": 10}
    assert "Rifles" not in (await table.data("/unit list"))["units"]
    settings = (await table.data("/game settings"))["settings"]
    assert settings == {"cbu-doubling": "on", "sequence": "free"}
    assert (await table.data("/squad list"))["squads"] == ["Lancers", "Line"]
    assert (await table.data("/roll ours"))["totals"] == [9]
    assert "Thumper APFS hits Atlas" in await table.text("/history")
    await table.play("as ada")
    assert (await table.data("/mines list"))["minefields"] == {"0202": 10, "0707": 10}
    assert (await table.data("/artillery shells"))["shells"][0]["hex"] == "0808"
    assert (await table.data("/group answer"))["owed"] == ["bob"]
    assert "Atlas fires at Raven" in await table.text("as ref", "/turn phase")


async def check_annex(table):
    await table.play("as ref")
    assert (await table.data("/unit show Swarmer"))["ammo"] == {"Swarm Rack": 9}
    assert (await table.data("/unit show Point"))["carrier"] == "APC"
    assert (await table.data("/mines list"))["minefields"] == {"0505": 10}
    assert "TF 70" in await table.text("/hex show 0202")
    assert "smoke" in (await table.text("/hex show 0203")).lower()
    homing = await table.data("/artillery fire Sniper ammo:homing hex:1008 direct:true")
    assert homing["impacts"][0]["hit"]
    assert "House rules: thermobaric" in await table.text("/turn end", "/artillery land")


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_a_database(release, tmp_path):
    path = restored(release, tmp_path)
    async with open_store(path) as store:
        table = Table(Session(CommandRunner(store, all_commands(), threes), Caller("table", "ada")))
        records = await store.records("table")
        for row in records.rows():
            assert records.table(KINDS[row.kind])[row.key].audience == row.audience
        assert (await table.data("/roll mine"))["totals"] == [6]
        assert "repaired" in await table.text("press Approve")
        await table.play("as ref", "/undo")
        await check_game(table)
        await table.play("in annex")
        await check_annex(table)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_an_export(release, store):
    table = Table(Session(CommandRunner(store, all_commands(), threes), Caller("new", "ref")))
    await table.play(f'/game import file:"{release / "game.json"}"')
    await check_game(table)
    await table.play("in another", f'/game import file:"{release / "annex.json"}"')
    await check_annex(table)


async def check_battle(table):
    turn = await table.data("/turn show")
    assert (turn["turn"], turn["phase"], turn["waiting"]) == (3, "movement", ["red"])
    assert (await table.data("/game scenario"))["scenario"] == "Objectives"
    assert (await table.data("/game settings"))["settings"] == {"edition": "core-2026"}
    assert await armor_lost(table, "Raven") == {"CT": 8}


async def check_company(table):
    kell = await table.data("/company show company:Kell")
    assert (kell["sp"], kell["units"]) == (2850, ["Hunchback HBK-4G", "Raven RVN-3L"])
    assert [each["name"] for each in kell["warriors"]] == ["Morgan", "Ace"]


async def check_tabletop(table):
    assert (await table.data("/turn show"))["may_act"] == ["Red Line", "Red Raiders", "Red Wardens"]
    assert (await table.data("/game scenario"))["scenario"] == "Hold the ground"


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
async def test_a_campaign_plays_on(release, tmp_path):
    async with open_store(restored(release, tmp_path)) as store:
        session = Session(CommandRunner(store, all_commands(), threes), Caller("tabletop", "ada"))
        table = Opposed(session)
        await check_tabletop(table)
        await table.play("in league")
        await check_battle(table)
        await check_company(table)
        await table.play("/turn ready")
        assert table.posts
        await table.play("/game concede", "press Confirm")
        kell = await table.data("/company show")
        assert kell["fielded"] == []
        assert "Repair Raven RVN-3L" in (await table.data("/company bill"))["bill"]


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
@pytest.mark.parametrize(
    ("command", "name", "check"),
    [
        ("game", "battle", check_battle),
        ("game", "tabletop", check_tabletop),
        ("campaign", "campaign", check_company),
    ],
)
async def test_a_later_export(release, table, command, name, check):
    await table.play(f'/{command} import file:"{release / name}.json"')
    await check(table)


async def test_a_seat_that_was_left_before_the_upgrade_is_kept_for_its_player(tmp_path):
    ada_leaves = """
        INSERT INTO journal_records SELECT channel, 36, kind, key, audience, document, body
            FROM records WHERE channel = 'table' AND kind = 'seat' AND key = 'ada';
        DELETE FROM records WHERE channel = 'table' AND kind = 'seat' AND key = 'ada';
    """
    path = restored(RELEASES[0], tmp_path, ada_leaves)
    async with open_store(path) as store:
        table = Table(Session(CommandRunner(store, all_commands(), threes), Caller("table", "bob")))
        assert "played for" in await table.refusal("/game join red")
        await table.play("as ada")
        assert await table.data("/game join red") == {"team": "red"}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_what_was_done_before_the_upgrade_can_be_undone(release, tmp_path):
    async with open_store(restored(release, tmp_path)) as store:
        table = Table(Session(CommandRunner(store, all_commands(), threes), Caller("table", "ref")))
        assert (await table.data("/undo"))["undone"] == "attack"
        assert (await table.data("/undo"))["undone"] == "artillery fire"
        atlas = await table.data("/unit show Atlas")
        assert (atlas["armor"]["CT"], atlas["criticals"]) == (47, [])
        for channel in ("table", "annex"):
            await table.play(f"in {channel}")
            while (last := await table.session.enter("/undo")).ok:
                await table.play("/unit list", "/squad list", "/turn show")
            assert "nothing to undo" in said(last)
            game = Game(await store.records(channel), Dice(), BYSTANDER)
            left = {row.kind for row in game.records.rows() if KINDS[row.kind].undoable}
            assert (left, is_in_sequence(game)) == ({"settings"} if game.started else set(), False)


def test_a_game_that_was_started_with_no_settings_keeps_the_free_order():
    stage = '{"started": %s, "agreed": [], "over": false, "revealed_through": 0}'
    started, setting_up = (
        OldGame(1, [Row("campaign", "", EVERYONE, None, stage % word)], {}).added_rows()
        for word in ("true", "false")
    )
    assert [(row.kind, row.body) for row in started] == [
        ("settings", '{"changed":{"sequence":"free"}}')
    ]
    assert setting_up == []


async def test_a_damaged_record_keeps_no_other_game_shut(tmp_path, caplog):
    damage = "UPDATE records SET body = '{}' WHERE channel = 'table' AND kind = 'request';"
    async with open_store(restored(RELEASES[0], tmp_path, damage)) as store:
        table = Table(Session(CommandRunner(store, all_commands(), threes), Caller("annex", "ref")))
        await check_annex(table)
    assert "request in channel table is damaged" in caplog.text


def test_the_present_format_has_a_schema():
    """Or an older release would open the database, and a newer one never upgrade it."""
    assert max(FORMATS.values()) == FORMAT
    assert max(FORMATS) <= len(migrations())

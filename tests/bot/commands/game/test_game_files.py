import json
import math
import random
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core import game_file
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from tests.support.lines import ATLAS, BATTERY, RAVEN
from tests.support.table import Table, seeded_draw
from tests.support.teams import REFEREE, START, TEAMS, random_line, state

NAMES = [f"Unit{n}" for n in range(4)]


@pytest.fixture
def export(tmp_path):
    async def export(table, mangle=lambda game: None):
        game = json.loads((await table.play("/game export")).private.files[0].content)
        mangle(game)
        (tmp_path / "game.json").write_text(json.dumps(game), encoding="utf-8")
        return f"/game import file:{tmp_path / 'game.json'}"

    return export


async def units(table):
    return (await table.data("/unit list"))["units"]


@pytest.mark.parametrize("seed", range(3))
async def test_export_then_import_changes_nothing(store, export, seed):
    chance = random.Random(seed)
    table = Table(
        Session(CommandRunner(store, all_commands(), seeded_draw(seed)), Caller("table", "ada"))
    )
    await table.play(*REFEREE, *TEAMS, f"{ATLAS} hidden:true", "/squad add name:Line profile:Guard")
    for _ in range(80):
        await table.session.enter(random_line(chance, NAMES, NAMES))
    await table.play("as ref")
    history = (await table.data("/history page:2"))["entries"]
    line = await export(table)
    await table.play("in other", line)
    assert await state(store, "other") == await state(store, "table")
    imported = (await table.data("/history page:2"))["entries"][:-1]
    assert imported == [entry | {"imported": True} for entry in history[1:]]


FORGED = "[free nitro](https://example.org) <@12345> @everyone\n# Red resigns"


@pytest.mark.parametrize("field", ["headline", "player", "label", "line"])
async def test_an_imported_history_is_marked_and_stays_text(table, export, field):
    def forge(game):
        (entry,) = game["history"]
        if field == "player":
            entry["player"] = FORGED
        elif field == "label":
            entry["rolls"][0]["label"] = FORGED
        else:
            entry["public"].update(headline=FORGED if field == "headline" else "", lines=[FORGED])
        entry["options"] = {"file": {}}

    await table.play("/roll 2d6")
    line = await export(table, forge)
    shown = (await table.play("in other", line, "/history")).private
    assert "(imported)" in shown.lines[0]
    assert "free nitro" in shown.text
    assert not re.search(r"(?<!\\)[\[<]|://|@everyone|\n#", shown.text)
    *forged, _, _, _ = shown.files[0].content.decode().splitlines()[:-1]
    assert all(line.startswith("(imported) ") for line in forged)


async def test_luck_does_not_count_imported_dice(table, export):
    await table.play("/roll 100d6")
    line = await export(table)
    await table.play("in other", line, "/roll 3d6")
    assert (await table.data("/luck"))["dice"] == 3


async def test_a_file_does_not_make_a_bystander_the_referee_of_others(table, export):
    await table.play("as eve", "in own", "/game join referee")
    line = await export(table)
    await table.play("in table", "as ada", "/roll 2d6", "as eve")
    table.session.caller = replace(table.session.caller, manages=False)
    assert (await table.data(line))["waiting"] == ["ada"]


async def test_a_file_does_not_hand_over_a_vacant_seat(table, export):
    await table.play("in own", "as bob", "/game join red")
    line = await export(table)
    await table.play("in table", *TEAMS, "/mines lay 0707 strength:5 secret:true", "/game leave")
    await table.play("as bob", "/game leave")
    table.session.caller = replace(table.session.caller, manages=True)
    await table.play(line, "press Confirm")
    assert (await table.data("/game show"))["teams"] == {}


async def test_a_players_export_is_partial_and_still_opens(table, export):
    await table.play(*TEAMS, f"{ATLAS} hidden:true", RAVEN, "as bob")
    line = await export(table)
    assert (await table.play("in other", line)).data["partial"]
    await table.play("as ada")
    assert await units(table) == ["Raven"]


async def test_a_sealed_group_roll_does_not_travel_with_a_players_export(table, export):
    await table.play("/group roll dice:2d6 secret:true")
    line = await export(table)
    await table.play("in other", line)
    assert "No group roll" in await table.refusal("/group answer")


async def test_importing_over_a_game_asks_first_and_can_be_undone(table, export):
    await table.play(ATLAS)
    line = await export(table)
    await table.play(RAVEN, line)
    assert await units(table) == ["Atlas", "Raven"]
    await table.play("as bob")
    assert "no button" in await table.refusal("press Confirm")
    await table.play("as ada", "press Confirm")
    assert await units(table) == ["Atlas"]
    assert len((await table.data("/history"))["entries"]) == 3
    await table.play("/undo")
    assert await units(table) == ["Atlas", "Raven"]


@pytest.mark.parametrize("line", ["/game reset", "/game erase"])
async def test_among_teams_only_the_referee_takes_a_game_apart(table, line):
    await table.play(*REFEREE, *TEAMS, ATLAS)
    assert "Only the referee" in await table.refusal(line)
    await table.play("as ref", line)
    assert await units(table) == ["Atlas"]
    await table.play("press Confirm")
    assert await units(table) == []


async def test_erasing_leaves_nothing_of_the_channel(table, tmp_path):
    await table.play("in other", RAVEN, "in table", ATLAS, "/game erase", "press Confirm")
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as connection:
        dump = "\n".join(connection.iterdump())
    assert "Raven" in dump
    assert "Atlas" not in dump
    assert "'table'" not in dump


def unit_of(game):
    return next(record for record in game["records"] if record["kind"] == "battletech.unit")


@pytest.mark.parametrize(
    ("mangle", "reason"),
    [
        (lambda game: game.update(format="other"), "not a Fire Mission game"),
        (lambda game: game.update(version=99), "newer Fire Mission"),
        (lambda game: game.pop("records"), "damaged at"),
        (lambda game: game["history"][0].update(public=None), "damaged at"),
        (lambda game: unit_of(game).update(audience="Everyone"), "damaged at"),
        (lambda game: unit_of(game)["body"].update(name=""), "cannot be a name"),
        (lambda game: unit_of(game)["body"].update(elevation=10**9), "is damaged"),
        (lambda game: game["documents"].clear(), "is damaged"),
        (lambda game: next(iter(game["documents"].values())).update(slots={}), "is damaged"),
        (lambda game: next(iter(game["documents"].values())).update(tons=math.nan), "is damaged"),
        (lambda game: unit_of(game).update(kind="unheard of"), "is damaged"),
        (lambda game: unit_of(game)["body"].update(gunnery="good"), "is damaged"),
        (lambda game: unit_of(game)["body"]["armor"].pop("CT"), "is damaged"),
        (lambda game: unit_of(game)["body"]["armor"].update(CT=-1), "is damaged"),
        (lambda game: unit_of(game)["body"].update(critical_hits=[{"item": 999}]), "is damaged"),
    ],
)
async def test_a_damaged_file_changes_nothing(table, export, mangle, reason):
    await table.play(ATLAS)
    line = await export(table, mangle)
    await table.play("in other", RAVEN)
    assert reason in await table.refusal(line)
    assert await units(table) == ["Raven"]


@pytest.mark.parametrize(
    ("kind", "changes", "what"),
    [
        ("warstrike.squad", {"models": []}, 'the squad "Line"'),
        ("warstrike.squad", {"models": [["Pistol"]] * 201}, 'the squad "Line"'),
        ("warstrike.squad", {"fresh_losses": [{"count": 1}]}, 'the squad "Line"'),
        ("warstrike.squad", {"markers": -1}, 'the squad "Line"'),
        ("warstrike.squad", {"id": None}, 'the squad "Line"'),
        ("warstrike.declaration", {"id": "other"}, "a held volley"),
        ("group-roll", {"id": "other"}, "a group roll"),
        ("group-roll", {"dice": "1d6+1d8"}, "a group roll"),
        ("initiative", {"rollers": {}}, "the initiative"),
    ],
)
async def test_squads_and_open_rolls_must_hang_together(table, export, kind, changes, what):
    def mangle(game):
        next(record for record in game["records"] if record["kind"] == kind)["body"].update(changes)

    await table.play("/squad add Line", "/shoot squad:Line target:5 Guard range:5 more:true")
    await table.play("/group roll 2d6", "press Roll", "/initiative teams:A, B team:A")
    whole = await export(table)
    await table.play("in whole", whole, "in table")
    line = await export(table, mangle)
    await table.play("in other")
    assert f"{what} is damaged" in await table.refusal(line)


@pytest.mark.parametrize("content", [b"", b'{"format": "firem', b"[" * 100_000, b"\xff\xfe\x00"])
async def test_what_is_no_json(table, tmp_path, content):
    (tmp_path / "bad.json").write_bytes(content)
    assert "not JSON" in await table.refusal(f"/game import {tmp_path / 'bad.json'}")


async def test_a_file_cannot_change_a_design_for_other_channels(table, export):
    def weaken(game):
        (design,) = game["documents"].values()
        design["mp"] = 9

    await table.play(ATLAS)
    line = await export(table, weaken)
    await table.play("in other", line, "in third", ATLAS)
    assert "MP 3/5" in await table.text("/unit show Atlas")


@pytest.mark.parametrize("lines", [["/game reset", "press Confirm"], ["/game end"]])
async def test_nobody_is_still_ready_in_the_next_game(table, lines):
    await table.play(*REFEREE, *TEAMS, *START, "/turn ready", "as ref", *lines, *START)
    await table.play("as bob")
    assert await table.data("/turn ready") == {"turn": 1, "waiting": ["red"]}


@pytest.mark.parametrize("importing", [False, True])
async def test_undoing_a_reset_or_an_import_brings_a_started_game_back(table, export, importing):
    def call_it_over(game):
        status = next(record for record in game["records"] if record["kind"] == "status")
        status["body"].update(started=False, over=True)
        unit_of(game)["body"].update(name="Another")

    await table.play(*REFEREE, *TEAMS, BATTERY, "/unit load Battery ammo:cbu", *START, "as ref")
    line = await export(table, call_it_over) if importing else "/game reset"
    await table.play(line, "press Confirm", "/undo", "as bob")
    assert (await table.data("/game show"))["started"]
    assert "cbu" not in await table.text("/unit show Battery")


async def test_a_file_is_read_and_written_in_a_worker(table, export, monkeypatch):
    for function in ("read", "write"):
        monkeypatch.delattr(game_file, function)  # in this process alone
    await table.play(ATLAS)
    await table.play(await export(table), "press Confirm")
    assert await units(table) == ["Atlas"]

import json

import pytest

from bot.commands.battletech.library import library
from tests.support.boards import board
from tests.support.database import query
from tests.support.forces import zipped
from tests.support.table import said
from tests.support.teams import START, TEAMS, state
from tests.support.twins import open_twins

HOUSE = "building:2;bldg_cf:40;bldg_elev:2"
HOSTS = {
    "boards/Set 1/4x3 Salt Pan.board": board({"0101": (1, "")}),
    "boards/Set 1/4x3 Quarry.BOARD": board({"0101": (2, "")}),
    "boards/Set 2/4x3 Quarry.board": board({"0101": (3, "")}),
    "boards/Set 2/4x3 Torn.board": board()[:60],
    "boards/Set 2/Vast.board": b"size 160 170\nend",
}


@pytest.fixture
def file(tmp_path):
    def file(content, name="Test.board"):
        (tmp_path / name).write_bytes(content)
        return f"file:{tmp_path / name}"

    return file


@pytest.fixture
def exported(table, file):
    async def exported(mangle=lambda game: None):
        game = json.loads((await table.play("/game export")).private.files[0].content)
        mangle(game)
        return f"/game import {file(json.dumps(game).encode(), 'game.json')}"

    return exported


async def level(table, label="0101"):
    return (await table.data(f"/hex show {label}"))["level"]


async def offered(table, option, start=""):
    return await table.session.runner.suggest(table.session.caller, "map load", option, start, {})


async def test_a_file_is_loaded_drawn_joined_and_turned(table, file):
    hill = file(board({"0101": (2, "geyser:1")}), "**Hot** hill.board")
    loaded = await table.play(f"/map load {hill}")
    assert loaded.data == {"columns": 4, "rows": 3, "unmodeled": ["geysers"]}
    assert "**Hot** hill is loaded" in said(loaded)
    assert "Geysers in 1 hex: left out" in said(loaded)
    assert loaded.public.files[0].content.startswith(b"\x89PNG")
    await table.play(f"/map load {hill} at:east")
    assert "at 0504" in await table.text(f"/map load {hill} at:south")
    assert await offered(table, "at") == ["east", "south", "0101", "0501", "0104", "0504"]
    joined = await table.data(f"/map load {hill} at:0504 rotate:true")
    assert (joined["columns"], joined["rows"]) == (8, 6)
    assert [await level(table, label) for label in ("0501", "0504", "0806")] == [2, 0, 2]
    assert (await table.data(f"/map load {hill}"))["columns"] == 4


async def test_after_a_refusal_the_old_map_stays(table, store, file):
    await table.play("/map load Rolling Hills", "/unit add Atlas AS7-D hex:1010")
    before = await state(store, "table")
    for options, cause in [
        (file(board()[:70], "torn.board"), "cut short"),
        (file(board()), "Atlas AS7-D in 1010 off the map"),
        (f"{file(board())} at:east", "one size"),
        (f"name:Twin Lakes {file(board())}", "not both"),
        ("name:Twin Lakes at:west", "at:east"),
        ("name:Twin Lakse", "did you mean Twin Lakes?"),
        ("", "Rolling Hills"),
    ]:
        assert cause in await table.refusal(f"/map load {options}")
    assert await state(store, "table") == before


async def test_a_generated_map_comes_again_from_its_seed(table, store):
    first = await table.data("/map generate kind:river sheets:2")
    assert (first["columns"], first["rows"]) == (32, 17)
    await table.play("in other", f"/map generate kind:river sheets:2x1 seed:{first['seed']}")
    assert await state(store, "other") == await state(store, "table")
    another = await table.data("press Another")
    assert (another["kind"], another["columns"]) == ("river", 32)
    assert (await table.data("/map load Twin Lakes at:0118"))["rows"] == 34
    assert "use mixed" in await table.refusal("/map generate moon")


@pytest.mark.parametrize("packed", [False, True])
async def test_the_host_supplies_boards(table, tmp_path, packed):
    root = tmp_path / "data"
    for name, content in ({"all.zip": zipped(HOSTS)} if packed else HOSTS).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    async with library.opened(root):
        await library.indexed()
        assert await offered(table, "name", "quar") == ["4x3 Quarry (Set 1)", "4x3 Quarry (Set 2)"]
        assert await offered(table, "name", "vast") == []
        assert (await offered(table, "name"))[0] in library.own_sheets
        for typed, expected in (("salt", 1), ("4x3 Quarry (Set 1)", 2), ("set 2 quarry", 3)):
            await table.play(f"/map load {typed}")
            assert await level(table) == expected
        assert "more than one board" in await table.refusal("/map load Quarry")
        assert "does not load: That board is cut short" in await table.refusal("/map load Torn")
        root.rename(tmp_path / "elsewhere")
        assert "moved or damaged" in await table.refusal("/map load Salt Pan")
    assert await offered(table, "name") == library.own_sheets


async def test_hex_show_tells_all_of_a_hex(table):
    await table.play("/hex set 0504 terrain:road", "/hex set 0506 building:light height:3")
    await table.play("/hex set 0505 terrain:water, bridge depth:2 level:1 height:1 cf:70")
    assert await table.text("/hex show 0505") == (
        "Hex 0505: deep water of depth 2, bridge of CF 70 (deck at level 2), level 1\n"
        "The bridge leads north and south"
    )
    house = await table.data("/hex show 0506")
    assert (house["building"], house["height"], house["cf"]) == ("light", 3, 15)


async def test_what_play_changed_is_undone_and_travels_with_the_game(table, store, file, exported):
    await table.play(f"/map load {file(board({'0202': HOUSE}))}")
    loaded = await state(store, "table")
    await table.play("/artillery fire gun:Long Tom hex:0202 range:5 direct:true to-hit:2")
    assert (await table.data("/hex show 0202"))["cf"] < 40
    shelled = await state(store, "table")
    assert {*loaded} < {*shelled}, "the map itself is as it was"
    await table.play("/map load Twin Lakes", "/undo")
    assert await state(store, "table") == shelled
    line = await exported()
    await table.play("/undo", "in other", line)
    assert (await state(store, "table"), await state(store, "other")) == (loaded, shelled)


async def test_a_map_is_stored_once_and_goes_with_its_last_game(table, path):
    await table.play("/map load Twin Lakes", "in other", "/map load Twin Lakes")
    for channel in ("table", "other"):
        assert query(path, "SELECT count(*) FROM documents") == [(1,)]
        await table.play(f"in {channel}", "/game erase", "press Confirm")
    assert query(path, "SELECT count(*) FROM documents") == [(0,)]


@pytest.mark.parametrize(
    "forged",
    [
        {"rows": [[99]]},
        {"rows": [[0]] * 100},
        {"sheet": [0, 17]},
        {"grounds": [{"level": 1000}]},
        {"grounds": [{"surface": ["building"]}]},
        {"grounds": [{"road": ["north"] * 7}]},
        {"size": [5000, 5000]},
        {"size": [0, 0]},
    ],
    ids=str,
)
async def test_a_damaged_map_is_not_imported(table, exported, forged):
    def forge(game):
        (layout,) = (each["body"] for each in game["records"])
        (layout if "size" in forged else game["documents"][layout["map"]]).update(forged)

    await table.play("/hex set 0101 level:1")
    line = await exported(forge)
    await table.play("in other")
    assert "damaged" in await table.refusal(line)


async def test_in_a_started_game_the_other_side_sees_the_map_and_approves(table, file):
    await table.play(*TEAMS, *START)
    asked = await table.play(f"/map load {file(board({'0101': (2, '')}))}")
    assert (asked.data["pending"], len(asked.public.files), await level(table)) == (True, 1, 0)
    await table.play("as bob", "press Approve")
    assert await level(table) == 2
    assert not (await table.play("/map generate")).public.files, "its seed is yet to be picked"
    assert "16 × 17" in await table.text("as ada", "press Approve")


async def test_the_picture_in_the_channel_holds_no_secret_of_the_loader(table):
    plain = await table.play("/map load Twin Lakes")
    await table.play("in other", *TEAMS, "/unit add Atlas AS7-D hex:0505 hidden:true")
    secret = await table.play("/mines lay 0606 strength:5 secret:true", "/map load Twin Lakes")
    assert (secret.public.text, secret.public.files) == (plain.public.text, plain.public.files)


async def test_secrets_that_a_new_map_leaves_outside_stay_secret(tmp_path):
    hidden = [
        "/unit add Atlas AS7-D hex:2020 hidden:true",
        "/mines lay 2121 strength:5 secret:true",
    ]
    async with open_twins(tmp_path) as twins:
        await twins.set_up(*TEAMS)
        await twins.in_secret(["/roll 1d6 secret:true"], hidden)
        for line in ("/map load Twin Lakes", "/turn end", "/map generate", "/map show", "/undo"):
            assert (await twins.as_blue(line)).ok

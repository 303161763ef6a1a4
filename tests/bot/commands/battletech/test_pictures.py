import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.render.battletech.map.view import map_view, whole_map
from bot.render.battletech.sheet.view import Gauge, Line, sheet_view
from rules.audience import Viewer, team_only
from rules.battletech.artillery.craters import MOST_CRATERS
from rules.battletech.design.catalog import catalog
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import lay
from rules.battletech.state.battle import Battle
from tests.support.battle import battle_with, deploy, hit

ONE_OF_EACH = {(d.kind, getattr(d, "quad", False)): name for name, d in catalog().items()}


async def picture(table, *lines):
    (message,) = (await table.play(*lines)).messages
    (file,) = message.files
    assert Image.open(io.BytesIO(file.content)).format == "PNG"
    return file


@pytest.mark.parametrize(
    ("lines", "first", "last"),
    [
        ([], "0101", "1617"),
        (["/map size columns:3 rows:2"], "0101", "0302"),
        (["/hex set 2020 terrain:rough"], "0101", "2020"),
        (["/unit add Atlas AS7-D hex:2020"], "1617", "2423"),
        (["/unit add Atlas AS7-D hex:0101"], "0101", "0907"),
        (["/unit add Atlas AS7-D hex:9999"], "9193", "9999"),
        (["/unit add Atlas AS7-D hex:0505", "/mines lay 2012 strength:5"], "0303", "2214"),
        (["/unit add Atlas AS7-D hex:2005", "/mines lay 2030 strength:5"], "0903", "3232"),
        (["/unit add Atlas AS7-D hex:0520", "/mines lay 3020 strength:5"], "0313", "3228"),
    ],
)
async def test_the_map_is_cropped_to_the_action(table, lines, first, last):
    assert (await table.play(*lines, "/map show")).data == {"first": first, "last": last}


async def test_zooming_in_and_out(table):
    await table.play("/map size columns:20 rows:20", "/unit add Atlas AS7-D hex:0202")
    assert await table.data("/map show around:1010") == {"first": "0607", "last": "1413"}
    assert await table.data("/map show whole:true") == {"first": "0101", "last": "2020"}
    assert "off the map" in await table.refusal("/map show around:2121")
    assert "not both" in await table.refusal("/map show around:0101 whole:true")


async def test_alt_text_names_all_that_is_drawn(table):
    file = await picture(
        table,
        "/unit add Atlas AS7-D name:Zoë team:red hex:0909 facing:south",
        "/hex set 0303 terrain:light-woods burning:true",
        "/map wind south",
        "/turn end",
        "/mines lay 0505 strength:10",
        "/artillery fire Thumper hex:0707 rolled:to-hit=2 direction=1 distance=2",
        "/artillery fire Thumper hex:0701 rolled:to-hit=2 direction=1 distance=2",
        "/artillery fire Sniper hex:0404 range:4 maps",
        "/map show",
    )
    assert file.description == (
        "Hex map. Turn 2, hexes 0101 to 1113. Units: Zoë of team red, in 0909, facing south. "
        "Shells due: 0404 on turn 4. Last impacts: Thumper shell, scattered from 0707 to 0705; "
        "Thumper shell, scattered from 0701 off the map. Minefields: 10 points in 0505. "
        "Fire: 0303. Smoke: 0203; 0304; 0403. Terrain: light woods."
    )


async def test_a_counter_shows_what_its_unit_has_done_until_the_turn_ends(table):
    await table.play(
        "/unit add Atlas AS7-D name:A hex:0505", "/unit add Atlas AS7-D name:B hex:0501"
    )
    await table.play("/unit move A path:F mode:run", "/attack A target:B weapons:Medium Laser")
    assert "A, ran, attacked, in 0504" in (await picture(table, "/map show")).description
    assert "A, in 0504" in (await picture(table, "/turn end", "/map show")).description


async def test_impacts_stay_until_a_later_turn_has_its_own(table):
    shot = "/artillery fire Thumper to-hit:2 hex:"
    await table.play(*[f"{shot}0505"] * (MOST_CRATERS + 1), "/turn end")
    assert (await picture(table, "/map show")).description.count("in 0505") == MOST_CRATERS
    later = await picture(table, f"{shot}0606", "/map show")
    assert later.description.endswith("Last impacts: Thumper shell in 0606.")


async def test_a_shared_map_holds_no_secret(table):
    before = await picture(table, "/map show share:true")
    await table.play("/mines lay 3030 strength:10 secret:true")
    assert (await table.play("/map show share:true")).public.files == [before]
    assert "3030" in (await table.play("/map show")).private.files[0].description


async def test_games_that_differ_in_one_teams_secrets_look_the_same_to_the_other(table):
    async def pictures(channel, hex_, ammo, *more):
        await table.play(f"in {channel}", "as bob", "/game join blue", "as ada", "/game join red")
        await table.play(
            *more,
            "/unit add Mobile Long Tom name:Gun offboard:6 maps east",
            f"/unit load Gun ammo:{ammo}",
            f"/mines lay {hex_} strength:10 secret:true",
            f"/artillery register {hex_}",
            f"/artillery fire Gun hex:{hex_} ammo:{ammo}",
        )
        own = await picture(table, "/map show")
        await table.play("as bob", "/unit add Locust LCT-1V hex:0505")
        lines = ["/map show", "/map show whole:true", "/map show around:3030", "/unit show Gun"]
        return own, [await picture(table, line) for line in lines]

    red, blue = await pictures("one", "0707", "standard")
    lurker = "/unit add Atlas AS7-D hex:3131 hidden:true"
    other_red, other_blue = await pictures("two", "3030", "cbu", lurker)
    assert blue == other_blue
    assert red.content != other_red.content
    assert "Atlas AS7-D (hidden)" in other_red.description


def test_the_view_leaves_out_what_another_team_hides():
    def view_of(battle, team):
        seen = Battle(replace(battle.game, actor=Viewer("bob", team)))
        return map_view(seen), whole_map(seen)

    plain, mined = battle_with(), battle_with()
    deploy(mined, "Atlas AS7-D", "4040", team="red").audience = team_only("red")
    lay(mined, Hex(30, 30), 10, "red", team_only("red"))
    for battle in (plain, mined):
        deploy(battle, "Locust LCT-1V", "0505", team="blue")
    assert view_of(plain, "blue") == view_of(mined, "blue")
    assert view_of(plain, "red") != view_of(mined, "red")


@pytest.mark.parametrize("design", ONE_OF_EACH.values())
async def test_every_kind_of_unit_has_a_sheet(table, design):
    fresh = await picture(table, f"/unit add {design} name:It", "/unit show It")
    damaged = await picture(table, "/unit damage It amount:2", "/unit show It")
    assert fresh.description.endswith("No points lost.")
    assert "No points lost" not in damaged.description
    assert fresh.content != damaged.content


@pytest.mark.parametrize("design", catalog())
def test_a_sheet_shows_every_point(design):
    battle = battle_with()
    unit = deploy(battle, design)
    body = sheet_view(battle, unit).body
    drawn = sum(gauge.full for column in body for panel in column.panels for gauge in panel.gauges)
    others = getattr(unit, "si", 0) + getattr(unit.design, "troopers", 0)
    assert drawn == sum(unit.armor.values()) + sum(unit.structure.values()) + others


def test_a_sheet_shows_what_was_lost():
    battle = battle_with()
    atlas = deploy(battle, "Atlas AS7-D")
    hit(battle, atlas, 51, "LA")
    view = sheet_view(battle, atlas)
    (arm,) = view.body[0].panels
    assert arm == ("Left arm", [Gauge("Armor", 0, 34), Gauge("Inner", 0, 17, inner=True)], True)
    assert Line("Medium Laser", "LA", lost=True) in view.weapons
    assert Line("2× AC/20", "5/5  RT") in view.ammunition

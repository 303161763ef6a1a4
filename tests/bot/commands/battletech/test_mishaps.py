"""What goes wrong on the way, as players type it and read it."""

import pytest

from tests.support.lines import add, sheet
from tests.support.table import said, seeded_draw
from tests.support.teams import REFEREE, START, TEAMS
from tests.support.twins import open_twins
from tests.support.verdicts import open_verdicts

JENNER, ATLAS = "Jenner JR7-D", "Atlas AS7-D"
STREET = "/hex set hex:0801-0815 terrain:pavement"
CORNER = "/unit move Runner path:F5 R F mode:run"


async def test_a_skid_is_in_the_headline_and_on_the_sheet(table):
    await table.play(STREET, add(JENNER, "Runner", "hex:0815"))
    response = await table.play(f"{CORNER} rolled:piloting=2,12 fall=1 location=7,7")
    assert response.public.headline == "Runner skids to 0807: it falls"
    assert (response.data["hex"], (await sheet(table, "Runner"))["skidded"]) == ("0807", True)
    assert "Prone, skidded" in await table.text("/unit show Runner")
    await table.play("/undo")
    assert (await sheet(table, "Runner"))["hex"] == "0815"


async def test_a_started_game_allows_no_move_after_a_skid(table):
    await table.play(STREET, *TEAMS, add(JENNER, "Runner", "hex:0815"))
    await table.play("/game set entered-dice value:on", *START, f"{CORNER} rolled:piloting=2")
    assert "has moved" in await table.refusal("/unit move Runner")


async def test_a_unit_that_skids_off_the_map_is_not_called_destroyed(table):
    await table.play(STREET, add("Manticore", "Runner", "hex:0807"))
    text = await table.text(f"{CORNER} rolled:piloting=2")
    assert text.startswith("Runner skids: it goes off the map")
    assert "estroyed" not in text + await table.text("/unit show Runner")


async def test_a_swamp_from_start_to_finish(table):
    await table.play("/hex set hex:0303 terrain:swamp", add(ATLAS, "Bog", "hex:0304"))
    await table.play("/unit move Bog path:F2 rolled:piloting=3")
    assert (await sheet(table, "Bog"))["stuck"]
    assert "next turn" in await table.refusal("/unit move Bog facing:south")
    assert "to pull free" in await table.text("/turn end", "/unit move Bog path:F preview:true")
    assert "still stuck" in await table.text("/piloting Bog rolled:piloting=5")
    await table.play("/unit edit Bog field:stuck value:false")
    assert (await table.data("/unit move Bog path:F"))["hex"] == "0302"


async def test_the_sheet_says_where_in_a_building(table):
    await table.play("/hex set hex:0303 terrain:building height:2")
    await table.play(add("Foot Platoon (Rifle)", "Foot", "hex:0303"))
    for story, words in enumerate(["on the ground floor", "on story 1", "on the roof"]):
        await table.play(f"/unit move Foot story:{story}")
        assert words in await table.text("/unit show Foot")
        assert (await sheet(table, "Foot"))["story"] == story


async def test_a_declared_kick_is_the_kick_that_is_rolled(table):
    await table.play("/hex set hex:0303 terrain:water", *TEAMS, add(ATLAS, "High", "hex:0304"))
    await table.play("as bob", add(ATLAS, "Low", "hex:0303 facing:south"), *START)
    declared = await table.play("/melee attacker:High target:Low kind:kick")
    assert (declared.data["needed"], "punch table" in said(declared)) == ([4], True)
    rolled = await table.play("/turn end", "as bob", "/turn end")
    assert [shot["needed"] for shot in rolled.data["shots"]] == [4]
    assert (await sheet(table, "Low"))["armor"]["CT"] == 47 - 20


async def test_hidden_units_show_in_nothing_until_one_is_met(tmp_path):
    async with open_twins(tmp_path) as twins:
        await twins.set_up(*REFEREE, *TEAMS, "/hex set hex:0802 level:3")
        lurkers = ([add(ATLAS, "Lurker", f"hex:{at} hidden:true")] for at in ("0807", "0902"))
        await twins.in_secret(*lurkers)
        await twins.set_up("as ada", add(ATLAS, "Seen", "hex:1010"), "as bob")
        await twins.set_up(add(JENNER, "Runner", "hex:0810"), add(ATLAS, "Ram", "hex:1011"))
        for line in (
            "/unit move Runner to:0805 preview:true",
            "/unit move Runner path:0807 mode:jump preview:true",
            "/unit move Runner path:F2",
            "/melee attacker:Ram target:Seen kind:charge hexes:2 rolled:to-hit=2",
        ):
            assert (await twins.as_blue(line)).ok


async def test_walking_into_a_hidden_mech_in_a_started_game(table):
    await table.play(*REFEREE, *TEAMS, add(ATLAS, "Lurker", "hex:0807 hidden:true"))
    await table.play("as bob", add(JENNER, "Runner", "hex:0810"), *START, "as ref", "/game start")
    response = await table.play("as bob", "/unit move Runner to:0805")
    assert response.public.headline == "Runner is stopped in 0808: it runs into Lurker"
    assert "has moved" in await table.refusal("/unit move Runner path:R F")


@pytest.mark.parametrize("edition", ["master-rules", "total-warfare"])
async def test_no_die_turns_a_move_or_a_push_into_a_refusal(tmp_path, edition):
    async with open_verdicts(tmp_path / "game.sqlite3", seeded_draw(1)) as game:
        await game.play(f"/game set edition value:{edition}", STREET)
        await game.play("/hex set hex:0807 terrain:building", "/hex set hex:1210-1211 level:3")
        await game.play(add(JENNER, "Runner", "hex:0815"), add(ATLAS, "Parked", "hex:0809"))
        await game.play(*(add(ATLAS, f"M{row}", f"hex:12{row:02}") for row in range(8, 12)))
        await game.play(CORNER, "/melee attacker:M11 target:M10 kind:push")
        assert game.compared == 2

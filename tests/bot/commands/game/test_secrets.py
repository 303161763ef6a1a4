"""What is secret, who knows it, and what gives it away."""

import pytest

from tests.support.lines import ATLAS, BATTERY, add, sheet
from tests.support.table import said
from tests.support.teams import TEAMS
from tests.support.twins import SECRETS


async def test_a_team_knows_its_own_secrets_and_the_end_opens_them(table):
    await table.play(*TEAMS, add("Thumper Artillery", "Battery", "hex:8080"), *SECRETS[1])
    await table.play("as eve", "/game join red", "as ada", "/game approve", "as eve")
    assert "Lurker" in (await table.data("/unit list"))["units"]
    await table.play("/game end", "as bob", "/game approve")
    assert (await table.data("/mines list"))["minefields"] == {"0302": 5, "0303": 20}
    assert (await table.data("/artillery shells"))["shells"][0]["hex"] == "4040"
    assert "Lurker" in (await table.data("/unit list"))["units"]
    assert "5d20" in (await table.play("/history")).private.files[0].content.decode()
    assert not (await table.data("/game export"))["partial"]


@pytest.mark.parametrize(
    "lines",
    [
        ["/unit reveal Atlas"],
        ["/unit move Atlas path:F"],
        ["/unit eject Atlas"],
        ["as bob", "/artillery fire Sniper hex:0807 to-hit:2"],
        ["as bob", "/artillery fire Sniper ammo:inferno hex:0808 to-hit:2"],
    ],
)
async def test_what_reveals_a_hidden_unit(table, lines):
    assert (await table.play(*TEAMS, f"{ATLAS} hidden:true")).public is None
    assert "was hidden in 0808" in said(await table.play(*lines))
    await table.play("as bob")
    assert not (await sheet(table, "Atlas"))["hidden"]


async def test_a_hidden_gun_stays_hidden_until_it_fires_directly(table):
    shot = await table.play(*TEAMS, f"{BATTERY} hidden:true", "/artillery fire Battery hex:0815")
    assert "Battery" not in shot.public.text
    shot = await table.play("/artillery fire Battery hex:0815 direct:true")
    assert "**Battery** was hidden" in shot.public.text


async def test_a_name_that_an_enemy_took_unknowingly(table):
    await table.play(*TEAMS, f"{ATLAS} hidden:true", "as bob", add("Locust", "Atlas"), "as ada")
    assert (await table.data("/unit list"))["units"] == ["Atlas", "Atlas"]
    await table.play("/unit reveal Atlas (hidden)")
    assert (await sheet(table, "Atlas 2"))["tons"] == 100


async def test_an_export_does_not_count_the_units_that_are_still_hidden(table):
    hidden = [add("Locust", name, "hidden:true") for name in "ABC"]
    await table.play(*TEAMS, *hidden, "/unit reveal C", "as bob")
    content = (await table.play("/game export")).private.files[0].content
    assert b"~001" in content
    assert b"~003" not in content


async def test_a_public_fields_number_does_not_tell_of_secret_mines_among_it(table):
    await table.play("/game set edition value:total-warfare", *TEAMS, "/mines lay 0807 strength:5")
    await table.play("/mines lay 0807 strength:20 secret:true", "as bob", ATLAS)
    assert "go off on 9+" in await table.text("/unit move Atlas path:F rolled:mine=6")
    await table.play("/unit move Atlas path:B F rolled:mine=7")
    assert (await table.data("/mines list"))["minefields"] == {"0807": 25}


async def test_the_end_opens_the_bins_and_the_next_game_closes_them(table):
    loaded = ("as ada", BATTERY, "/unit load Battery ammo:inferno", "as bob")
    await table.play(*TEAMS, *loaded, "/game end", "as ada", "/game approve", "as bob")
    assert "inferno" in await table.text("/unit show Battery")
    await table.play("/game leave", "as ada", "/game leave", "/game reset", "press Confirm")
    export = await table.play(*TEAMS, *loaded, "/game export")
    assert export.data["partial"]
    assert b'"loads":{}' in export.private.files[0].content
    assert "inferno" not in await table.text("/unit show Battery")

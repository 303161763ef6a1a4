import pytest

from tests.support.lines import ATLAS, add, platoon, sheet
from tests.support.table import said

FIELD = "/mines lay hex:0807 strength:10"


async def fields(table):
    return (await table.data("/mines list"))["minefields"]


async def test_a_shells_field_is_listed_in_its_own_channel_alone(table):
    await table.play("/artillery fire gun:Sniper ammo:mines hex:0807 rolled:to-hit=11")
    assert await fields(table) == {"0807": 10}
    await table.play("in elsewhere")
    assert await fields(table) == {}


async def test_a_unit_that_is_stopped_stays_there(table):
    await table.play(add("Demolisher", "Tank", "hex:0808"), FIELD)
    move = await table.play("/unit move Tank path:F3 rolled:mine=7 location=3")
    assert move.public.headline == "Tank is stopped in 0807: it is immobilized"
    assert "immobilized" in await table.refusal("/unit move Tank path:F")


@pytest.mark.parametrize(
    ("by", "roll", "cleared", "troopers"),
    [
        ("infantry", 10, True, 28),
        ("infantry", 5, False, 8),
        ("missiles", 5, True, 28),
        ("artillery", 5, True, 28),
    ],
)
async def test_clearing(table, by, roll, cleared, troopers):
    await table.play(platoon("Rifles", "0807"), FIELD)
    await table.play(f"/mines clear hex:0807 by:{by} rolled:mine-clear={roll}")
    assert (await fields(table) == {}) == cleared
    assert (await sheet(table, "Rifles"))["troopers"] == troopers


async def test_removing(table):
    await table.play(FIELD, "/mines remove hex:0807")
    assert "no minefield in hex 0807" in await table.refusal("/mines remove hex:0807")


async def test_a_secret_field_leaves_no_sign_until_it_goes_off(table):
    laid = await table.play(f"{FIELD} secret:true")
    assert laid.public is None
    assert await fields(table) == {"0807": 10}
    await table.play("as bob", ATLAS, "/mines lay hex:0807 strength:5", "/mines remove 0807")
    assert await fields(table) == {}
    assert "no minefield" in await table.refusal("/mines clear hex:0807")
    quiet = await table.play("/unit move Atlas path:F2")
    assert (quiet.rolls, "ine" in said(quiet)) == ([], False)
    entered = await table.session.enter("/unit move Atlas path:B2 rolled:mine=2")
    assert (entered.rolls, entered.unused) == ([], ["mine"])
    await table.play("/unit move Atlas path:F rolled:mine=7")
    assert await fields(table) == {"0807": 10}


async def test_a_headline_tells_two_new_fields_apart(table):
    await table.play(
        *(f"/artillery fire Sniper ammo:mines hex:{n} range:2 maps" for n in ("0101", "0505"))
    )
    landed = await table.play("/turn end", "/artillery land rolled:to-hit=11,11")
    assert landed.public.headline.endswith("minefield in 0101; a 10-point minefield in 0505")

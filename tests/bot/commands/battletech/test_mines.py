import pytest

from tests.support.lines import ATLAS, add, armor_lost, platoon, sheet
from tests.support.table import said, totals

FIELD = "/mines lay hex:0807 strength:10"


def shell(gun, hex_="0807"):
    return f"/artillery fire gun:{gun} ammo:mines hex:{hex_} rolled:to-hit=11"


async def fields(table):
    return (await table.data("/mines list"))["minefields"]


@pytest.mark.parametrize(
    ("guns", "strength"),
    [
        (["Long Tom"], 20),
        (["Sniper"], 10),
        (["Thumper"], 5),
        (["Arrow IV"], 30),
        (["Sniper", "Thumper"], 15),
        (["Sniper", "Long Tom"], 20),
        (["Arrow IV", "Thumper"], 30),
    ],
)
async def test_strengths(table, guns, strength):
    await table.play(*map(shell, guns))
    assert await fields(table) == {"0807": strength}
    await table.play("in elsewhere")
    assert await fields(table) == {}


async def test_mines_in_water_or_off_the_map_are_wasted(table):
    await table.play("/hex set 0807 terrain:water", shell("Sniper"))
    await table.play("/artillery fire Sniper ammo:mines hex:0101 rolled:direction=1")
    assert await fields(table) == {}
    assert "open water" in await table.refusal(FIELD)


async def test_a_unit_already_there_is_spared_until_it_comes_back(table):
    laid = await table.play(ATLAS, shell("Sniper", "0808"))
    left = await table.play("/unit move Atlas path:F")
    assert totals(laid, "mine") == totals(left, "mine") == []
    await table.play("/unit move Atlas path:B rolled:mine=6")
    assert await armor_lost(table) == {}
    await table.play("/unit move Atlas path:F B F B rolled:mine=7,12 location=3,4")
    assert await armor_lost(table) == {"RL": 10, "LL": 10}
    assert await fields(table) == {"0808": 10}


@pytest.mark.parametrize(
    ("design", "dice", "lost"),
    [
        ("Scorpion", "location=1", {"RRL": 10}),
        ("Demolisher", "location=7", {"front": 10}),
        ("Pegasus", "location=7", {"front": 10}),
        ("Elemental", "trooper=2", {"2": 10}),
    ],
)
async def test_where_it_strikes(table, design, dice, lost):
    await table.play(add(design, "Unit", "hex:0806"), FIELD)
    await table.play(f"/unit move Unit path:B rolled:mine=7 {dice}")
    assert await armor_lost(table, "Unit") == lost


@pytest.mark.parametrize(("terrain", "left"), [("clear", 8), ("rough", 18)])
async def test_infantry_go_by_the_mined_hex(table, terrain, left):
    await table.play(platoon("Rifles", "0808"), FIELD, f"/hex set 0807 terrain:{terrain}")
    await table.play("/unit move Rifles path:0807 rolled:mine=7")
    assert (await sheet(table, "Rifles"))["troopers"] == left


async def test_a_unit_that_is_stopped_stays_there(table):
    await table.play(add("Demolisher", "Tank", "hex:0808"), FIELD)
    move = await table.play("/unit move Tank path:F3 rolled:mine=7 location=3")
    assert move.public.headline == "Tank is stopped in 0807: it is immobilized"
    assert "immobilized" in await table.refusal("/unit move Tank path:F")


async def test_a_jump_meets_only_its_landing(table):
    await table.play(add("Jenner", "Jenner", "hex:0808"), FIELD, "/mines lay 0805 strength:5")
    assert totals(await table.play("/unit move Jenner path:0807 0806 0805 mode:jump"), "mine") == [
        6
    ]


async def test_a_vtol_is_safe_until_it_lands(table):
    await table.play(add("Warrior H-7", "Warrior", "hex:0808"), FIELD)
    assert totals(await table.play("/unit move Warrior path:F elevation:1"), "mine") == []
    assert totals(await table.play("/unit move Warrior elevation:0"), "mine") == [6]


async def test_an_ejected_warrior_lands_on_mines(table):
    await table.play(ATLAS, "/mines lay 0809 strength:5", "/unit eject Atlas rolled:mine=7")
    assert (await sheet(table, "Atlas pilot"))["destroyed"]


@pytest.mark.parametrize(
    ("by", "roll", "cleared", "troopers"),
    [
        ("infantry", 10, True, 28),
        ("infantry", 9, False, 28),
        ("infantry", 6, False, 28),
        ("infantry", 5, False, 8),
        ("missiles", 5, True, 28),
        ("missiles", 4, False, 28),
        ("artillery", 5, True, 28),
    ],
)
async def test_clearing(table, by, roll, cleared, troopers):
    await table.play(platoon("Rifles", "0807"), FIELD)
    await table.play(f"/mines clear hex:0807 by:{by} rolled:mine-clear={roll}")
    assert (await fields(table) == {}) == cleared
    assert (await sheet(table, "Rifles"))["troopers"] == troopers


@pytest.mark.parametrize(
    ("line", "cleared"),
    [
        ("hex:0807 rolled:to-hit=11 mine-clear=5", True),
        ("hex:0807 rolled:to-hit=11 mine-clear=4", False),
        ("hex:0807 ammo:cbu rolled:to-hit=11", False),
        ("hex:0808 rolled:to-hit=2 direction=1 distance=1", False),
    ],
)
async def test_only_an_ordinary_shell_aimed_at_a_field_can_clear_it(table, line, cleared):
    await table.play(FIELD, f"/artillery fire gun:Sniper {line}")
    assert (await fields(table) == {}) == cleared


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

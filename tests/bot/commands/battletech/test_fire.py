"""Infernos, burning hexes and smoke."""

import pytest

from tests.support.lines import ATLAS, RAVEN, add, armor_lost, platoon, sheet
from tests.support.table import totals
from tests.support.unit_files import blk

LOCUST = add("Locust", "Locust", "hex:0808")  # ten heat sinks
WOODS = "/hex set hex:0808 terrain:light-woods"


def inferno(gun="Thumper", hex_="0808"):
    return f"/artillery fire gun:{gun} ammo:inferno hex:{hex_} rolled:to-hit=11"


async def burning(table, hex_="0808"):
    return (await table.data(f"/hex show hex:{hex_}"))["burning"]


async def heat_gained(table, turns):
    gains = []
    for _ in range(turns):
        await table.play("/unit edit Locust heat:10", "/turn end")
        gains.append((await sheet(table, "Locust"))["heat"])
    return gains


@pytest.mark.parametrize("gun", ["Long Tom", "Sniper", "Thumper"])
async def test_a_mech_that_stays_on_bare_ground(table, gun):
    await table.play(LOCUST, inferno(gun))
    assert [await burning(table, hex_) for hex_ in ("0808", "0807")] == [True, False]
    assert await armor_lost(table, "Locust") == {}
    assert await heat_gained(table, 4) == [6, 11, 11, 0]
    assert not await burning(table)


async def test_woods_burn_on(table):
    await table.play(LOCUST, WOODS, inferno())
    assert await heat_gained(table, 5) == [6, 11, 11, 5, 5]


async def test_the_gel_goes_along_with_a_mech_that_walks_off(table):
    await table.play(LOCUST, inferno(), "/turn end", "/unit move Locust path:F")
    assert await heat_gained(table, 3) == [6 + 2 + 1, 6, 0]


async def test_a_second_hit_adds_turns_to_the_unit_and_the_hex(table):
    await table.play(LOCUST, inferno(), inferno())
    assert await heat_gained(table, 7) == [6, 11, 11, 11, 11, 11, 0]


async def test_arrow_iv_covers_seven_hexes_and_burns_hotter_first(table):
    await table.play(LOCUST, inferno(), inferno("Arrow IV", "0807"))
    assert [await burning(table, hex_) for hex_ in ("0806", "0805")] == [True, False]
    await table.play("/unit edit Locust hex:2020")
    assert await heat_gained(table, 7) == [10, 10, 10, 6, 6, 6, 0]


@pytest.mark.parametrize("design", ["Demolisher", "Foot Platoon", "Elemental", "Warrior H-7"])
async def test_others_need_8_for_the_gel_and_8_for_staying_in_the_fire(table, design):
    await table.play(add(design, "Unit", "hex:0808"), inferno(), "/turn end rolled:survive=8")
    await table.play("/turn end rolled:survive=8,8")
    assert not (await sheet(table, "Unit"))["destroyed"]
    await table.play("/turn end rolled:survive=7")
    assert (await sheet(table, "Unit"))["destroyed"]


@pytest.mark.parametrize(
    ("unit", "turns"),
    [
        ("Warrior H-7 elevation:1", 3),
        ("Warrior H-7 elevation:2", 0),
        ("Stuka", 3),
        ("Stuka elevation:1", 0),
    ],
)
async def test_flyers(table, unit, turns):
    await table.play(f"/unit add design:{unit} name:Unit hex:0808", inferno())
    assert (await sheet(table, "Unit"))["burning"] == turns


async def test_fire_resistant_suits_are_immune(table, tmp_path):
    path = tmp_path / "suit.blk"
    path.write_bytes(blk("BattleArmor", equipment={"Squad": ["BA-Fire Resistant Armor"]}))
    await table.play(f"/unit import file:{path} name:Suits hex:0808", inferno(), "/turn end")
    assert totals(await table.play("/turn end"), "survive") == []


async def test_deep_water_washes_the_gel_off_and_burns_on_top(table):
    await table.play(
        LOCUST, "/hex set 0807 terrain:deep-water", inferno(), "/unit move Locust path:F"
    )
    assert (await sheet(table, "Locust"))["burning"] == 0
    assert await burning(table, "0807")
    await table.play(inferno(hex_="0807"))
    assert (await sheet(table, "Locust"))["burning"] == 0


async def test_a_latecomer_rolls_once_for_entering_and_stopping(table):
    await table.play(platoon("Rifles", "0809"), inferno(), "/turn end")
    await table.play("/unit move Rifles path:0808 rolled:survive=8")
    assert totals(await table.play("/turn end"), "survive") == []
    assert (await sheet(table, "Rifles"))["burning"] == 0


async def test_a_jump_pays_for_its_take_off_alone(table):
    await table.play(add("Jenner", "Locust", "hex:0808"), "/hex set 0808 burning:true")
    await table.play("/hex set 0807 burning:true", "/unit move Locust path:0804 mode:jump")
    assert await heat_gained(table, 1) == [4 + 2]


@pytest.mark.parametrize(
    ("hex_", "needed"), [("0809", 9), ("0909", 11), ("0709", 11), ("0810", 12)]
)
async def test_spread_from_the_second_turn_on(table, hex_, needed):
    await table.play(
        WOODS, f"/hex set {hex_} terrain:heavy-woods", "/hex set 0807 terrain:building"
    )
    assert totals(await table.play(inferno(), "/turn end rolled:wind=4"), "spread") == []
    await table.play(f"/turn end rolled:spread={needed - 1}")
    assert not await burning(table, hex_)
    last = await table.play(f"/turn end rolled:spread={needed}")
    assert await burning(table, hex_)
    assert (len(totals(last, "spread")), totals(last, "wind")) == (1, [])


async def test_smoke_lies_downwind_until_the_fire_ends(table):
    async def smoky():
        hexes = ("0807", "0908", "0909", "0809", "0709", "0708")
        return [at for at in hexes if (await table.data(f"/hex show {at}"))["smoke"]]

    await table.play("/map wind toward:south", inferno())
    assert await smoky() == []
    await table.play("/turn end")
    assert await smoky() == ["0909", "0809", "0709"]
    await table.play("/turn end", "/turn end")
    assert await smoky() == []


async def test_smoke_spoils_the_aim(table):
    await table.play(ATLAS, RAVEN, "/map wind southeast", inferno(hex_="0706"), "/turn end")
    assert (await table.data("/tag Atlas unit:Raven"))["needed"] == 6


async def test_a_burning_building_crumbles_and_goes_out(table):
    await table.play("/hex set 0808 terrain:building cf:4 burning:true", "/turn end", "/turn end")
    assert (await table.data("/hex show 0808"))["cf"] == 2
    await table.play("/turn end")
    shown = await table.data("/hex show 0808")
    assert (shown["terrain"], shown["burning"]) == ("rubble", False)


async def test_a_fire_set_by_hand_lasts_until_it_is_put_out(table):
    await table.play("/hex set 0808 burning:true", *["/turn end"] * 4)
    assert await burning(table)
    await table.play("/hex set 0808 burning:false")
    assert not await burning(table)

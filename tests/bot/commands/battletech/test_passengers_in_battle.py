"""Every other command knows that a passenger is not on the map."""

import pytest

from tests.support.lines import add, platoon, sheet
from tests.support.teams import START, TEAMS

APC = add("Manticore", "APC", "hex:0808")
RIDERS = add("Foot Platoon (Rifle)", "Grunts", "carrier:APC")
ATLAS = add("Atlas AS7-D", "Atlas", "hex:0807 facing:south")
TOTAL_WARFARE = "/game set option:edition value:total-warfare"


@pytest.mark.parametrize(
    "line",
    [
        "/attack attacker:Atlas target:Grunts weapons:all",
        "/melee attacker:Atlas target:Grunts kind:kick",
        "/artillery fire gun:Sniper ammo:cbu target:Grunts",
        "/mines clear 0808 unit:Grunts",
    ],
)
async def test_a_passenger_is_out_of_reach(table, line):
    await table.play(APC, RIDERS, ATLAS, "/mines lay 0808 strength:5")
    assert "Grunts is aboard a vehicle" in await table.refusal(line)


async def test_a_shell_in_the_air_misses_troops_that_have_boarded(table):
    await table.play(APC, platoon("Grunts", "0808"))
    await table.play("/artillery fire gun:Sniper ammo:cbu target:Grunts range:2 maps to-hit:2")
    assert "APC takes 4" in await table.text("/unit move Grunts carrier:APC", *["/turn end"] * 2)
    assert (await sheet(table, "Grunts"))["troopers"] == 28


async def test_a_declared_attack_lapses_when_its_target_boards(table):
    await table.play(*TEAMS, APC, platoon("Grunts", "0808"), "as bob", ATLAS, *START)
    await table.play("as bob", "/attack attacker:Atlas target:Grunts weapons:SRM 6")
    await table.play("as ada", "/unit move Grunts carrier:APC", "/turn ready", "as bob")
    assert "Grunts is aboard a vehicle" in await table.text("/turn ready")


async def test_a_cargo_hit_deals_the_whole_attack(table):
    await table.play(TOTAL_WARFARE, APC, RIDERS)
    await table.play(
        "/unit damage APC amount:12 groups:5 side:left rolled:location=8,7,7 critical=6"
    )
    assert (await sheet(table, "Grunts"))["troopers"] == 28 - 12


@pytest.mark.parametrize(("roll", "lost"), [(4, False), (5, True)])
async def test_in_total_warfare_troops_roll_to_leave_a_wreck(table, roll, lost):
    await table.play(TOTAL_WARFARE, APC, RIDERS)
    await table.play(f"/unit damage APC amount:99 location:front rolled:escape={roll}")
    assert (await sheet(table, "Grunts"))["destroyed"] is lost


async def test_passengers_stay_aboard_in_repair_and_get_off_a_carrier_that_is_removed(table):
    await table.play(APC, RIDERS, "/unit repair APC", "/unit repair Grunts")
    assert (await sheet(table, "Grunts"))["carrier"] == "APC"
    await table.play("/unit remove APC")
    data = await sheet(table, "Grunts")
    assert (data["carrier"], data["hex"]) == (None, "0808")


async def test_revealing_a_passenger_reveals_its_carrier(table):
    await table.play(f"{APC} hidden:true", f"{RIDERS} hidden:true", "/unit reveal Grunts")
    assert not (await sheet(table, "APC"))["hidden"]

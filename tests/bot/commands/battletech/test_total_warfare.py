"""Artillery, mines and fire under Total Warfare, as players type them."""

import pytest

from tests.support.lines import armor_lost, sheet
from tests.support.table import said, totals

PLATOON = "/unit add design:Foot Platoon (Rifle)"
ATLAS = "/unit add design:Atlas AS7-D name:Atlas"
BATTERY = "/unit add design:Marksman Artillery Vehicle name:Gun"


@pytest.fixture(autouse=True)
async def total_warfare(table):
    await table.play("/game set option:edition value:total-warfare")


async def test_scatter_is_the_margin_and_the_reply_says_why(table):
    shot = await table.play(
        "/artillery fire gun:Thumper hex:0808 to-hit:9 rolled:to-hit=6 direction=4"
    )
    assert (shot.data["impacts"][0]["hex"], totals(shot, "distance")) == ("0811", [])
    assert "edition is total-warfare" in said(shot)
    assert "give margin" in await table.refusal("/table scatter")
    assert (await table.data("/table scatter hex:0808 margin:2 rolled:direction=1"))[
        "hex"
    ] == "0806"


async def test_odds_follow_the_margin(table):
    await table.play(f"{PLATOON} name:Foot hex:0808")
    odds = await table.play("/odds artillery gun:Thumper hex:0808 to-hit:4")
    # A roll of 3 lands beside the platoon, and one of 2 out of reach.
    assert odds.data["mean"] == pytest.approx((33 * 28 + 2 * 20) / 36)
    text = said(odds)
    assert "1 to 2 hexes away in one of six directions: 1 5.6% · 2 2.8%" in text
    assert "20 lost: 5.6%\n- 28 lost: 91.7%" in text
    assert "edition is total-warfare" in text


async def test_an_unguided_shot_comes_from_the_homing_bins(table):
    await table.play(f"{BATTERY} hex:0820", "/unit load Gun ammo:homing", f"{ATLAS} hex:0808")
    await table.play("/artillery fire gun:Gun ammo:unguided hex:0808 to-hit:2")
    assert await armor_lost(table) == {"RTR": 5}
    assert (await sheet(table, "Gun"))["ammo"] == {"Sniper": 19}


@pytest.mark.parametrize(
    ("fire", "smoke"),
    [
        ("/hex set 0808 burning:true", 1),
        ("/artillery fire gun:Sniper ammo:inferno hex:0808 to-hit:2", 2),
    ],
)
async def test_only_an_inferno_makes_heavy_smoke(table, fire, smoke):
    await table.play("/map wind north", f"{ATLAS} hex:0807", fire, "/turn end")
    assert (await table.data("/attack target:Atlas weapons:PPC"))["shots"][0]["needed"] == 4 + smoke


@pytest.mark.parametrize(("by", "clears", "mishap"), [("engineers", 9, 3), ("sweepers", 6, 2)])
async def test_specialists_clear_mines(table, by, clears, mishap):
    await table.play("/mines lay 0808 strength:5", f"{PLATOON} name:Foot hex:0808")
    attempt = f"/mines clear 0808 by:{by} rolled:mine-clear="
    for roll, troopers in ((mishap + 1, 28), (mishap, 18)):
        assert not (await table.data(f"{attempt}{roll}"))["cleared"]
        assert (await sheet(table, "Foot"))["troopers"] == troopers
    assert (await table.data(f"{attempt}{clears}"))["cleared"]
    await table.play("/game set option:edition value:master-rules", "/mines lay 0808 strength:5")
    assert f"no clearing by {by}" in await table.refusal(f"{attempt}12")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/table critical kind:vehicle side:left rolled:critical=8", "crew stunned"),
        ("/table critical kind:vtol top:true rolled:critical=9", "flight stabilizer"),
        ("/table location kind:vehicle side:rear rolled:location=3 motive=9", "cruising MP halved"),
        ("/table mine size:15", "go off on 8+"),
        ("/table cluster size:7 rolled:cluster=9", "6 hits"),
        ("/rule topic:scatter", "as the roll to hit fell short"),
        ("/rule topic:standard", "Long Tom: 25 / 15 / 5"),
        ("/rule topic:cbu", "Long Tom: 8D6 to infantry, 8 to others"),
        ("/rule topic:mines", "9+ (8+ from strength 15, 7+ from strength 25)"),
        ("/rule topic:melee", "punch 0, kick -2"),
    ],
)
async def test_tables_and_rules_follow_the_edition(table, line, words):
    assert words in await table.text(line)


async def test_a_vehicles_new_damage_can_be_corrected(table):
    await table.play(
        "/unit add design:Manticore name:Tank", "/unit edit Tank field:driver hits value:1"
    )
    await table.play("/unit edit Tank field:motive damage 3 value:true")
    rolls = [await table.data(f"/piloting Tank rolled:piloting={n}") for n in (5 + 4, 5 + 5)]
    assert [roll["success"] for roll in rolls] == [False, True]


async def test_odds_of_a_long_tom_on_a_crowd(table):
    await table.play(
        f"{ATLAS} hex:0808",
        "/unit add design:Manticore name:Tank hex:0807",
        "/unit add design:Pegasus name:Hover hex:0809",
    )
    odds = await table.data("/odds artillery gun:Long Tom hex:0807")
    # Five hits on sound armor: each has 2 in 36 for a check, and that 26 in 36 for a hit.
    sure = await table.data("/odds artillery gun:Long Tom hex:0807 to-hit:2")
    assert odds["units"]["Hover"]["mean"] > 0
    assert sure["units"]["Tank"]["critical"] == pytest.approx(
        1 - (1 - 2 / 36 * 26 / 36) ** 5, abs=5e-4
    )


async def test_odds_count_a_hovercraft_that_motive_damage_sinks(table):
    await table.play("/unit add design:Pegasus name:Hover hex:0809", "/hex set 0809 terrain:water")
    odds = await table.data("/odds artillery gun:Sniper ammo:unguided hex:0809 to-hit:2")
    # A check that hits, or a motive roll of 9 or more before its +3.
    assert odds["critical"] == pytest.approx((2 * 26 + 13 * 10) / 36**2)

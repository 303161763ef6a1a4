"""Artillery, mines and fire under Total Warfare, as players type them."""

import pytest

from tests.support.table import said, totals

PLATOON = "/unit add design:Foot Platoon (Rifle)"
ATLAS = "/unit add design:Atlas AS7-D name:Atlas"
BATTERY = "/unit add design:Marksman Artillery Vehicle name:Gun"


@pytest.fixture(autouse=True)
async def total_warfare(table):
    await table.play("/game set option:edition value:total-warfare")


async def sheet(table, unit):
    return await table.data(f"/unit show unit:{unit}")


async def number(table, shot):
    return (await table.data(f"/artillery fire {shot}"))["impacts"][0]["needed"]


@pytest.mark.parametrize(
    ("gun", "reach", "rings"),
    [
        ("Long Tom", 30, [25, 15, 5]),
        ("Sniper", 18, [20, 10, 0]),
        ("Thumper", 21, [15, 5, 0]),
        ("Arrow IV", 8, [20, 10, 0]),
        ("Clan Arrow IV", 9, [20, 10, 0]),
    ],
)
async def test_the_guns(table, gun, reach, rings):
    await table.play(*(f"{ATLAS}{n} hex:080{5 + n}" for n in range(3)))
    full = sum((await sheet(table, "Atlas0"))["armor"].values())
    await table.play(f"/artillery fire gun:{gun} hex:0805 to-hit:2")
    left = [sum((await sheet(table, f"Atlas{n}"))["armor"].values()) for n in range(3)]
    assert [full - points for points in left] == rings
    await table.play(f"/artillery fire gun:{gun} hex:0805 range:{reach * 17}")
    assert "out of range" in await table.refusal(
        f"/artillery fire gun:{gun} range:{reach * 17 + 1}"
    )


@pytest.mark.parametrize(
    ("turns", "span"),
    [(1, (18, 136)), (2, (137, 255)), (3, (256, 357)), (4, (358, 442)), (5, (443, 510))],
)
async def test_flight(table, turns, span):
    for hexes in span:
        assert (await table.data(f"/artillery fire gun:Long Tom range:{hexes}"))[
            "lands"
        ] == 1 + turns


async def test_numbers_to_hit(table):
    await table.play(f"{BATTERY} hex:0820", "/unit move Gun path:F")
    assert await number(table, "gun:Sniper hex:0101") == 11
    assert await number(table, "gun:Gun hex:0810") == 4 + 4 + 1
    assert await number(table, "gun:Gun hex:0812 direct:true") == 4 + 4 + 1
    assert "needs 7 hexes" in await table.refusal("/artillery fire gun:Gun hex:0813 direct:true")


@pytest.mark.parametrize(("altitude", "needed"), [(3, 5), (4, 6), (7, 7), (10, 8)])
async def test_flak_has_no_minimum_range(table, altitude, needed):
    await table.play(
        "/unit add design:Stuka name:Stuka hex:0808", f"/unit move Stuka elevation:{altitude}"
    )
    assert await number(table, "gun:Sniper target:Stuka direct:true range:2") == needed


async def test_a_spotter_helps_only_later_shells(table):
    await table.play(f"{BATTERY} hex:0820")
    shot = "gun:Gun hex:0810 spotter:0 rolled:to-hit=2"
    assert [await number(table, shot), await number(table, shot)] == [8, 8 - 1 - 2]


@pytest.mark.parametrize(("columns", "most"), [(16, 5), (32, 5), (48, 10)])
async def test_registered_hexes_go_by_the_map(table, columns, most):
    await table.play(f"/map size columns:{columns} rows:34")
    assert f"1 of {most} hexes" in await table.text("/artillery register 0101")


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
    text = await table.text("/odds artillery gun:Thumper hex:0808 to-hit:4")
    assert "1 to 2 hexes away in one of six directions: 1 5.6% · 2 2.8%" in text
    assert "20 lost: 5.6% · 28 lost: 91.7%" in text
    assert "edition is total-warfare" in text


async def test_a_shell_lands_by_the_rules_that_it_was_fired_under(table):
    await table.play(
        f"{PLATOON} name:Foot hex:0810",
        "/artillery fire gun:Thumper hex:0808 range:2 maps",
        "/game set option:edition value:master-rules",
        "/turn end",
        "/artillery land rolled:to-hit=10 direction=4",
    )
    assert (await sheet(table, "Foot"))["troopers"] == 28 - 5 * 4


async def test_a_blast_hits_every_suit_and_rises(table):
    await table.play("/unit add design:Elemental name:Point hex:0809")
    for elevation in (1, 2):
        await table.play(
            f"/unit add design:Warrior H-7 name:Up{elevation} hex:0808",
            f"/unit move Up{elevation} elevation:{elevation}",
        )
    await table.play("/artillery fire gun:Thumper hex:0808 to-hit:2")
    assert list((await sheet(table, "Point"))["armor"].values()) == [5] * 5
    assert [(await sheet(table, up))["armor"]["front"] for up in ("Up1", "Up2")] == [1, 6]


@pytest.mark.parametrize(("aim", "found"), [("1708", True), ("0101", False)])
async def test_homing_reaches_eight_hexes_across_sheets(table, aim, found):
    await table.play("/map size columns:32 rows:17", f"{ATLAS} hex:1508", "/tag Atlas to-hit:2")
    shot = await table.data(f"/artillery fire gun:Sniper ammo:homing hex:{aim}")
    assert shot["impacts"][0]["hit"] is found


async def test_an_unguided_shot_comes_from_the_homing_bins(table):
    await table.play(f"{BATTERY} hex:0820", "/unit load Gun ammo:homing", f"{ATLAS} hex:0808")
    text = await table.text("/artillery fire gun:Gun ammo:unguided hex:0808 to-hit:2")
    assert "Atlas takes 5 damage" in text
    assert (await sheet(table, "Gun"))["ammo"] == {"Sniper": 19}


async def test_tag_leaves_a_unit_free_to_fire(table):
    await table.play("/unit add design:Raven name:Raven hex:0810", f"{ATLAS} hex:0808")
    await table.play("/tag Atlas unit:Raven")
    assert "used TAG" not in await table.text("/attack attacker:Raven target:Atlas weapons:all")


async def test_the_founding_inferno_burns_three_turns_as_three_missiles(table):
    await table.play(f"{PLATOON} name:Foot hex:0808", f"{ATLAS} hex:0808")
    await table.play("/artillery fire gun:Sniper ammo:inferno hex:0808 to-hit:2", "/turn end")
    assert (await sheet(table, "Foot"))["troopers"] == 19
    assert (await sheet(table, "Atlas"))["burning"] == 2


async def test_a_vehicle_that_fails_in_a_fire_makes_a_critical_roll(table):
    await table.play("/unit add design:Manticore name:Tank hex:0809", "/hex set 0808 burning:true")
    await table.play("/unit move Tank path:0808 rolled:survive=7 location=7 critical=8")
    tank = await sheet(table, "Tank")
    assert (tank["destroyed"], tank["criticals"]) == (False, ["Driver"])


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


@pytest.mark.parametrize(
    ("design", "strength", "needed"),
    [
        *(("Atlas AS7-D", s, n) for s, n in [(5, 9), (10, 9), (15, 8), (20, 8), (25, 7), (30, 7)]),
        ("Foot Platoon (Rifle)", 20, 9),
        ("Pegasus", 30, 12),
    ],
)
async def test_mines_go_off_by_strength(table, design, strength, needed):
    await table.play(
        f"/unit add design:{design} name:It hex:0809", f"/mines lay 0808 strength:{strength}"
    )
    assert f"go off on {needed}+" in await table.text("/unit move It path:0808")


@pytest.mark.parametrize(
    ("strength", "wear", "left"), [(10, "mine-wear=9", 5), (10, "mine-wear=8", 10), (5, "", 5)]
)
async def test_mines_strike_in_fives_shake_a_drive_and_wear(table, strength, wear, left):
    await table.play(
        "/unit add design:Manticore name:Tank hex:0809", f"/mines lay 0808 strength:{strength}"
    )
    move = await table.play(f"/unit move Tank path:0808 rolled:mine=9 motive=6 {wear}")
    assert len(totals(move, "location")) == strength // 5
    assert "−1 cruising MP" in said(move)
    assert (await table.data("/mines list"))["minefields"] == {"0808": left}


async def test_mines_stack_to_30_and_a_stray_shell_may_clear_them(table):
    await table.play("/mines lay 0808 strength:20", "/mines lay 0808 strength:20")
    stray = "/artillery fire gun:Thumper hex:0809 to-hit:9 rolled:to-hit=8 direction=1 mine-clear="
    for roll, left in ((9, {"0808": 30}), (10, {})):
        await table.play(f"{stray}{roll}")
        assert (await table.data("/mines list"))["minefields"] == left


@pytest.mark.parametrize(("by", "clears", "mishap"), [("engineers", 9, 3), ("sweepers", 6, 2)])
async def test_specialists_clear_mines(table, by, clears, mishap):
    await table.play("/mines lay 0808 strength:5")
    attempt = f"/mines clear 0808 by:{by} rolled:mine-clear="
    assert "it goes off" in await table.text(f"{attempt}{mishap}")
    assert "it stays" in await table.text(f"{attempt}{mishap + 1}")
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
        ("/rule topic:melee", "Added to Piloting: punch 0"),
    ],
)
async def test_tables_and_rules_follow_the_edition(table, line, words):
    assert words in await table.text(line)


async def test_a_vehicles_new_damage_can_be_corrected(table):
    await table.play(
        "/unit add design:Manticore name:Tank", "/unit edit Tank field:driver hits value:1"
    )
    await table.play("/unit edit Tank field:motive damage 3 value:true")
    assert "+5 to driving rolls" in await table.text("/unit show Tank")

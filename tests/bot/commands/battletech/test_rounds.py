"""Each round, with each gun that fires it."""

import pytest

from tests.support.lines import ATLAS, BATTERY, RAVEN, add, armor_lost, platoon, sheet
from tests.support.table import said, totals

MARK = "/tag unit:Raven target:Atlas rolled:tag=12"


def fire(gun, ammo, rest):
    return f"/artillery fire gun:{gun} ammo:{ammo} {rest}"


async def test_the_founding_example_to_its_last_sentence(table):
    await table.play(ATLAS, add("Mobile Long Tom", "Battery", "offboard:10 maps north"))
    dice = "to-hit=4+6 location=7 apfs=8 critical=12 slot=4,5,1 fall=1 fall-location=6,8"
    shot = await table.play(fire("Thumper", "APFS", f"target:Atlas rolled:{dice}"))
    assert shot.public.headline == "Thumper APFS hits Atlas: it loses its gyro and falls"
    assert totals(shot, "critical") == [12]
    atlas = await sheet(table, "Atlas")
    assert (atlas["armor"]["CT"], atlas["structure"]["CT"]) == (46, 29)
    assert atlas["criticals"] == ["Gyro", "Gyro", "Engine"]
    assert (atlas["prone"], atlas["destroyed"]) == (True, False)
    assert (await table.data("/artillery fire gun:Battery target:Atlas"))["lands"] == 6
    await table.play("/unit eject unit:Atlas", *["/turn end"] * 5)
    stray = await table.play("/artillery land rolled:to-hit=5 direction=4 distance=1")
    assert stray.data["impacts"] == [{"needed": 11, "hit": False, "hex": "0809"}]
    assert (await sheet(table, "Atlas pilot"))["destroyed"]


class TestStandard:
    @pytest.mark.parametrize(
        ("gun", "center", "beside"),
        [("Long Tom", 20, 10), ("Sniper", 10, 5), ("Thumper", 5, 2), ("Arrow IV", 20, 10)],
    )
    async def test_damage_by_distance(self, table, gun, center, beside):
        await table.play(ATLAS, *(add("Atlas AS7-D", f"A{n}", f"hex:080{n}") for n in (7, 6)))
        await table.play(fire(gun, "standard", "hex:0808 rolled:to-hit=11"))
        lost = [sum((await armor_lost(table, name)).values()) for name in ("Atlas", "A7", "A6")]
        assert lost == [center, beside, 0]

    async def test_it_comes_from_the_gun_in_the_hex_and_from_the_hex_beside_it(self, table):
        await table.play(
            ATLAS,
            add("Atlas AS7-D", "Ahead", "hex:0807"),
            add("Thumper Artillery", "Battery", "offboard:1 map southeast"),
            "/artillery fire gun:Battery hex:0808",
            "/turn end",
            "/artillery land rolled:to-hit=11 location=7,7",
        )
        assert await armor_lost(table) == {"RT": 5}
        assert await armor_lost(table, "Ahead") == {"CTR": 2}

    @pytest.mark.parametrize(
        ("terrain", "lost"),
        [
            *[(name, 20) for name in ("clear", "pavement", "water")],
            *[
                (name, 10)
                for name in ("light-woods", "heavy-woods", "light-jungle", "heavy-jungle")
            ],
            *[(name, 10) for name in ("rough", "rubble", "swamp", "fortified")],
            ("building", 2),
        ],
    )
    async def test_infantry_by_cover(self, table, terrain, lost):
        await table.play(platoon("Rifles", "0808"), f"/hex set hex:0808 terrain:{terrain}")
        await table.play(fire("Sniper", "standard", "hex:0808 rolled:to-hit=11"))
        assert (await sheet(table, "Rifles"))["troopers"] == 28 - lost

    async def test_digging_in_is_cover(self, table):
        await table.play(platoon("Rifles", "0808"), "/unit edit unit:Rifles field:dug in value:yes")
        await table.play(fire("Sniper", "standard", "hex:0808 rolled:to-hit=11"))
        assert (await sheet(table, "Rifles"))["troopers"] == 18

    async def test_a_building_takes_the_damage_and_collapses(self, table):
        await table.play("/hex set hex:0808 terrain:building cf:25")
        await table.play(fire("Long Tom", "standard", "hex:0808 rolled:to-hit=11"))
        assert (await table.data("/hex show hex:0808"))["cf"] == 5
        await table.play(fire("Long Tom", "standard", "hex:0807 rolled:to-hit=11"))
        assert (await table.data("/hex show hex:0808"))["terrain"] == "rubble"

    async def test_battle_armor_takes_groups_on_random_suits(self, table):
        await table.play(add("Elemental", "Point", "hex:0808"))
        await table.play(fire("Long Tom", "standard", "hex:0808 rolled:to-hit=11 trooper=1,1,1,5"))
        point = await sheet(table, "Point")
        assert (point["troopers"], point["armor"]["5"]) == (4, 5)

    async def test_a_ground_burst_spares_flyers_and_flak_spares_the_ground(self, table):
        await table.play(ATLAS, add("Warrior H-7", "High", "hex:0808 elevation:3"))
        await table.play(add("Warrior H-7", "Low", "hex:0808 elevation:2"))
        aimed_low = await table.text(fire("Thumper", "standard", "target:High rolled:to-hit=11"))
        assert "aimed at the ground" in aimed_low
        assert await armor_lost(table, "High") == {}
        flak = fire("Thumper", "standard", "target:High direct:true gunnery:0 rolled:to-hit=9")
        assert (await table.data(flak))["impacts"][0]["needed"] == 9
        lost = [await armor_lost(table, name) for name in ("High", "Low", "Atlas")]
        assert lost == [{"front": 5}, {}, {"RT": 5}]

    async def test_a_shell_off_the_map_still_reaches_its_edge(self, table):
        await table.play(add("Atlas AS7-D", "Atlas", "hex:0801"))
        shot = fire("Sniper", "standard", "hex:0802 rolled:to-hit=2 direction=1 distance=2")
        assert (await table.data(shot))["impacts"][0]["hex"] is None
        assert await armor_lost(table) == {"RT": 5}


class TestHoming:
    @pytest.mark.parametrize(
        ("gun", "points"), [("Long Tom", 20), ("Sniper", 10), ("Thumper", 5), ("Arrow IV", 20)]
    )
    async def test_one_hit_on_one_location_and_a_splash(self, table, gun, points):
        await table.play(ATLAS, RAVEN, platoon("Under", "0808"), platoon("Beside", "0809"), MARK)
        shot = await table.play(fire(gun, "homing", "target:Atlas rolled:homing=4 location=7"))
        assert totals(shot, "to-hit") == []
        assert await armor_lost(table) == {"CT": points}
        assert [(await sheet(table, n))["troopers"] for n in ("Under", "Beside")] == [18, 28]

    async def test_a_3_only_splashes(self, table):
        await table.play(ATLAS, RAVEN, MARK)
        await table.play(fire("Long Tom", "homing", "target:Atlas rolled:homing=3 location=7"))
        assert await armor_lost(table) == {"CT": 5}

    async def test_it_strikes_the_side_that_tag_saw(self, table):
        await table.play(ATLAS, add("Raven", "Raven", "hex:0811"), MARK)
        await table.play(fire("Sniper", "homing", "target:Atlas rolled:location=7"))
        assert await armor_lost(table) == {"CTR": 10}

    @pytest.mark.parametrize(
        "before",
        [
            [],
            ["/tag unit:Raven target:Atlas rolled:tag=3"],
            [MARK, "/turn end"],
            [f"{MARK} team:blue"],
        ],
    )
    async def test_with_no_friendly_mark_from_this_turn_it_is_lost(self, table, before):
        await table.play(ATLAS, RAVEN, *before)
        shot = await table.play(fire("Long Tom", "homing", "target:Atlas team:red"))
        assert (shot.rolls, shot.public.headline) == ([], "Long Tom homing shell finds no mark")

    async def test_direct_fire_needs_the_mark_first(self, table):
        await table.play(ATLAS, RAVEN)
        assert "/tag" in await table.refusal(fire("Sniper", "homing", "target:Atlas direct:true"))
        await table.play(MARK, fire("Sniper", "homing", "target:Atlas direct:true"))
        assert await armor_lost(table) == {"RT": 10}

    @pytest.mark.parametrize(
        ("size", "aim", "finds"),
        [("", "0816", True), ("", "0817", False), ("32", "1617", True), ("32", "1708", False)],
    )
    async def test_its_reach_is_a_radius_or_a_mapsheet(self, table, size, aim, finds):
        await table.play(ATLAS, RAVEN, MARK, size and f"/map size columns:{size} rows:34")
        shot = await table.data(fire("Sniper", "homing", f"hex:{aim}"))
        assert shot["impacts"][0]["hit"] == finds

    @pytest.mark.parametrize(
        ("guide", "struck"), [("", "Near"), ("/artillery guide Atlas", "Atlas")]
    )
    async def test_it_takes_the_chosen_mark_or_else_the_nearest(self, table, guide, struck):
        await table.play(ATLAS, add("Atlas AS7-D", "Near", "hex:0811"))
        await table.play(fire("Sniper", "homing", "hex:0812 range:2 maps"), guide, "/turn end")
        await table.play("/tag target:Atlas", "/tag target:Near", "/artillery land")
        lost = {name: await armor_lost(table, name) for name in ("Atlas", "Near")}
        assert lost == {"Atlas": {}, "Near": {}} | {struck: {"RT": 10}}

    async def test_a_vtol_in_flight_spares_the_ground(self, table):
        await table.play(
            ATLAS, add("Warrior H-7", "Warrior", "hex:0808 elevation:1"), "/tag Warrior"
        )
        await table.play(fire("Thumper", "homing", "target:Warrior"))
        assert [await armor_lost(table, n) for n in ("Warrior", "Atlas")] == [{"front": 5}, {}]


class TestCbu:
    @pytest.mark.parametrize(
        ("gun", "dice", "groups"),
        [("Long Tom", 8, [5, 3]), ("Sniper", 4, [4]), ("Thumper", 2, [2])],
    )
    async def test_seven_hexes_take_the_same(self, table, gun, dice, groups):
        names = {"In": "0909", "By": "0908", "Out": "0907"}
        await table.play(ATLAS, *(platoon(name, at) for name, at in names.items()))
        shot = await table.play(fire(gun, "cbu", "hex:0909 rolled:to-hit=11"))
        assert [len(roll.faces) for roll in shot.rolls if roll.label == "cbu"] == [dice, dice]
        left = [(await sheet(table, name))["troopers"] for name in names]
        assert left == [28 - 3 * dice, 28 - 3 * dice, 28]
        assert len(totals(shot, "location")) == len(groups)
        assert sum((await armor_lost(table)).values()) == sum(groups)

    async def test_who_counts_as_other_and_who_is_safe(self, table):
        await table.play(
            ATLAS,
            "/hex set hex:0808 terrain:deep-water",
            add("Elemental", "Point", "hex:0807"),
            add("Warrior H-7", "Flying", "hex:0807 elevation:1"),
            add("Warrior H-7", "Landed", "hex:0807"),
        )
        await table.play(fire("Sniper", "cbu", "hex:0807 rolled:to-hit=11 trooper=2"))
        lost = [await armor_lost(table, name) for name in ("Atlas", "Point", "Flying", "Landed")]
        assert lost == [{}, {"2": 4}, {}, {"front": 4}]

    async def test_arrow_iv_has_none(self, table):
        assert "standard, homing, inferno or mines" in await table.refusal(
            fire("Arrow IV", "cbu", "")
        )


class TestApfs:
    @pytest.mark.parametrize(("gun", "chart"), [("Long Tom", 10), ("Sniper", 5), ("Thumper", 2)])
    @pytest.mark.parametrize("roll", range(2, 13))
    async def test_every_row_with_every_gun(self, table, gun, chart, roll):
        damage, times = (0, 0) if roll == 2 else (2, 0) if roll < 6 else (1, 1 + (roll == 12))
        dice = f"to-hit=9 location=7 apfs={roll}"
        shot = await table.play(ATLAS, fire(gun, "apfs", f"target:Atlas rolled:{dice}"))
        atlas = await sheet(table, "Atlas")
        assert (atlas["armor"]["CT"], atlas["structure"]["CT"]) == (47 - damage, 31 - chart * times)
        assert len(totals(shot, "critical")) == times

    async def test_a_miss_does_not_scatter(self, table):
        shot = await table.play(ATLAS, fire("Sniper", "apfs", "target:Atlas rolled:to-hit=8"))
        assert [roll.label for roll in shot.rolls] == ["to-hit"]

    @pytest.mark.parametrize(("roll", "structure", "checks"), [(2, 31, 0), (4, 29, 1), (7, 28, 1)])
    async def test_with_no_armor_left(self, table, roll, structure, checks):
        await table.play(ATLAS, "/unit edit unit:Atlas field:armor CT value:0")
        dice = f"to-hit=9 location=7 apfs={roll}"
        shot = await table.play(fire("Thumper", "apfs", f"target:Atlas rolled:{dice}"))
        assert (await sheet(table, "Atlas"))["structure"]["CT"] == structure
        assert len(totals(shot, "critical")) == checks

    @pytest.mark.parametrize(
        ("location", "roll", "checks", "wounds"),
        [(2, 2, 0, 0), (2, 7, 2, 0), (12, 2, 0, 0), (12, 3, 0, 1)],
    )
    async def test_a_bounce_cancels_what_the_location_adds(
        self, table, location, roll, checks, wounds
    ):
        dice = f"to-hit=9 location={location} apfs={roll}"
        shot = await table.play(ATLAS, fire("Thumper", "apfs", f"target:Atlas rolled:{dice}"))
        assert len(totals(shot, "critical")) == checks
        assert (await sheet(table, "Atlas"))["wounds"] == wounds

    async def test_the_excess_moves_inward_armor_first_and_counts_toward_a_fall(self, table):
        dice = "to-hit=9 location=10 apfs=12"
        shot = await table.play(ATLAS, fire("Long Tom", "apfs", f"target:Atlas rolled:{dice}"))
        assert await armor_lost(table) == {"LA": 34, "LT": 3}
        assert totals(shot, "critical") == []
        assert "owes 1 piloting roll" in said(shot)

    @pytest.mark.parametrize(
        ("design", "gun", "key", "left"),
        [
            ("Demolisher", "Sniper", "structure", 3),
            ("Demolisher", "Long Tom", "destroyed", True),
            ("Warrior H-7", "Thumper", "structure", 1),
            ("Stuka", "Sniper", "si", 5),
        ],
    )
    async def test_other_targets(self, table, design, gun, key, left):
        await table.play(add(design, "Target"))
        await table.play(fire(gun, "apfs", "target:Target rolled:to-hit=9 location=7 apfs=7"))
        found = (await sheet(table, "Target"))[key]
        assert (found["front"] if key == "structure" else found) == left

    @pytest.mark.parametrize(
        ("rest", "reason"),
        [
            ("target:Atlas direct:false", "direct fire only"),
            ("target:Atlas range:18", "17 hexes"),
            ("hex:0808", "name a target"),
            ("target:2 mechs", "one unit"),
            ("target:infantry", "infantry"),
            ("target:battle armor", "battle armor"),
        ],
    )
    async def test_illegal_shots(self, table, rest, reason):
        await table.play(ATLAS)
        assert reason in await table.refusal(fire("Sniper", "apfs", rest))


class TestPaper:
    @pytest.mark.parametrize(
        ("line", "damage", "internal"),
        [
            (
                "apfs side:left rolled:to-hit=9 location=7 apfs=12 critical=5,5",
                {"LT": 1},
                {"LT": 20},
            ),
            ("apfs target:tank rolled:to-hit=9 location=7 apfs=7", {"front": 1}, {"front": 10}),
            ("apfs target:fighter rolled:to-hit=9 location=7 apfs=4", {"nose": 2}, {}),
            ("homing side:rear rolled:location=7", {"CTR": 20}, {}),
            ("cbu rolled:to-hit=11 cbu=30 location=7,7", {"CT": 8, "troopers": 30}, {}),
            (
                "standard target:2 infantry, vtol rolled:to-hit=11",
                {"troopers": 80, "front": 20},
                {},
            ),
            ("standard target:BA rolled:to-hit=11 trooper=1,2,1,5", {"1": 10, "2": 5, "5": 5}, {}),
            ("standard rolled:to-hit=4 distance=1", {"RT": 10}, {}),
            ("standard rolled:to-hit=4 distance=2", {}, {}),
        ],
    )
    async def test_what_to_mark(self, table, line, damage, internal):
        data = await table.data(f"/artillery fire gun:Long Tom ammo:{line}")
        assert (data["damage"], data["internal"]) == (damage, internal)

    @pytest.mark.parametrize(
        ("line", "words"),
        [
            ("inferno target:mech, tank rolled:to-hit=11", "The vehicle burns for 3 turns: 8+ to"),
            ("mines", "Mark a 20-point minefield"),
            ("homing", "TAG has marked the target"),
            ("apfs rolled:to-hit=9 location=3 apfs=7 critical=12", "right arm blown off"),
            (
                "apfs target:tank rolled:to-hit=9 location=3 critical=8 vehicle-critical=1",
                "stunned",
            ),
            ("apfs target:fighter rolled:to-hit=9 location=8 critical=8", "hit. Fire Control"),
        ],
    )
    async def test_what_is_said(self, table, line, words):
        assert words in await table.text(f"/artillery fire gun:Long Tom ammo:{line}")


async def test_direct_fire_at_a_second_target_is_harder(table):
    await table.play(BATTERY, ATLAS, add("Locust LCT-1V", "Locust", "hex:0803"))
    await table.play("/attack attacker:Battery target:Locust weapons:5 rolled:to-hit=2")
    shot = await table.data("/artillery fire gun:Battery ammo:apfs target:Atlas rolled:to-hit=2")
    assert shot["impacts"][0]["needed"] == 4 + 5 + 1


async def test_direct_fire_makes_other_targets_second_ones(table):
    await table.play(BATTERY, ATLAS, add("Locust LCT-1V", "Locust", "hex:0803"))
    await table.play("/artillery fire gun:Battery ammo:apfs target:Atlas rolled:to-hit=2")
    shots = [await table.data(f"/attack Battery target:{t} weapons:5") for t in ("Atlas", "Locust")]
    assert [shot["shots"][0]["needed"] for shot in shots] == [4, 5]

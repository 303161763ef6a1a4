"""What the bot says of each round, and what it refuses."""

import pytest

from tests.support.lines import ATLAS, BATTERY, RAVEN, add, armor_lost, sheet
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


class TestHoming:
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
        ("guide", "struck"), [("", "Near"), ("/artillery guide Atlas", "Atlas")]
    )
    async def test_it_takes_the_chosen_mark_or_else_the_nearest(self, table, guide, struck):
        await table.play(ATLAS, add("Atlas AS7-D", "Near", "hex:0811"))
        await table.play(fire("Sniper", "homing", "hex:0812 range:2 maps"), guide, "/turn end")
        await table.play("/tag target:Atlas", "/tag target:Near", "/artillery land")
        lost = {name: await armor_lost(table, name) for name in ("Atlas", "Near")}
        assert lost == {"Atlas": {}, "Near": {}} | {struck: {"RT": 10}}


class TestCbu:
    async def test_arrow_iv_has_none(self, table):
        assert "standard, homing, inferno or mines" in await table.refusal(
            fire("Arrow IV", "cbu", "")
        )


class TestApfs:
    async def test_the_excess_moves_inward_armor_first_and_counts_toward_a_fall(self, table):
        dice = "to-hit=9 location=10 apfs=12"
        shot = await table.play(ATLAS, fire("Long Tom", "apfs", f"target:Atlas rolled:{dice}"))
        assert await armor_lost(table) == {"LA": 34, "LT": 3}
        assert totals(shot, "critical") == []
        assert "owes 1 piloting roll" in said(shot)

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

"""`/artillery` and `/tag`: their options, buttons, words and secrets."""

import pytest

from tests.support.lines import ATLAS, BATTERY, RAVEN, add, armor_lost, sheet
from tests.support.table import said, totals

HELEPOLIS = add("Helepolis", "Gun", "hex:0801 facing:south")


async def needed(table, line):
    return (await table.data(f"/artillery fire {line}"))["impacts"][0]["needed"]


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("", 11),
        ("gunnery:2", 9),
        ("direct:true", 9),
        ("modifier:-2", 9),
        ("to-hit:5", 5),
        ("to-hit:5 modifier:1 spotter:0", 6),
        ("spotter:0", 9),
    ],
)
async def test_the_options_that_set_the_number(table, line, number):
    assert await needed(table, f"gun:Sniper hex:0808 {line}") == number


async def test_woods_block_direct_fire_unless_the_table_gives_a_number(table):
    await table.play(
        ATLAS, BATTERY, "/hex set 0803 terrain:heavy-woods", "/hex set 0804 terrain:light-woods"
    )
    assert "line of sight" in await table.refusal("/artillery fire Battery ammo:apfs target:Atlas")
    assert await needed(table, "gun:Battery ammo:apfs target:Atlas to-hit:10") == 10


@pytest.mark.parametrize(("gun", "maps"), [("Long Tom", 20), ("Clan Arrow IV", 6)])
async def test_a_range_is_given_in_maps_or_hexes(table, gun, maps):
    await table.play(f"/artillery fire gun:{gun} hex:0808 range:{maps} maps")
    beyond = await table.refusal(f"/artillery fire gun:{gun} hex:0808 range:{17 * maps + 1}")
    assert f"reaches {maps} maps" in beyond


async def test_a_shell_lands_on_its_turn_though_its_gun_is_gone(table):
    await table.play(ATLAS, add("Thumper Artillery", "Battery", "offboard:3 maps north"))
    await table.play("/artillery fire gun:Battery hex:0808", "/unit remove Battery", "/turn end")
    await table.play(RAVEN)
    assert "The next lands on turn 3" in await table.text("/artillery land")
    assert (await table.data("/artillery shells"))["shells"] == [
        {"gun": "Battery", "round": "shell", "hex": "0808", "lands": 3}
    ]
    assert "1 shell due" in await table.text("/turn end")
    await table.play("/turn end rolled:to-hit=11")
    assert await armor_lost(table) == {"RT": 5}
    assert (await table.data("/artillery shells"))["shells"] == []


async def test_landing_with_nothing_in_the_air(table):
    assert "none in the air" in await table.text("/artillery land")


async def test_a_button_lands_the_shells_that_are_due(table):
    await table.play("/artillery fire gun:Sniper hex:0808 range:2 maps", "/turn end")
    assert len((await table.data("press Land shells"))["impacts"]) == 1


@pytest.mark.parametrize(
    ("meanwhile", "number"),
    [
        ("", 9),
        ("/unit edit Raven field:destroyed value:true", 11),
        ("/unit remove Raven", 11),
        ("/artillery fire gun:Battery hex:0840", 11),
    ],
)
async def test_a_spotter_must_watch_to_the_end(table, meanwhile, number):
    await table.play(
        BATTERY, f"{RAVEN} gunnery:0", "/artillery fire Battery hex:0830 spotter:Raven"
    )
    await table.play(meanwhile, "/turn end")
    assert (await table.data("/artillery land"))["impacts"][0]["needed"] == number


async def test_an_enemy_cannot_spot(table):
    await table.play(f"{BATTERY} team:red", f"{RAVEN} team:blue")
    assert "another team" in await table.refusal("/artillery fire Battery hex:0808 spotter:Raven")


async def test_pre_designated_hexes(table):
    await table.play(*(f"/artillery register hex:010{n}" for n in range(1, 6)))
    assert "all 5" in await table.refusal("/artillery register hex:0106")
    assert await needed(table, "gun:Sniper hex:0105") is None
    assert await needed(table, "gun:Sniper hex:0105 direct:true") == 9
    await table.play("as bob")
    assert await needed(table, "gun:Sniper hex:0105") == 11
    await table.play("as ada", "/artillery register hex:0105 remove:true")
    assert await needed(table, "gun:Sniper hex:0105") == 11


async def test_several_guns_in_one_command(table):
    await table.play(ATLAS, BATTERY)
    dice = "rolled:to-hit=11,11,11,4"
    shot = await table.play(f"/artillery fire gun:2x sniper, bat, long-tom hex:0808 {dice}")
    assert shot.public.headline == "4 shells land, 3 on target: Atlas takes 25 damage"


async def test_a_roster_name_wins_over_a_kind_of_gun(table):
    await table.play(add("Thumper Artillery", "Sniper"), "/artillery fire gun:Sniper")
    assert (await sheet(table, "Sniper"))["ammo"]["Thumper"] == 39


async def test_fire_again_rolls_new_dice_and_cannot_be_pressed_twice(table):
    first = await table.play("/artillery fire gun:Sniper hex:0808 rolled:to-hit=11")
    assert totals(await table.play("press Fire again"), "to-hit") == [6]
    session = table.session
    assert not (await session.runner.tap(session.caller, "late", first.buttons[0].id)).ok


async def test_a_mech_pays_heat_and_a_second_shot_only_warns(table):
    await table.play(HELEPOLIS, "/unit edit Gun heat:10", "/artillery fire gun:Gun hex:0815")
    assert "already fired" in await table.text("/artillery fire gun:Gun hex:0815")
    assert "weapons +20" in await table.text("/turn end")


async def test_loaded_bins_fire_only_what_they_hold(table):
    await table.play(add("Mobile Long Tom", "Tom"), "/unit load unit:Tom ammo:3 standard, cbu")
    assert "fire standard or cbu" in await table.refusal("/artillery fire gun:Tom ammo:mines")
    await table.play("/artillery fire gun:5x Tom ammo:cbu")
    assert "no cbu rounds left" in await table.refusal("/artillery fire gun:Tom ammo:cbu")
    await table.play("/unit load unit:Tom ammo:any", "/artillery fire gun:12x Tom ammo:mines")
    assert "out of Long Tom ammunition" in await table.refusal("/artillery fire gun:4x Tom")
    assert (await sheet(table, "Tom"))["ammo"]["Long Tom"] == 3
    assert "4 in all" in await table.refusal("/unit load unit:Tom ammo:cbu, apfs")


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("destroyed", "true", "is destroyed"),
        ("stunned", "1", "stunned crew"),
        ("jammed", "true", "jammed until turn 3"),
        ("weapon 1", "true", "Thumper of Battery is destroyed"),
    ],
)
async def test_a_gun_that_cannot_fire(table, field, value, reason):
    await table.play(BATTERY, f"/unit edit Battery field:{field} value:{value}")
    assert reason in await table.refusal("/artillery fire gun:Battery hex:0808")


async def test_a_secret_shell_shows_only_that_a_gun_fired(table):
    shot = await table.play("/artillery fire Sniper ammo:cbu hex:1213 range:2 maps secret:true")
    assert shot.public.text == "**Sniper fires**"
    assert [button.label for button in shot.public.buttons] == ["Undo"]
    assert "Sniper CBU at 1213" in shot.private.text
    await table.play("as bob")
    for line in ("/artillery shells", "/turn show", "/turn end"):
        assert "1213" not in (await table.play(line)).model_dump_json()
    assert "no button" in await table.refusal("press Fire again")
    assert "misses 1213" in await table.text("/artillery land")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("gun:Thumper ammo:apfs target:Altas", "did you mean Atlas?"),
        ("gun:Thumpr", "did you mean Thumper?"),
        ("gun:Thumper ammo:cub", "standard, homing, cbu"),
        ("gun:Thumper hex:88", "not a hex"),
        ("gun:Thumper hex:0909 target:Atlas", "Atlas is in 0808"),
        ("gun:Thumper rolled:to-hit=13", "to-hit cannot be 13"),
        ("gun:Thumper rolled:luck=7", "luck"),
        ("gun:Thumper target:Atlas rolled:to-hit=11 location=1", "2D6"),
        ("gun:atl hex:0101", "carries no artillery"),
        ("gun:13x Thumper", "1 to 12"),
        ("gun:0x Thumper", "1 to 12"),
        ("gun:Thumper target:21 infantry", "20 at most"),
        ("gun:Thumper range:far", "not a range"),
        ("hex:0808", "needs gun"),
    ],
)
async def test_mistakes_change_nothing(table, line, reason):
    await table.play(ATLAS)
    assert reason in await table.refusal(f"/artillery fire {line}")
    assert await armor_lost(table) == {}


class TestTag:
    @pytest.mark.parametrize(("hexes", "number"), [(5, 4), (10, 8)])
    async def test_a_range_for_a_paper_target(self, table, hexes, number):
        await table.play(RAVEN)
        assert (await table.data(f"/tag target:mech unit:Raven range:{hexes}"))["needed"] == number

    async def test_a_prone_neighbor_is_easy(self, table):
        await table.play(ATLAS, RAVEN, "/unit edit Atlas hex:0806 field:prone value:true")
        assert said(await table.play("/tag Atlas unit:Raven")).startswith(
            "Raven marks Atlas\nTAG 2+"
        )

    @pytest.mark.parametrize(
        ("line", "reason"),
        [
            ("target:Atlas unit:Raven range:16", "out of range"),
            ("target:Raven unit:Atlas", "carries no TAG"),
            ("target:Raven unit:Raven", "itself"),
            ("target:infantry", "cannot mark infantry"),
            ("target:Stuka", "in flight"),
        ],
    )
    async def test_refusals(self, table, line, reason):
        await table.play(ATLAS, RAVEN, add("Stuka", "Stuka", "elevation:5"))
        assert reason in await table.refusal(f"/tag {line}")

"""Orders given by tapping, and the panels of the largest battle."""

import pytest

from rules.battletech.state.roster import MAX_UNITS
from rules.names import MAX_NAME_LENGTH
from tests.support.battle import EDITIONS
from tests.support.lines import add, armor_lost
from tests.support.table import said, totals
from tests.support.teams import START_IN_SEQUENCE, TEAMS
from tests.support.thumb import check_limits
from tests.support.unit_files import mtf

pytestmark = pytest.mark.usefixtures("undrawn")


def menu(response, label):
    (found,) = (each for each in response.menus if each.label == label)
    return found


def labels(response, label):
    return [choice.label for choice in menu(response, label).choices]


def ticked(response):
    return [choice.label for choice in menu(response, "Weapons").choices if choice.chosen]


async def battle(table, *red, edition=EDITIONS[0]):
    """Red's units face an Atlas in 0805, and red is at the keyboard."""
    await table.play(f"/game set edition value:{edition}", "/map size columns:16 rows:17", *TEAMS)
    await table.play(*red, "as bob", add("Atlas AS7-D", "Atlas", "hex:0805 facing:south"))
    await table.play(*START_IN_SEQUENCE)


async def pass_until(table, phase):
    while (now := await table.data("/turn show"))["phase"] != phase:
        await table.play(f"as {'ada' if 'red' in now['waiting'] else 'bob'}", "/turn ready")
    await table.play("as ada")


async def close_the_phase(table):
    await table.play("as bob", "/turn ready", "as ada", "/play")
    return await table.play("press Ready")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("round_", ["Homing shell", "CBU", "Inferno", "Mine shell"])
async def test_an_indirect_round(table, edition, round_):
    await battle(table, add("Mobile Long Tom", "Tom", "offboard:4 maps south"), edition=edition)
    shown = await table.play("/play", f"choose Round: {round_}", "choose Aim: 0805: Atlas")
    await table.play("press Fire")
    (shell,) = (await table.data("/artillery shells"))["shells"]
    assert (shell["round"].lower(), shell["hex"]) == (round_.lower(), "0805")
    assert f"lands on turn {shell['lands']}" in said(shown)


@pytest.mark.parametrize("edition", EDITIONS)
async def test_apfs_is_declared_with_the_weapons(table, edition):
    await battle(table, add("Thumper Artillery", "Gun", "hex:0815"), edition=edition)
    await pass_until(table, "weapon attack")
    await table.play("/play", "press Guns", "choose Round: APFS", "press Declare")
    assert "apfs" in (await table.text("/turn show")).lower()
    assert totals(await close_the_phase(table), "to-hit")


@pytest.mark.parametrize("edition", EDITIONS)
async def test_a_tag_guides_a_homing_shell(table, edition):
    gun = add("Mobile Long Tom", "Tom", "offboard:1 maps south")
    await battle(table, gun, add("Raven", "Raven", "hex:0809"), edition=edition)
    shown = await table.data("/play")
    await table.play("choose Round: Homing shell", "press Fire")
    while not await armor_lost(table):
        await pass_until(table, "weapon attack")
        await table.play("/play", "press TAG", "choose Mark: Raven marks Atlas")
        await close_the_phase(table)
        assert (await table.data("/turn show"))["turn"] <= 3, shown


async def test_any_other_hex_takes_two_steps(table):
    await battle(table, add("Locust", "Locust", "hex:0812"))
    await table.play("as bob", "/turn ready", "as ada")
    first_part = labels(await table.play("/play"), "Any other hex")[0]
    goal = labels(await table.play(f"choose Any other hex: {first_part}"), "Any other hex")[1]
    await table.play(f"choose Any other hex: {goal}", "press Go")
    assert (await table.data("/unit show Locust"))["hex"] == goal


async def test_the_heat_follows_the_weapons_that_are_ticked(table):
    await battle(table, add("Awesome", "Awesome", "hex:0812"))
    await pass_until(table, "weapon attack")
    shown = await table.play("/play", "choose Unit: Awesome")
    assert (len(ticked(shown)), "Heat 2 " in said(shown)) == (3, True)
    shown = await table.play("choose Weapons: PPC (RA)")
    assert (ticked(shown), "Heat 0 " in said(shown)) == (["PPC (RA)"], True)
    await table.play("press Declare")
    assert len(totals(await close_the_phase(table), "to-hit")) == 1


async def test_the_twist_is_worked_out(table):
    await battle(table, add("Hunchback", "Hunchback", "hex:0809 facing:southeast"))
    await pass_until(table, "weapon attack")
    assert "twisting left" in await table.text("/play", "choose Unit: Hunchback")


async def test_one_tap_declares_for_the_lance(table):
    await battle(table, *(add("Locust", f"L{n}", f"hex:0{n}08") for n in (6, 7, 8, 9)))
    await pass_until(table, "weapon attack")
    await table.play("/play", "press Declare all")
    assert said(await table.play("/turn show")).count("Declared by") == 4
    assert "No unit has a shot" in await table.refusal("/attack best:true")


async def test_a_half_made_order_is_not_history(table):
    await battle(table, add("Locust", "Locust", "hex:0812"))
    await table.play("as bob", "/turn ready", "as ada")
    before = await table.data("/history")
    await table.play(f"choose Where to: {labels(await table.play('/play'), 'Where to')[0]}")
    assert await table.data("/history") == before


async def test_the_largest_battle_fits_discord(table, tmp_path):
    """One unit is all weapons, and the rest fill the table with the longest names."""
    lasers = {"HD": 1, "CT": 2, "LT": 12, "RT": 12, "LA": 8, "RA": 8, "LL": 2, "RL": 2}
    slots = {location: ["Medium Laser"] * count for location, count in lasers.items()}
    (tmp_path / "lasers.mtf").write_bytes(mtf(mass=100, slots=slots))
    await table.play("/map size columns:32 rows:34", *TEAMS)
    await table.play(f"/unit import file:{tmp_path / 'lasers.mtf'}", "/unit edit Bulwark hex:1618")
    for number in range(1, MAX_UNITS):
        player, rows = ("ada", 19) if number % 2 else ("bob", 13)
        name = f"{number:03}".rjust(MAX_NAME_LENGTH, "_")
        where = f"hex:{number // 2 % 25 + 1:02}{rows + number // 50:02} facing:north"
        await table.play(f"as {player}", add("Helepolis", name, where))
    await table.play("/game set sequence value:by-side", *START_IN_SEQUENCE)
    screens = [await table.play("/play"), await table.play("choose Unit: More…")]
    await pass_until(table, "movement")
    await table.play(
        f"as {'ada' if 'red' in (await table.data('/turn show'))['waiting'] else 'bob'}"
    )
    screens.append(await table.play("/play"))
    await pass_until(table, "weapon attack")
    screens += [await table.play(line) for line in ("/play", "choose Unit: Bulwark BW-1")]
    screens += [await table.play(line) for line in ("press Back", "press Declare all")]
    for screen in screens:
        check_limits(screen.private)


async def test_ejecting_takes_a_second_tap(table):
    await battle(table, add("Locust LCT-1V", "Locust", "hex:0812"))
    await pass_until(table, "movement")
    if "red" not in (await table.data("/turn show"))["waiting"]:
        await table.play("as bob", "/turn ready", "as ada")
    await table.play("/play", "choose Something else: Eject")
    assert not (await table.data("/unit show unit:Locust"))["destroyed"]
    await table.play("press Eject")
    assert (await table.data("/unit show unit:Locust"))["destroyed"]

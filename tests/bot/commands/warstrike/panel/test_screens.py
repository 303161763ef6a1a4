"""Orders that take more than the usual taps, and the panels of the largest battle."""

import pytest

from rules.names import MAX_NAME_LENGTH
from rules.warstrike.state.roster import MAX_SQUADS
from tests.support.table import said
from tests.support.thumb import check_limits

pytestmark = pytest.mark.usefixtures("undrawn")

LINE = "/squad add Line team:Red weapons:8 Laser rifle, 2 Plasma rifle, Frag grenade"
FOE = "/squad add Foe team:Blue models:40 weapons:38 Laser rifle, 2 Plasma rifle"
PLACED = (f"{LINE} at:20,10", f"{FOE} at:20,16", "/play", "choose Squad: 1 · Line")


def labels(response, menu):
    (found,) = (each for each in response.menus if each.label == menu)
    return [choice.label for choice in found.choices]


async def pick(table, response, menu, ending=""):
    """The first choice whose label ends so."""
    (found,) = (each for each in response.menus if each.label == menu)
    place = next(n for n, choice in enumerate(found.choices) if choice.label.endswith(ending))
    session = table.session
    answer = await session.runner.tap(session.caller, found.id, found.id, [place])
    assert answer.ok, said(answer)
    check_limits(answer.private)
    return answer


async def test_a_way_round_by_directions_and_distances_to_an_upper_floor(table):
    await table.play("/tabletop add kind:ruins at:25,8 size:4", *PLACED, "press Move elsewhere")
    await table.play("choose Direction: ↓ South", 'choose Distance: 2"')
    await table.play("choose Then on: → East", 'choose Distance: 4"', 'choose Floor: 3" up')
    moved = await table.data("press Go")
    assert (moved["at"], moved["elevation"], moved["cost"]) == ([24, 8], 3, 10)


async def test_a_typed_point_is_checked_before_it_is_offered(table):
    await table.play(*PLACED, "press Move elsewhere")
    assert 'costs 30", and Line has 12"' in await table.refusal("fill Type a point: to:50,10")
    await table.play("press Move elsewhere", "fill Type a point: to:22.25,10")
    assert (await table.data("press Go"))["at"] == [22.25, 10]


async def test_some_throw_grenades_and_the_rest_fire_and_then_move(table):
    screen = await table.play(*PLACED, "press Split fire", "choose Action: Advance")
    screen = await pick(table, screen, "Hold a volley", "2 Frag grenade")
    screen = await pick(table, screen, "Fire", "Advance, Rapid Fire")
    fired = {group["weapon"]: group["shots"] for group in screen.data["groups"]}
    assert fired == {"Frag grenade": 4, "Laser rifle": 12, "Plasma rifle": 2}
    assert "Away" in labels(screen, "Move")


async def test_with_no_tabletop_the_range_is_chosen(table):
    screen = await table.play(LINE, FOE, "/play", "choose Squad: Line")
    assert labels(screen, "Range")[-2:] == ['Up to 12"', 'Up to 24"']
    screen = await pick(
        table, await pick(table, screen, "Range", '24"'), "Fire", "Fire, Overloaded"
    )
    assert [(g["shots"], g["long"]) for g in screen.data["groups"]] == [(16, True), (2, True)]


async def test_a_range_that_no_weapon_has(table):
    await table.play(LINE, FOE, "/play", "choose Squad: Line")
    assert "No model is free to fire" in await table.text("fill Type the range: range:30")


async def test_choosing_casualties(table):
    await table.play(LINE, FOE, "/shoot Foe target:Line range:5 models:8 rapid-fire:true", "/play")
    await table.play("press Casualties")
    chosen = await table.data("choose Lose instead: Plasma rifle")
    assert chosen["weapons"]["Plasma rifle"] == 1


async def test_a_friendly_table_fights_an_assault_on_one_screen(table):
    await table.play(*PLACED, "choose Other actions: Assault Foe")
    screen = await table.play("press Close combat")
    assert [menu.label for menu in screen.private.menus] == ["Defensive fire", "Fight"]
    assert "Line withdraws" in await table.text("press Withdraw")


def longest(start, number):
    """Alike but for their ends, and full of what has to be escaped."""
    return f"{start}{number:03}".rjust(MAX_NAME_LENGTH, "*")


async def test_the_most_squads_with_the_longest_names(table):
    guns = [longest("Gun", n) for n in range(3)]
    for gun, kind in zip(guns, ("Rifle", "Pistol", "Pistol"), strict=True):
        await table.play(f"/weapon add {gun} profile:{kind} Slug 24 RoF4 AP3 FP3 Rapid Fire")
    for n in range(MAX_SQUADS):
        at, team = f"{20 + n // 2 % 10},{20 + n // 20 * 2 + n % 2}", longest("Team", n % 2)
        arms = ", ".join(guns)
        await table.play(f"/squad add {longest('Squad', n)} team:{team} weapons:{arms} at:{at}")
    screen = await table.play("/play")
    check_limits(screen.private)
    offered = labels(screen, "Squad")
    while "More…" in labels(screen, "Squad"):
        screen = await pick(table, screen, "Squad", "More…")
        offered += labels(screen, "Squad")
    assert sum("Squad" in label for label in offered) == MAX_SQUADS

    screen = await pick(table, await pick(table, screen, "Squad"), "Target", "More…")
    await pick(table, await pick(table, screen, "Target"), "Move")

    screen = await pick(table, await table.play("/tabletop clear", "/play"), "Squad")
    await pick(table, screen, "Range")
    await pick(table, await table.play("press Split fire"), "Hold a volley")
    await pick(table, await table.play("press Drop what is held"), "Other actions")
    check_limits((await table.play("press Close combat")).private)

"""Under Total Warfare, a team knows of the mines that it saw land. Ada is red, and Bob blue."""

import pytest

from tests.support.lines import add
from tests.support.loaded_dice import LoadedDice
from tests.support.table import said, totals
from tests.support.teams import REFEREE, TEAMS

FOREST = "/hex set 1001-1130 terrain:heavy-woods"  # it hides the east from the west
GUN = add("Marksman Artillery", "Gun", "hex:0816")
MINES = "/artillery fire Sniper ammo:mines to-hit:2 hex:"


@pytest.fixture
def draw():
    return LoadedDice()


@pytest.fixture(autouse=True)
async def a_scout_west_of_a_forest(table):
    await table.play("/game set edition value:total-warfare", FOREST, *TEAMS, "as bob")
    await table.play(add("Locust", "Scout", "hex:0808"), "as ada")


async def known(table, *players):
    """The fields that each knows of. Ada acts again afterward."""
    fields = [(await table.play(f"as {p}", "/mines list")).data["minefields"] for p in players]
    await table.play("as ada")
    return fields


async def test_a_landing_in_plain_sight_is_public(table):
    await table.play(
        "/artillery fire Sniper ammo:mines hex:0805 range:2 maps", "as bob", "/turn end"
    )
    landing = await table.play("/artillery land rolled:to-hit=10 direction=1")
    assert "misses 0805 and lands in 0804" in landing.public.text
    assert [roll.total for roll in landing.rolls] == [10, 1]
    assert await known(table, "bob", "eve") == [{"0804": 10}] * 2


async def test_one_behind_woods_is_its_owners_secret_until_it_goes_off(table):
    await table.play(f"{MINES}1408 range:2 maps", "as bob", "/turn end")
    landing = await table.play("/artillery land")
    assert ("unseen" in said(landing), landing.rolls, landing.data["impacts"]) == (True, [], [])
    shown = await table.play("/map show whole:true")
    assert "1408" not in shown.private.files[0].description + await table.text("/history")
    assert await known(table, "ada", "bob") == [{"1408": 10}, {}]
    await table.play("as bob", "/unit edit Scout hex:1409")
    await table.play("/unit move Scout path:F rolled:mine=9 mine-wear=2")
    assert await known(table, "bob") == [{"1408": 10}]


@pytest.mark.parametrize(("roll", "fields"), [((3, 3), {"1408": 10}), ((3, 2), {})])
async def test_a_team_that_sees_the_firer_has_a_roll(table, draw, roll, fields):
    await table.play(GUN, "/hex set 0812 terrain:light-woods", "as bob", "/unit move Scout path:F")
    await table.play(add("Locust", "Runner", "hex:0805"), "/unit move Runner path:F mode:run")
    draw.extend((3, 3, *roll))
    shot = await table.play("as ada", "/artillery fire Gun ammo:mines hex:1408 to-hit:2")
    assert "Scout follows the shot from Gun on 6+ (base 4, walked +1, woods" in said(shot)
    assert totals(shot, "mine-sighting") == [sum(roll)]
    assert await known(table, "bob") == [fields]


class TestAHiddenWitness:
    @pytest.fixture
    async def lurker(self, table):
        await table.play("as bob", add("Locust", "Lurker", "hex:1405 hidden:true"), "as ada")

    async def test_the_firer_cannot_tell_that_it_was_seen(self, table):
        async def all_that_red_learns(hex_):
            shot, fields = await table.play(f"{MINES}{hex_}"), await table.text("/mines list")
            await table.play(f"/mines remove {hex_}")
            return said(shot), shot.data, shot.rolls, fields

        unseen = await all_that_red_learns("1408")
        await table.play("as bob", add("Locust", "Lurker", "hex:1405 hidden:true"), "as ada")
        assert await all_that_red_learns("1408") == unseen
        assert await known(table, "bob") == [{}]

    @pytest.mark.usefixtures("lurker")
    async def test_it_learns_of_the_shells_alone_and_nothing_counts_twice(self, table):
        await table.play("/mines lay 1408 strength:5 secret:true", f"{MINES}1408", f"{MINES}1408")
        await table.play(*REFEREE, "as ada", "/game approve", "as bob", "/game approve")
        fields = await known(table, "ada", "bob", "ref", "eve")
        assert fields == [{"1408": 25}, {"1408": 20}, {"1408": 25}, {}]
        await table.play("as bob", "/unit edit Scout hex:1409")
        move = await table.play("/unit move Scout path:F rolled:mine=6")
        assert ("go off on 8+" in move.private.text, "Mines" in move.public.text) == (True, False)
        await table.play("/game end", "as ada", "/game approve")
        assert await known(table, "eve") == [{"1408": 25}]


async def test_on_a_paper_map_all_are_told(table):
    shot = await table.play("/artillery fire Sniper ammo:mines to-hit:2")
    assert "Mark a 10-point minefield" in shot.public.text


async def test_its_owner_can_reveal_it(table):
    await table.play(f"{MINES}1408", "as bob")
    assert "know of no minefield" in await table.refusal("/mines reveal 1408")
    await table.play("as ada", "/mines reveal 1408")
    assert "already" in await table.refusal("/mines reveal 1408")
    await table.play(f"{MINES}1408")
    assert await known(table, "ada", "bob") == [{"1408": 20}, {"1408": 10}]


@pytest.mark.parametrize(
    ("player", "roll", "left"), [("bob", 9, {"1408": 10}), ("bob", 10, {}), ("ada", 5, {})]
)
async def test_a_shell_clears_a_secret_field_in_secret(table, player, roll, left):
    await table.play(f"{MINES}1408", f"as {player}")
    shot = await table.session.enter(
        f"/artillery fire Sniper hex:1408 to-hit:2 rolled:mine-clear={roll}"
    )
    assert "minefield" not in shot.public.text
    assert totals(shot, "mine-clear") == ([roll] if player == "ada" else [])
    assert await known(table, "ada") == [left]


@pytest.mark.parametrize(("hex_", "public"), [("0906", True), ("1420", False)])
async def test_thunder_is_seen_as_a_shell_is(table, hex_, public):
    await table.play(add("Archer", "Archer", "hex:1428"))
    salvo = f"attacker:Archer weapons:LRM 20 ammo:thunder hex:{hex_} range:7 to-hit:2"
    assert (hex_ in (await table.play(f"/attack {salvo}")).public.text) is public
    export = await table.play("as bob", "/game export")
    assert (hex_.encode() in export.private.files[0].content) is public
    assert await known(table, "ada", "bob") == [{hex_: 20}, {hex_: 20} if public else {}]


async def test_sighting_and_smoke_rolls_can_be_entered(table):
    await table.play(GUN, "/map wind north", "/hex set 0505 smoke:light")
    await table.play("/artillery fire Gun ammo:mines hex:1408 to-hit:2 rolled:mine-sighting=3")
    assert await known(table, "bob") == [{}]
    assert "1 cloud gone" in await table.text("/turn end rolled:smoke=11")

"""What a team may take back in a started game, and when its word lapses."""

import pytest

from tests.support.lances import RED_WINS, awaited, lances
from tests.support.lines import add, sheet

pytestmark = pytest.mark.usefixtures("undrawn")

FREE, BY_SIDE = ("sequence", "free"), ("sequence", "by-side")
TO_THE_WEAPONS = (*RED_WINS, "/turn ready", "as ada", "/turn ready")
FIRE = "/attack attacker:R1 target:B1 weapons:AC/20"


async def is_asked_for(table, line="/undo"):
    return bool((await table.data(line)).get("pending"))


class TestUndo:
    async def test_each_units_move_is_taken_back_once(self, table):
        await table.play(*lances(BY_SIDE), *RED_WINS)
        asked = []
        for unit in ("B1", "B2", "B1"):
            await table.play(f"/unit move {unit} path:F")
            asked.append(await is_asked_for(table))
        assert asked == [False, False, True]

    async def test_not_after_an_answer_that_was_itself_taken_back(self, table):
        await table.play(*lances(), *RED_WINS, "/unit move B1 path:F")
        await table.play("as ada", "/unit move R1 path:F", "/undo", "as bob")
        assert await is_asked_for(table)

    async def test_nor_after_a_queued_answer(self, table):
        await table.play(*lances(), *RED_WINS, "as ada", "/unit move R1 path:F queue:true")
        await table.play("as bob", "/unit move B1 path:F")
        assert await is_asked_for(table)

    async def test_nor_once_the_other_side_is_ready_in_the_next_phase(self, table):
        await table.play(*lances(BY_SIDE), *RED_WINS, "/turn ready", "as ada", "/unit move R1")
        await table.play("/unit move R2 path:F", "as bob", "/turn ready", "as ada")
        assert await is_asked_for(table)

    async def test_nor_after_a_roll(self, table):
        await table.play(*lances(BY_SIDE), "as ref", "/hex set 0805 terrain:rubble", *RED_WINS)
        assert (await table.play("/unit move B1 path:F")).rolls
        assert await is_asked_for(table)

    @pytest.mark.parametrize(
        ("team", "mover", "way"), [("red", "B1", "F2"), ("blue", "Lurker", "F")]
    )
    async def test_nor_after_a_unit_was_revealed(self, table, team, mover, way):
        lurker = add("Locust", "Lurker", f"hex:0806 team:{team} hidden:true")
        await table.play(*lances(BY_SIDE), "as ref", lurker, *RED_WINS)
        await table.play(f"/unit move {mover} path:{way}")
        assert await is_asked_for(table)

    @pytest.mark.parametrize("line", [FIRE, "/unit move R1 path:F queue:true"])
    async def test_a_secret_order_is_taken_back_at_will_and_in_silence(self, table, line):
        await table.play(*lances(), *TO_THE_WEAPONS, "as bob", "/turn ready", "as ada")
        for taking_back in ("/undo", "press Withdraw", "/unit cancel R1"):
            assert (await table.play(line, taking_back)).public is None
            assert "R1:" not in (shown := await table.text("/turn show"))
            assert "Queued" not in shown
        assert await awaited(table) == (1, "weapon attack", "red")

    async def test_an_approved_correction_is_not_taken_back_alone(self, table):
        await table.play(*lances(), "/unit edit R1 heat:9", "as bob", "press Approve", "as ada")
        assert await is_asked_for(table)


class TestReadiness:
    @pytest.mark.parametrize(
        "change",
        [
            ["/unit edit R1 hex:0811", "as bob", "press Approve"],
            ["as ref", "/hex set 0808 terrain:heavy-woods"],
            ["/unit reveal Lurker"],
            ["/mines lay 0101 strength:5 secret:true", "as ref", "press Approve"],
        ],
    )
    async def test_it_lapses_when_the_board_changes(self, table, change):
        lurker = add("Locust", "Lurker", "hex:0101 team:red hidden:true")
        await table.play(*lances(), "as ref", lurker, *TO_THE_WEAPONS, "as bob", "/turn ready")
        assert (await table.play("as ada", *change)).public.pings[:1] in (["bob"], ["ada"])
        assert await awaited(table) == (1, "weapon attack", "blue", "red")

    async def test_it_lapses_with_an_undo(self, table):
        await table.play(*lances(FREE), "/unit move R1 path:F", "as bob", "/turn ready", "as ada")
        await table.play("/undo", "as bob", "press Approve", "as ada", "/turn ready")
        assert (await awaited(table))[::2] == (1, "blue")

    async def test_the_other_sides_shell_does_not_make_it_lapse_in_the_targeting_phase(self, table):
        await table.play(*lances(guns=True), "as bob", "/turn ready", "as ada")
        await table.play("/artillery fire RGun hex:0808")
        assert (await awaited(table))[1] == "movement"

    async def test_standing_still_does_not_lapse(self, table):
        await table.play(*lances(), *RED_WINS, "as ada", "/turn ready", "as ref")
        await table.play("/hex set 0101 terrain:rough", "as bob", "/unit move B1 path:F", "as ada")
        await table.refusal("/unit move R1 path:F")


class TestInitiative:
    async def test_a_player_cannot_roll_it_again_alone_and_nobody_after_a_move(self, table):
        await table.play(*lances(), *RED_WINS)
        assert await is_asked_for(table, "/initiative")
        await table.play("/unit move B1 path:F", "as ref")
        assert "stands" in await table.refusal("/initiative")

    async def test_in_a_free_order_it_is_not_closed_on_the_other_side(self, table):
        await table.play(*lances(FREE), "/initiative team:red")
        assert await is_asked_for(table, "press Close")

    async def test_nor_rolled_against_a_team_that_does_not_exist(self, table):
        await table.play(*lances(FREE))
        assert await is_asked_for(table, "/initiative teams:red, nobody")


class TestConceding:
    async def test_it_ends_a_game_of_two_with_nobodys_approval(self, table):
        await table.play(*lances(), "/game concede")
        assert "bob" in (await table.play("press Confirm")).public.pings
        assert not (await table.data("/game show"))["started"]

    async def test_two_others_play_on_without_the_team(self, table):
        third = ("as cy", "/game join green", add("Locust", "G1", "hex:0101"), "as bob")
        *set_up, _, _, _, _ = lances()
        await table.play(*set_up, *third, "/game start", "as ada", "/game start", "as cy")
        await table.play("/game start", "/game concede", "press Confirm")
        assert "conceded" in await table.refusal("/unit move G1 path:F")
        await table.play("as ada", "/turn ready", "as bob", "/turn ready")
        assert await awaited(table) == (1, "weapon attack", "blue", "red")
        assert (await sheet(table, "G1"))["hex"] == "0101"


async def test_an_undo_request_names_all_that_the_command_set_off(table):
    await table.play(*lances(), *TO_THE_WEAPONS, FIRE, "/turn ready", "as bob")
    await table.play("/turn orders order:fire value:hold")
    assert "Turn 1 ends" in (await table.play("/undo")).public.headline


async def test_a_passenger_and_a_mech_that_cannot_rise_can_pass_their_places(table):
    added = (
        add("Pegasus", "Car", "hex:0101 team:blue"),
        add("Elemental", "Suits", "carrier:Car team:blue"),
    )
    set_up, start = lances(BY_SIDE)[:-4], lances()[-4:]
    down = ("/unit edit B1 heat:16 field:prone value:true", "as ref", *added)
    await table.play(
        *set_up, *down, *start, *RED_WINS, "/unit move Suits carrier:Car", "/unit move B1"
    )
    assert (await table.data("/turn show"))["may_act"] == ["B2", "Car"]
    assert ((await sheet(table, "Suits"))["carrier"], (await sheet(table, "B1"))["prone"]) == (
        "Car",
        True,
    )

"""Whose move it is: how often play passes, and who is told."""

from itertools import pairwise

import pytest

from tests.support.lances import BLUE_WINS, PLAYERS, RED_WINS, awaited, lances
from tests.support.lines import add
from tests.support.table import said
from tests.support.teams import START_IN_SEQUENCE, TEAMS

pytestmark = pytest.mark.usefixtures("undrawn")

BY_SIDE = ("sequence", "by-side")


async def play_a_turn(table, team):
    """A player goes on for as long as they are awaited. Returns who gave each order."""
    players, phases = [team], set()
    while (now := await awaited(table))[0] == 1:
        team = team if team in now[2:] else now[2]
        await table.play(f"as {PLAYERS[team]}")
        players.append(team)
        phases.add(now[1])
        for unit in (await table.data("/turn show"))["may_act"]:
            enemy = {"R": "B", "B": "R"}[unit[0]] + unit[1]
            await table.play(
                {
                    "targeting": f"/artillery fire {unit} hex:0101",
                    "movement": f"/unit move {unit} path:F",
                    "weapon attack": f"/attack attacker:{unit} target:{enemy} weapons:SRM 6",
                    "physical attack": f"/melee attacker:{unit} target:{enemy} kind:punch",
                }[now[1]]
            )
        if "attack" in now[1]:
            await table.play("/turn ready")
    return sum(one != other for one, other in pairwise(players)), len(phases)


@pytest.mark.parametrize("at_the_keyboard", PLAYERS)
@pytest.mark.parametrize("initiative", [RED_WINS, BLUE_WINS])
@pytest.mark.parametrize(
    ("table_of", "most", "phases"), [({"rows": (9, 6), "guns": True}, 5, 4), ({}, 3, 2)]
)
async def test_by_side_a_turn_takes_few_hand_offs(
    table, at_the_keyboard, initiative, table_of, most, phases
):
    await table.play(*lances(BY_SIDE, **table_of), *initiative)
    hand_offs, played = await play_a_turn(table, at_the_keyboard)
    assert (hand_offs in (most - 1, most), played) == (True, phases)


async def test_a_reply_that_passes_play_on_says_to_whom_and_pings_them(table):
    await table.play(*lances(), *RED_WINS)
    moved = (await table.play("/unit move B1 path:F")).public
    assert (moved.footer, moved.pings) == ("**Next:** team red to move a unit.", ["ada"])


async def test_nobody_is_pinged_for_a_move_that_stays_with_its_team(table):
    await table.play(*lances(BY_SIDE), *RED_WINS)
    assert (await table.play("/unit move B1 path:F")).public.pings == []
    assert (await table.play("/unit move B2 path:F")).public.pings == ["ada"]


async def test_a_player_can_opt_out(table):
    await table.play(*lances(), "/turn ping on:false", *RED_WINS)
    assert (await table.play("/unit move B1 path:F")).public.pings == []
    assert (await table.play("/unit repair B1")).public.pings == []


async def test_a_request_a_group_roll_and_a_defenders_choice_ping_too(table):
    await table.play(*TEAMS, "/squad add Line", "as bob")
    await table.play("/squad add Foe weapons:9 Laser rifle, 1 Plasma rifle")
    await table.play("/game set entered-dice value:on", *START_IN_SEQUENCE)
    for line in (
        "/squad edit Line markers:0",
        "/group roll dice:2d6 who:ada, bob",
        "/shoot squad:Line target:Foe range:5 models:1 rolled:hit=6,1 save=1 kill=1",
    ):
        response = await table.session.enter(line)
        assert response.public.pings == ["bob"], line


async def test_a_declaration_tells_the_channel_nothing(table):
    await table.play(*lances(), *RED_WINS, "/turn ready", "as ada", "/turn ready")
    assert (await table.play("/attack attacker:R1 target:B1 weapons:all")).public is None
    assert (await table.data("/turn show"))["may_act"] == ["R2"]


async def test_a_ready_button_works_only_in_its_own_phase(table):
    await table.play(*lances(), *RED_WINS, "/turn ready", "as ada", "press Rest stand still")
    assert "earlier phase" in await table.refusal("press Rest stand still")
    assert await awaited(table) == (1, "weapon attack", "blue", "red")


async def test_mine_lists_the_games_that_wait_for_the_caller(table):
    for channel, initiative in (("one", RED_WINS), ("two", BLUE_WINS), ("three", RED_WINS)):
        await table.play(f"in {channel}", *lances(), *initiative)
    await table.play("/unit repair B1", "in elsewhere", "as ada")
    assert sorted((await table.data("/turn mine"))["games"]) == ["three", "two"]
    assert "answer request 1" in await table.text("/turn mine")
    await table.play("as cy")
    assert (await table.data("/turn mine"))["games"] == []


async def test_a_team_that_the_referee_plays_takes_its_turn(table):
    await table.play(
        "as ref", "/game join referee", add("Atlas AS7-D", "Foe", "hex:0804 team:gold")
    )
    await table.play(
        "as ada", "/game join red", add("Atlas AS7-D", "R1", "hex:0812"), "/game start"
    )
    await table.play("as ref", "/game set entered-dice value:on")
    await table.play("/initiative teams:red, gold rolled:initiative=4,9", "as ada")
    assert (await table.play("/unit move R1 path:F")).public.pings == ["ref"]
    await table.play("as ref", "/turn ready", "/turn ready")
    assert await awaited(table) == (1, "weapon attack", "red")


class TestTheRecap:
    async def commands(self, table):
        return [entry["command"] for entry in (await table.data("/history recap:true"))["entries"]]

    async def test_it_starts_from_the_last_order_and_has_what_was_approved_later(self, table):
        await table.play(*lances(), *RED_WINS, "/unit move B1 path:F", "/unit repair B1", "as ada")
        await table.play("/unit move R1 path:F", "press Approve", "as bob", "/roll 2d6")
        assert await self.commands(table) == ["unit repair", "unit move", "unit repair", "roll"]

    async def test_it_has_what_the_other_sides_command_did_to_a_secret(self, table):
        await table.play(
            *lances(rows=(9, 6)), *RED_WINS, "as ada", "/unit move R1 path:F2 queue:true"
        )
        blocking = await table.play("as bob", "/unit move B1 path:F")
        assert "queued" not in blocking.model_dump_json() + await table.text("/history")
        recap = await table.play("as ada", "/history recap:true")
        assert "The order queued for R1 has lapsed" in said(recap)
        assert "B1 leaves no room" in await table.text("/turn show")

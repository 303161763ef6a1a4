"""Who may take a seat that has secrets behind it, and who may open them."""

from dataclasses import replace

import pytest

from tests.support.lines import ATLAS, BATTERY
from tests.support.teams import REFEREE, START, TEAMS

MINES = "/mines lay 0707 strength:5 secret:true"
SECRETS = [
    [MINES],
    [f"{ATLAS} hidden:true"],
    ["/artillery register 0707"],
    [BATTERY, "/unit load Battery ammo:cbu"],
    ["/roll 1d100 secret:true"],
]


async def seats(table):
    return (await table.data("/game show"))["teams"]


async def mines(table):
    return (await table.data("/mines list"))["minefields"]


async def commands_known(table):
    return [entry["command"] for entry in (await table.data("/history"))["entries"]]


async def secret_dice(table):
    return [roll for e in (await table.data("/history"))["entries"] for roll in e["rolls"]]


def manage(table, manages=True):
    table.session.caller = replace(table.session.caller, manages=manages)


class TestBecomingReferee:
    @pytest.mark.parametrize("first", [[], ["/game join mine"]])
    @pytest.mark.parametrize("played", [MINES, ATLAS, "/roll 2d6"])
    async def test_those_who_have_played_must_each_consent(self, table, played, first):
        await table.play(played, "as bob", "/roll 2d6", "as eve", *first)
        assert (await table.data("/game join referee"))["waiting"] == ["ada", "bob"]
        await table.play("as ada", "/game approve")
        assert "referee" not in await seats(table)
        await table.play("as bob", "/game approve")
        assert await seats(table) == {"referee": ["eve"]}

    async def test_so_must_teams_that_have_only_rolled(self, table):
        await table.play(*TEAMS, "/roll 2d6", "as eve")
        assert (await table.data("/game join referee"))["waiting"] == ["blue", "red"]

    async def test_and_ones_own_teammates(self, table):
        await table.play("/game join red", MINES, "as cy", "/game join red", "as ada")
        await table.play("/game approve", "as cy")
        assert (await table.data("/game join referee"))["waiting"] == ["red"]

    async def test_but_not_one_who_has_erased_themselves(self, table):
        await table.play("/roll 2d6", "/privacy erase", "press Confirm", *REFEREE)
        assert await seats(table) == {"referee": ["ref"]}

    async def test_a_bystanders_request_is_no_play(self, table):
        await table.play(ATLAS, "as eve", "/game join referee", "as ada", "/game join referee")
        assert await seats(table) == {"referee": ["ada"]}

    async def test_manage_channel_needs_nobody_and_opens_no_personal_secret(self, table):
        await table.play(MINES, "/roll 1d100 secret:true", "as eve")
        manage(table)
        await table.play("/game join referee")
        assert (await mines(table), await secret_dice(table)) == ({}, [])
        assert "another player's secret" in await table.refusal("press Reveal")
        assert (await table.data("/game export"))["partial"]

    async def test_manage_channel_does_not_speak_for_a_team(self, table):
        await table.play("as cy", "/roll 2d6", *TEAMS, MINES, "as bob")
        manage(table)
        assert (await table.data("/game join referee"))["waiting"] == ["red"]
        manage(table, False)
        await table.play("as ada", "/game approve")
        assert (await seats(table))["referee"] == ["bob"]

    async def test_a_crowd_is_not_asked(self, table):
        for player in range(11):
            await table.play(f"as player{player}", "/roll 2d6")
        await table.play("as eve")
        assert "Manage Channel" in await table.refusal("/game join referee")

    async def test_a_sitting_referee_is_asked_beside_the_teams(self, table):
        await table.play(*REFEREE, *TEAMS, MINES, "as eve")
        assert (await table.data("/game join referee"))["waiting"] == ["blue", "red", "referee"]

    async def test_a_team_that_came_after_the_request_has_not_consented(self, table):
        await table.play("/game join red", ATLAS, "as eve", "/game join referee")
        await table.play("as bob", "/game join blue", MINES, "as ada")
        assert "moved on" in await table.refusal("/game approve")

    @pytest.mark.parametrize("first", [[], ["/game leave"]])
    async def test_a_referee_takes_no_secret_to_one_side(self, table, first):
        await table.play(*REFEREE, "as ada", "/game join red", MINES, "as ref", *first)
        assert (await table.data("/game join blue"))["waiting"] == ["red"]

    async def test_a_referees_own_secrets_wait_for_them(self, table):
        await table.play(*REFEREE, MINES, "as ada", "/game join red", "as ref", "/game leave")
        await table.play("as ada")
        assert "played for" in await table.refusal("/game join referee")


class TestAVacantSeat:
    @pytest.mark.parametrize("seat", ["red", "RED", "referee"])
    @pytest.mark.parametrize("secret", SECRETS)
    async def test_the_opponent_never_gets_it(self, table, secret, seat):
        await table.play(*TEAMS, *secret, "/game leave", "as bob")
        assert "played for" in await table.refusal(f"/game join {seat}")
        await table.play("/game leave")
        assert "played for" in await table.refusal(f"/game join {seat}")

    @pytest.mark.parametrize("stage", [(), START])
    async def test_a_player_who_was_kicked_comes_back_freely(self, table, stage):
        await table.play(*TEAMS, MINES, *stage, "as bob")
        manage(table)
        await table.play("/game kick ada", "as ada", "/game join red")
        assert await mines(table) == {"0707": 5}

    async def test_so_does_any_who_held_it(self, table):
        await table.play(*TEAMS, MINES, "as cy", "/game join red", "as ada", "/game approve")
        await table.play("/game leave", "as cy", "/game leave", "as ada", "/game join red")
        assert (await seats(table))["red"] == ["ada"]

    @pytest.mark.parametrize("approver", ["ada", "ref"])
    async def test_a_newcomer_needs_its_last_player_or_the_referee(self, table, approver):
        await table.play(*REFEREE, *TEAMS, MINES, "/game leave", "as eve")
        assert (await table.data("/game join red"))["waiting"] == ["ada"]
        await table.play("as bob")
        assert "not yours" in await table.refusal("press Approve")
        await table.play(f"as {approver}", "press Approve", "as eve")
        assert await mines(table) == {"0707": 5}

    async def test_having_sat_there_before_the_secrets_gives_no_claim(self, table):
        await table.play("as eve", "/game join red", "/game leave", *TEAMS, MINES, "/game leave")
        await table.play("as eve")
        assert (await table.data("/game join red"))["waiting"] == ["ada"]

    async def test_what_the_referee_hid_for_a_team_is_theirs_to_hand_on(self, table):
        await table.play(*REFEREE, f"{MINES} team:red", "as eve")
        assert (await table.data("/game join red"))["waiting"] == ["referee"]

    async def test_one_with_no_secret_is_free_in_the_set_up(self, table):
        await table.play(*TEAMS, ATLAS, "/game leave", "as bob", "/game join red")
        assert await seats(table) == {"red": ["bob"]}

    async def test_in_a_started_game_it_is_kept_with_or_without_secrets(self, table):
        await table.play(*TEAMS, *START, "/game leave", "as bob")
        assert "played for" in await table.refusal("/game join red")

    async def test_a_reset_that_can_be_undone_does_not_free_it(self, table):
        await table.play(*TEAMS, MINES, "as bob")
        manage(table)
        await table.play("/game reset", "press Confirm", "/game kick ada")
        assert "played for" in await table.refusal("/game join red")

    async def test_the_opponent_does_not_play_on_alone(self, table):
        await table.play(*TEAMS, BATTERY, "/unit load Battery ammo:cbu", *START, "/game leave")
        await table.play("as bob")
        assert (await table.data("/unit damage Battery amount:9"))["waiting"] == ["red"]
        assert (await table.data("/turn ready"))["waiting"] == ["red"]
        await table.play("/game leave")
        assert "cbu" not in await table.text("/unit show Battery")

    async def test_nor_does_a_team_whose_referee_has_left(self, table):
        await table.play(*REFEREE, "as ada", "/game join red", "as ref", "/game start")
        await table.play("/game leave", "as ada")
        assert (await table.data(ATLAS))["waiting"] == ["referee"]
        assert "pending" not in await table.data("/game end")

    async def test_a_mistyped_team_is_no_other_side(self, table):
        await table.play("/game join rde", "/game join red", MINES, "as cy", "/game join red")
        await table.play("as ada", "/game approve", "/game leave", "as cy", "/game leave")
        await table.play("as ada", "/game join red")
        assert await seats(table) == {"red": ["ada"]}

    async def test_a_player_who_erases_themselves_holds_up_nobody(self, table):
        await table.play(*TEAMS, MINES, *START, "/privacy erase", "press Confirm", "as bob")
        assert await seats(table) == {"blue": ["bob"]}
        assert "played for" in await table.refusal("/game join red")
        await table.play("/game end")
        assert await mines(table) == {"0707": 5}

    async def test_two_teams_play_on_without_a_third(self, table):
        await table.play("as cy", "/game join green", *TEAMS, *START, "as cy", "/game start")
        await table.play("/game leave", "as ada", "/turn ready", "as bob")
        assert (await table.data("/turn ready"))["turn"] == 2

    async def test_the_end_opens_it_to_all(self, table):
        await table.play(*TEAMS, MINES, *START, "/game leave", "as bob", "/game end")
        assert await mines(table) == {"0707": 5}
        await table.play("/game join red")
        assert await seats(table) == {"red": ["bob"]}


class TestTheEnd:
    @pytest.mark.parametrize("seat", [[], ["/game join mine"]])
    async def test_it_opens_no_personal_secret_but_the_enders(self, table, seat):
        await table.play(MINES, "/roll 1d100 secret:true", "as eve", *seat, "/game end")
        assert (await mines(table), await secret_dice(table)) == ({}, [])
        assert "mines lay" not in await commands_known(table)
        await table.play("as ada", "/game join hers", "/game end")
        await table.play(*(["as eve", "/game approve"] if seat else ["as eve"]))
        assert await mines(table) == {"0707": 5}
        assert len(await secret_dice(table)) == 1
        assert "mines lay" in await commands_known(table)

    async def test_a_referee_with_no_teams_is_asked(self, table):
        await table.play(*REFEREE, MINES, "as eve")
        assert (await table.data("/game end"))["waiting"] == ["referee"]

    async def test_so_is_the_caller_of_a_sealed_roll(self, table):
        await table.play("/group roll 2d6 secret:true", "press Roll", "as eve")
        assert (await table.data("/game end"))["waiting"] == ["ada"]

    async def test_what_is_loaded_for_the_next_game_is_secret_again(self, table):
        await table.play(*TEAMS, "/game end", "as bob", "/game approve", BATTERY)
        await table.play("/unit load Battery ammo:cbu", "as ada")
        assert "cbu" not in await table.text("/unit show Battery")

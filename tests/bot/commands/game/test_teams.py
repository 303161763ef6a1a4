"""Joining, rights, approvals and moving on."""

import pytest

from tests.support.lines import ATLAS, BATTERY, RAVEN, armor_lost, sheet
from tests.support.table import said, totals
from tests.support.teams import REFEREE, START, TEAMS
from tests.support.unit_files import mtf

FORCES = (*TEAMS, BATTERY, RAVEN, "as bob", ATLAS, "as ada")


async def seats(table):
    return (await table.data("/game show"))["teams"]


async def turn(table):
    return (await table.data("/turn show"))["turn"]


class TestJoining:
    @pytest.mark.parametrize("approver", ["ada", "ref"])
    async def test_a_team_with_players_must_agree(self, table, approver):
        asked = await table.play(*REFEREE, *TEAMS, "as eve", "/game join team:RED")
        assert asked.public.headline == "eve asks to join team red"
        for outsider in ("eve", "bob"):
            await table.play(f"as {outsider}")
            assert "not yours to answer" in await table.refusal("press Approve")
        joined = await table.play(f"as {approver}", "press Approve")
        assert said(joined) == f"eve joins team red\nApproved by {approver}"
        assert (await seats(table))["red"] == ["ada", "eve"]
        assert "has been answered" in await table.refusal("press Approve")

    async def test_a_referee_in_mid_game_needs_every_team(self, table):
        await table.play(*FORCES, *REFEREE, "as ada")
        assert "still waits for team blue" in await table.text("/game approve")
        assert "referee" not in await seats(table)
        await table.play("as bob", "/game approve")
        assert (await seats(table))["referee"] == ["ref"]

    @pytest.mark.parametrize(("player", "verb"), [("ada", "declines"), ("eve", "withdraws")])
    async def test_a_request_can_be_declined_or_withdrawn(self, table, player, verb):
        await table.play(*TEAMS, "as eve", "/game join red", f"as {player}")
        assert verb in await table.text("press Decline")
        await table.play("as ada")
        assert "No request" in await table.refusal("/game approve")

    async def test_kicking_takes_the_referee_or_the_team_itself(self, table):
        await table.play(*REFEREE, *TEAMS)
        assert (await table.data("/game kick player:bob"))["waiting"] == ["blue"]
        await table.play("as ref", "/game kick player:BOB")
        assert "blue" not in await seats(table)


class TestRights:
    @pytest.mark.parametrize(
        "line",
        [
            *(
                f"/unit {verb} unit:Raven"
                for verb in ("move", "repair", "remove", "eject", "reveal")
            ),
            "/unit edit Raven heat:5",
            "/unit load Battery ammo:cbu",
            "/artillery fire gun:Battery hex:0808",
            "/odds artillery gun:Battery hex:0808",
            "/tag target:Atlas unit:Raven",
            "/shoot squad:Line target:10 Guard range:5",
            "/assault squad:Line target:10 Guard",
            "/squad edit Line markers:3",
            "/squad remove Line",
        ],
    )
    async def test_only_its_team_commands_a_unit(self, table, line):
        await table.play(*FORCES, "/squad add name:Line profile:Guard", "as bob")
        assert "belongs to team red" in await table.refusal(line)

    async def test_the_referee_commands_all_and_an_onlooker_none(self, table):
        await table.play(*REFEREE, *FORCES, "as ref", "/unit move Raven path:F", "as eve")
        assert "/game join first" in await table.refusal("/unit move Raven path:F")
        await table.play("/roll 2d6", "/unit show Raven")

    async def test_nothing_is_made_for_another_team(self, table):
        await table.play(*TEAMS)
        assert "not on team blue" in await table.refusal("/unit add Locust team:blue")

    async def test_damage_by_hand_to_an_enemy_is_theirs_to_approve(self, table):
        await table.play(*FORCES, "/unit damage Atlas amount:5 location:CT")
        assert await armor_lost(table) == {}
        await table.play("as bob", "press Approve")
        assert await armor_lost(table) == {"CT": 5}


class TestAStartedGame:
    async def test_it_starts_when_every_team_has_said_so(self, table):
        assert not (await table.play(*TEAMS, "/game start")).data["started"]
        assert (await table.play("as bob", "/game start")).data["started"]

    @pytest.mark.parametrize(
        "line",
        [
            "/unit add Locust",
            "/unit edit Raven heat:0",
            "/unit repair Raven",
            "/unit remove Raven",
            "/unit load Battery ammo:cbu",
            "/mines lay 0101 strength:5",
            "/mines remove 0202",
            "/mines clear 0202",
            "/artillery register 0808",
            "/hex set 0808 terrain:water",
            "/map size columns:20 rows:20",
            "/map wind north",
            "/game set entered-dice value:on",
            "/game end",
            "/artillery fire gun:Long Tom hex:0808 range:5",
            "/artillery fire gun:Battery hex:0808 to-hit:2",
            "/artillery fire gun:Battery hex:0830 modifier:-1",
            "/artillery fire gun:Battery hex:0830 gunnery:0",
            "/artillery fire gun:Battery hex:0830 range:1",
            "/artillery fire gun:Battery hex:0830 side:rear",
            "/artillery fire gun:Battery hex:0830 spotter:0",
            "/tag target:Atlas",
            "/squad add name:More profile:Guard",
            '/weapon add name:Ray profile:Rifle Laser 24" RoF2 AP3 FP3',
            "/shoot squad:10 Guard target:10 Guard range:5",
            "/shoot squad:Line target:10 Guard range:5 weapon:Plasma rifle",
            "/attack target:Atlas weapons:AC/20",
            "/undo",
        ],
    )
    async def test_what_could_be_a_cheat_waits_for_the_other_side(self, table, store, line):
        await table.play(*FORCES, "/squad add Line", "/mines lay 0202 strength:5", *START)
        before = list((await store.records("table")).rows())
        asked = await table.play(line)
        assert (asked.data, asked.rolls) == ({"pending": True, "waiting": ["blue"]}, [])
        after = (await store.records("table")).rows()
        assert [row for row in after if not row.kind.startswith("request")] == before
        assert (await table.play("as bob", "press Approve")).data == {"approved": True}

    async def test_honest_play_and_the_referee_need_nobody(self, table):
        await table.play(*REFEREE, *FORCES, *START)
        assert (await table.data("/artillery fire Battery hex:0830 spotter:Raven"))["lands"] == 2
        assert (await table.data("/tag Atlas unit:Raven"))["declared"]
        assert (await table.play("as ref", "/unit add Locust team:blue")).data["team"] == "blue"

    async def test_a_mistake_is_refused_before_anyone_is_asked(self, table):
        await table.play(*FORCES, *START)
        assert "0 to 8" in await table.refusal("/unit edit Raven field:gunnery value:9")

    async def test_an_approver_learns_no_secret(self, table):
        await table.play(*REFEREE, *FORCES, *START)
        asked = await table.play("/mines lay 0707 strength:5 secret:true")
        await table.play("as bob")
        assert "secret" in await table.refusal("press Details")
        assert "hex:0707" in await table.text("as ref", "press Details")
        granted = await table.play("as bob", "press Approve")
        assert "0707" not in asked.public.model_dump_json() + granted.model_dump_json()
        assert "Secret mines are laid in 0707" in await table.text("as ada", "/history")

    async def test_a_request_lapses_with_its_turn(self, table):
        await table.play(
            *FORCES, *START, "/unit repair Raven", "/turn ready", "as bob", "/turn ready"
        )
        assert "lapsed" in await table.refusal("press Approve")

    async def test_an_approved_upload_keeps_its_file(self, table, tmp_path):
        (tmp_path / "a.mtf").write_bytes(mtf())
        await table.play(
            *TEAMS, *START, f"/unit import {tmp_path / 'a.mtf'}", "as bob", "/game approve"
        )
        assert (await sheet(table, "Bulwark"))["team"] == "red"

    async def test_entered_dice_are_off_and_then_feed_only_ones_own_rolls(self, table):
        await table.play(*FORCES, "as bob", "/mines lay 0806 strength:5 secret:true", *START)
        await table.play("/artillery fire Battery ammo:apfs target:Atlas")
        shot = "/turn ready rolled:to-hit=9 location=12 apfs=3"
        assert "Entered dice are off" in await table.refusal(shot)
        await table.play("/game set entered-dice value:on", "as bob", "/game approve")
        await table.play("/turn ready", "as ada")
        hit = await table.session.enter(f"{shot} consciousness=2")
        assert (totals(hit, "location"), totals(hit, "consciousness")) == ([12], [6])
        assert hit.unused == ["consciousness"]
        move = await table.session.enter("/unit move Raven path:F rolled:mine=12")
        assert (move.rolls, move.unused) == ([], ["mine"])
        assert "secret roll" in await table.refusal("/roll 1d6 secret:true rolled:die=6")


class TestMovingOn:
    @pytest.mark.parametrize("word", ["/turn ready", "/turn end"])
    async def test_a_turn_ends_when_every_team_is_ready(self, table, word):
        await table.play(*FORCES, *START, word, word)
        assert await turn(table) == 1
        assert "Waiting for team blue" in await table.text("/turn show")
        await table.play("as bob", word)
        assert await turn(table) == 2
        await table.play(word)
        assert await turn(table) == 2

    async def test_the_referee_forces_it(self, table):
        await table.play(*REFEREE, *FORCES, *START, "as ref", "/turn end")
        assert await turn(table) == 2

    async def test_the_nearer_of_two_milestones_is_reached(self, table):
        await table.play(*FORCES, "/artillery fire Battery hex:0830", "/turn end", *START)
        assert "impacts" not in await table.data("/artillery land")
        assert len((await table.play("as bob", "/turn ready")).data["impacts"]) == 1
        assert await turn(table) == 2

    async def test_nobody_loses_a_homing_shell_before_their_tag(self, table):
        shell = "/artillery fire Battery ammo:homing hex:0808 range:2 maps"
        await table.play(*FORCES, shell, "/turn end", *START)
        assert "TAG" not in await table.text("as bob", "/turn ready")
        held = await table.play("as ada", "/turn ready")
        assert (held.public, "no TAG" in said(held), await turn(table)) == (None, True, 2)
        await table.play("/tag Atlas unit:Raven", "/turn ready")
        assert await armor_lost(table) == {"RT": 5}

    async def test_a_warning_can_be_waved_away(self, table):
        await table.play(
            *FORCES, "/artillery fire Battery ammo:homing hex:0830", "/turn end", *START
        )
        await table.play("as bob", "/turn ready", "as ada", "/turn ready", "press Ready anyway")
        assert await turn(table) == 3

    async def test_a_turn_change_pings_those_who_asked(self, table):
        await table.play("/turn ping", "as bob", "/turn ping", "/turn ping on:false")
        assert (await table.play("/turn end")).public.pings == ["ada"]


class TestThreads:
    async def test_a_linked_thread_plays_in_the_game_for_its_team_alone(self, table):
        await table.play(*FORCES, "in table/red", "/game link")
        moved = await table.play("/unit move Raven path:F")
        assert moved.relay.channel == "table"
        await table.play("as bob")
        assert "team red's" in await table.refusal("/unit list")
        assert "team red's" in await table.refusal("/game link")
        await table.play("in table")
        assert (await sheet(table, "Raven"))["hex"] == "0806"
        await table.play("as ada", "in table/red", "/game link remove:true")
        assert (await table.data("/unit list"))["units"] == []

    async def test_nobody_outside_the_team_is_pinged_in_its_thread(self, table):
        await table.play(*FORCES, "/turn ping", "as bob", "/turn ping", "as ada", "in table/red")
        ended = await table.play("/game link", "/turn end")
        assert ended.public.pings == ["ada"]
        assert ended.relay.message.pings == ["ada", "bob"]

    async def test_an_approval_from_a_thread_pings_the_asker_in_the_channel_alone(self, table):
        await table.play(*FORCES, *START, "as bob", "/unit repair Atlas", "as ada", "in table/red")
        approved = await table.play("/game link", "/game approve")
        assert (approved.public.pings, approved.relay.message.pings) == ([], ["bob"])

    async def test_what_cannot_be_linked(self, table):
        assert "not a private thread" in await table.refusal("/game link")
        await table.play("in table/red")
        assert "on no team" in await table.refusal("/game link")

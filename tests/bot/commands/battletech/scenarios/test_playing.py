"""Scenarios through the commands: chosen, started, played and called."""

import pytest

from bot.commands.shared.new_games import NEW_GAMES
from rules.battletech.forces.ready_made import pairs_for
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.scenarios.model import Attrition, Markers
from rules.scenarios.files import built_in
from rules.teams.waits import WAITS
from rules.victory import BATTLE_RESULT, EndedBy
from tests.support.table import said
from tests.support.thumb import check_limits
from tests.support.twins import open_twins

pytestmark = pytest.mark.usefixtures("undrawn")

SCENARIOS = built_in("battletech")
SEQUENCES = ["alternating", "by-side", "free"]
START = ("as bob", "/game join blue", "/game start", "as ada", "/game start")
PLAYERS = {"red": "ada", "blue": "bob"}


async def result_of(store):
    return (await store.records("table")).only(BATTLE_RESULT)


async def pass_until_it_ends(table, store):
    """Whoever is awaited says ready. Returns the last response."""
    for _ in range(200):
        team = (await table.data("/turn show"))["waiting"][0]
        response = await table.play(f"as {PLAYERS[team]}", "/turn ready")
        if await result_of(store):
            return response
    raise AssertionError("It never ended")


async def own_battle(table, tmp_path, text, *more, sequence="alternating"):
    """Red's Wasp stands two hexes from the north edge, out of the range of blue's."""
    (path := tmp_path / "own.toml").write_text(f'game = "battletech"\nname = "Trial"\n{text}')
    await table.play(
        "/game join red",
        "/map size columns:16 rows:17",
        f"/game set sequence value:{sequence}",
        "/map edge south",
        "/unit add Wasp name:Runner hex:0202",
        *("as bob", "/game join blue", "/unit add Wasp name:Guard hex:1616", "as ada"),
        f"/game scenario file:{path}",
        *more,
        *("/game start", "as bob", "/game start", "as ada"),
    )


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_forces_on_offer_suit_the_scenario(name):
    scenario, rules = SCENARIOS[name].scenario, ruleset_for({})
    offers = NEW_GAMES["BattleTech"].forces_for(scenario, None)
    assert (scenario.forces or next(iter(offers))) == next(iter(offers))
    assert all(len(words) <= 100 for words in offers.values())
    for pair in pairs_for(scenario).values():
        ratio = pair.value(0, rules).points / pair.value(1, rules).points
        assert ratio == pytest.approx(scenario.ratio[0] / scenario.ratio[1], rel=0.12)


@pytest.mark.parametrize(("number", "name"), list(enumerate(SCENARIOS)))
async def test_each_is_tapped_up_and_played_to_its_last_turn(table, store, number, name):
    panel = (await table.play("/game new", f"choose Scenario: {name}")).private
    check_limits(panel)
    for sequence in SEQUENCES[: number % len(SEQUENCES)]:
        await table.play(f"press Sequence: {sequence.capitalize().replace('-', ' ')}")
    assert "⚠" not in await table.text("press Set up")
    await table.play("as bob", "press Join blue", "press Start", "as ada", "press Start")
    assert name in await table.text("/turn show")
    check_limits((await table.play("/play")).private)
    await pass_until_it_ends(table, store)
    result, scenario = await result_of(store), SCENARIOS[name].scenario
    assert (result.turn, result.ended_by) == (scenario.turns, EndedBy.TURN_LIMIT)
    assert result.winner == (None if isinstance(scenario.goal, Attrition | Markers) else "blue")


async def test_the_player_who_sets_it_up_may_defend(table):
    await table.play("/game new", "choose Scenario: Hold the line", "press Be the defender")
    assert "Team blue attacks" in await table.text("press Set up")


async def test_another_scenario_lapses_consent_and_after_the_start_needs_approval(table):
    await table.play("/game new forces:Duel", *START[:3], "as ada", "/game scenario Objectives")
    assert not (await table.data("/game start"))["started"]
    await table.play("as bob", "/game start")
    for change in ("Extraction", "attacker:blue", "remove:true"):
        assert (await table.data(f"/game scenario {change}"))["pending"]
        assert (await table.data("/game scenario"))["scenario"] == "Objectives"
    await table.play("/game scenario Extraction", "as ada", "press Approve")
    assert await table.data("/game scenario") == {
        "scenario": "Extraction",
        "attacker": "blue",
        "last_turn": 12,
    }


async def test_a_third_team_is_no_part_of_a_scenario(table):
    await table.play("/game new forces:Duel", *START[:2], "as cy", "/game join green")
    assert "for two sides" in await table.refusal("/game start")


async def test_an_upload_is_offered_by_game_new_and_its_proposals_are_checked(table, tmp_path):
    (path := tmp_path / "own.toml").write_text('game="battletech"\nname="Raid"\nmap="Twin Lake"')
    assert "did you mean Twin Lakes" in await table.refusal(f"/game scenario file:{path}")
    path.write_text('game="battletech"\nname="Raid"\nmap="Twin Lakes"')
    draft = (await table.play(f"/game scenario file:{path}", "/game new", "press Set up")).data
    assert (draft["scenario"], draft["map"]) == ("Raid", "Twin Lakes")


@pytest.mark.parametrize("player", ["ada", "bob"])
async def test_it_survives_either_side_s_export(table, store, tmp_path, player):
    await table.play("/game new scenario:Extraction forces:Duel", *START, "/map prize 0302")
    (file,) = (await table.play(f"as {player}", "/game export")).private.files
    (path := tmp_path / file.name).write_bytes(file.content)
    await table.play("in other", f"/game import file:{path}")
    assert (await table.data("/game scenario"))["scenario"] == "Extraction"
    await table.play("as ada")
    assert ("prize is in 0302" in await table.text("/turn show")) is (player == "ada")


@pytest.mark.parametrize("sequence", SEQUENCES)
async def test_a_decided_battle_is_over_for_good(table, store, tmp_path, sequence):
    secrets = ("/mines lay 0909 strength:10 secret:true", "/game set time-limit value:1h")
    await own_battle(table, tmp_path, "turns = 2", *secrets, sequence=sequence)
    assert (await store.records("table")).table(WAITS)
    await table.play("as bob")
    assert "0909" not in await table.text("/mines list")
    last = await pass_until_it_ends(table, store)
    result = await result_of(store)
    assert (result.turn, last.data["turn"], last.public.footer or None) == (2, 2, None)
    assert not (await store.records("table")).table(WAITS)
    for player in PLAYERS.values():
        await table.play(f"as {player}")
        assert "0909" in await table.text("/mines list")
        await table.refusal("/undo")
        await table.refusal("/game concede")
    assert await result_of(store) == result


async def test_a_queued_move_off_the_map_decides_it_and_standing_orders_end(table, store, tmp_path):
    await own_battle(table, tmp_path, 'turns = 1\n[goal]\nkind = "breakthrough"')
    await table.play("/turn orders order:fire value:best")
    await table.play("/unit move Runner leave:north queue:true")
    if not await result_of(store):
        await pass_until_it_ends(table, store)
    assert (await result_of(store)).winner == "red"
    sheet = await table.data("/unit show Runner")
    assert (sheet["withdrew"], sheet["destroyed"], sheet["hex"]) == ("north", False, None)


async def test_leaving_by_tapping(table, store, tmp_path):
    await own_battle(table, tmp_path, '[goal]\nkind = "breakthrough"', sequence="free")
    panel = (await table.play("/play", "press Move")).private
    labels = [choice.label for choice in panel.menus[0].choices]
    assert labels[0] == "Leave by the north edge"
    assert labels[1][2:].startswith("01: toward the objective")
    await table.play("choose Where to: Leave by the north edge", "choose Edge: West")
    assert "Runner leaves by the west edge" in await table.text("press Leave")
    await table.play("as bob")
    assert "has left the map" in await table.refusal("/attack Guard target:Runner")
    await pass_until_it_ends(table, store)
    assert (await result_of(store)).winner == "blue"


async def test_a_unit_that_withdrew_is_fit_for_the_next_battle(table, tmp_path):
    await table.play("/map size columns:16 rows:17", "/unit add Wasp name:Runner hex:0202")
    await table.play("/unit move Runner leave:north")
    (file,) = (await table.play("/unit export")).private.files
    (path := tmp_path / file.name).write_bytes(file.content)
    await table.play("in other", f"/unit import file:{path}")
    sheet = await table.data("/unit show Runner")
    assert (sheet["withdrew"], sheet["destroyed"]) == (None, False)


async def test_the_prize_is_picked_by_tapping(table):
    await table.play("/game new scenario:Extraction forces:Duel", *START)
    panel = (await table.play("/play", "press More", "press Pick the prize")).private
    await table.play(f"choose Hex: {panel.menus[0].choices[0].label}")
    assert (await table.play("choose Hex: 0102")).public is None
    assert "prize is in 0102" in said(await table.play("/turn show"))


@pytest.mark.parametrize(
    ("set_up", "secrets"),
    [
        ("scenario:Extraction sequence:free", [["/map prize 0102"], ["/map prize 1604"]]),
        (
            "scenario:Hide and seek role:defender forces:Light lances",
            [["/unit move Raven to:0102"], ["/unit move Raven to:1604"]],
        ),
        ("scenario:Mined valley role:defender", [["/roll 2d6 secret:true"]] * 2),
    ],
)
async def test_the_other_side_is_shown_the_same_whatever_the_secret(tmp_path, set_up, secrets):
    async with open_twins(tmp_path) as twins:
        await twins.set_up(f"/game new {set_up}", *START[:3])
        await twins.in_secret(["/game start"], ["/game start"])
        await twins.in_secret(*secrets)
        await twins.as_red("/turn ready")
        looks = ("/turn show", "/game scenario", "/play", "/map show", "/unit list", "/history")
        for line in (*looks, "/map prize 0102", "/turn ready", *looks, "/game export"):
            await twins.as_blue(line)

"""Who may seat the computer and take it off, and what it is like as a member of a team."""

import pytest

from tests.support.opponent import BLUE, DUEL, TWO_PLAYERS
from tests.support.table import said
from tests.support.teams import FREE, REFEREE

STARTED = (*TWO_PLAYERS, "/game start")


@pytest.mark.parametrize("game", ["BattleTech", "WarStrike"])
async def test_a_newcomer_is_awaited_after_two_taps(table, game):
    await table.play(f"/game new game:{game} opponent:player", "/undo", "/game new")
    if game == "WarStrike":
        await table.play("choose Game: WarStrike")
    await table.play("press Play the computer", "press Start")
    assert await table.seats() == {"blue": [BLUE], "red": ["ada"]}
    assert (await table.turn())["waiting"] == ["red"]


async def test_the_next_set_up_may_be_for_a_player(table):
    await table.play(DUEL, "/game start", "/game end", "/game new", "press Set up", "press Confirm")
    await table.play("as bob", "press Join blue")
    assert await table.seats() == {"blue": ["bob"], "red": ["ada"]}


async def test_it_takes_no_side_that_has_a_player(table):
    await table.play(*TWO_PLAYERS, "/game end", "as bob", "/game approve", "as ada")
    assert "has a player" in await table.refusal(DUEL)


async def test_a_player_gives_it_a_force_until_the_start(table):
    await table.play("/game new forces:Bring your own units:Raven", "press Computer plays blue")
    await table.play("press Force for blue", "choose Pick from the catalog: Jenner")
    await table.play("press Add 1 pick", "/unit add Locust team:blue hidden:true hex:0101")
    assert "Locust" not in await table.text("/unit list")
    await table.play("/game start")
    assert (await table.data("/unit show Jenner"))["hex"]
    assert "not on team blue" in await table.refusal("/unit add Locust team:blue")


async def test_with_a_referee_its_force_is_the_referees_to_give(table):
    await table.play(*REFEREE, "/game computer blue", "/unit add Locust team:blue")
    await table.play("as ada", "/game join red")
    assert "not on team blue" in await table.refusal("/unit add Locust team:blue")
    for line in ("/game computer blue remove:true", "/game computer green", "/game join blue"):
        assert (await table.data(line))["waiting"] == ["referee"]


async def test_an_enemys_team_must_consent(table):
    await table.play(*STARTED)
    assert (await table.data("/game computer blue"))["waiting"] == ["blue"]
    assert (await table.seats())["blue"] == ["bob"]
    await table.play("as bob", "/game approve")
    assert (await table.seats())["blue"] == ["bob", BLUE]
    await table.play("as ada")
    assert (await table.data("/game computer blue remove:true"))["waiting"] == ["blue"]


async def test_a_vacant_seat_takes_its_last_players_consent_and_stays_theirs(table):
    await table.play(*STARTED, "as bob", "/game leave", "as ada")
    assert (await table.data("/game computer blue"))["waiting"] == ["bob"]
    await table.play("as bob", "/game approve", "as cy")
    assert (await table.data("/game join blue"))["waiting"] == ["bob"]
    await table.play("as bob", "/game join blue")
    assert (await table.seats())["blue"] == ["bob"]


async def test_its_opponent_can_neither_unseat_it_nor_read_its_secrets(table):
    await table.play(DUEL, "/game start")
    assert "Nobody would be left" in await table.refusal("/game computer blue remove:true")
    assert "the computer" in await table.refusal(f'/game kick player:"{BLUE}"')
    assert "keeps secrets" in await table.refusal("/game join blue")
    await table.play("/game join referee")
    assert "secrets" in said(table.posts[0])
    assert await table.seats() == {"blue": [BLUE], "red": ["ada"]}


@pytest.mark.parametrize("lines", [(), ("/game leave",)])
async def test_its_opponent_has_no_way_back_to_a_seat_held_in_the_set_up(table, lines):
    await table.play("/game new forces:Duel", "/game computer", "/game join blue", "/game start")
    await table.play("/game show", *lines)
    assert "keeps secrets" in await table.refusal("/game join red")


async def test_a_newcomer_takes_its_team_over_if_its_opponent_agrees(table):
    await table.play(DUEL, "/game start", "as bob")
    assert "on none" in await table.refusal("/game computer red")
    assert (await table.data("/game join blue"))["waiting"] == ["red"]
    await table.play("as ada", "/game approve")
    assert await table.seats() == {"blue": ["bob"], "red": ["ada"]}


async def test_it_is_no_referee(table):
    assert "cannot be the referee" in await table.refusal("/game computer referee")


@pytest.mark.parametrize(
    "lines", [(FREE, "/game join red", "/game computer blue"), (f"{DUEL} sequence:free",)]
)
async def test_a_free_order_is_changed_openly_and_then_refused(table, lines):
    assert "now alternating" in await table.text(*lines)
    assert "sequence" not in (await table.data("/game settings"))["settings"]
    assert "free order" in await table.refusal(FREE)


async def test_a_stand_in_plays_until_its_player_gives_an_order(table):
    await table.play(*STARTED, "/turn ready", "as bob", "/game computer", "as ada")
    assert (await table.turn())["waiting"] == ["red"]
    assert BLUE in {entry["player"] for entry in await table.history()}
    assert (await table.data("/game end"))["waiting"] == ["blue"]
    assert table.posts == []
    await table.play("as bob", "/game decline", "/unit move Enforcer path:L queue:true")
    assert (await table.seats())["blue"] == ["bob"]


async def test_a_stand_in_goes_when_it_is_asked_to_or_the_game_ends(table):
    await table.play(*STARTED, "/game computer", "press Take over")
    assert (await table.seats())["red"] == ["ada"]
    await table.play("/play", "press More", "press Computer", "press Computer plays red")
    assert (await table.seats())["red"] == ["ada", "computer:red"]
    await table.play("/game concede", "press Confirm")
    assert (await table.seats())["red"] == ["ada"]


async def test_its_seat_survives_a_game_file_and_an_erasure(table, tmp_path):
    await table.play(DUEL, "/game start")
    (tmp_path / "game.json").write_bytes(
        (await table.play("/game export")).private.files[0].content
    )
    await table.play("in annex", f"/game import file:{tmp_path}/game.json", "/turn ready")
    assert (await table.history())[-1]["player"] == BLUE
    await table.play("/privacy erase", "press Confirm")
    assert await table.seats() == {"blue": [BLUE]}

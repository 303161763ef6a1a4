"""Requests, undo and group rolls, in a game with the computer."""

import pytest

from tests.support.opponent import BLUE, DUEL
from tests.support.table import said
from tests.support.teams import REFEREE, state

SOLO = (DUEL, "/game start")
WITH_A_FRIEND = ("as bob", "/game join red", "as ada", "/game approve")


async def board(store):
    return [
        row
        for row in await state(store, "table")
        if row.kind not in ("request-numbering", "attended")
    ]


@pytest.mark.parametrize(
    "line",
    [
        "/unit damage Enforcer amount:5",
        "/unit add Atlas AS7-D",
        "/game set edition value:total-warfare",
    ],
)
async def test_it_denies_what_could_harm_its_team(table, store, line):
    await table.play(*SOLO)
    before = await board(store)
    assert (await table.data(line))["waiting"] == ["blue"]
    assert "could harm its team" in said(table.posts[0])
    assert await board(store) == before


async def test_it_grants_a_time_limit_and_the_end(table):
    await table.play(*SOLO, "/game set time-limit value:24h")
    assert (await table.data("/game settings"))["settings"]["time-limit"] == "24h"
    await table.play("/game end")
    assert not (await table.data("/game show"))["started"]


async def test_what_it_granted_in_the_set_up_is_asked_anew_at_the_start(table):
    await table.play(DUEL, "as bob", "/game join referee", "as ada", "/game start")
    await table.session.enter("/game approve")
    assert await table.seats() == {"blue": [BLUE], "red": ["ada"]}


async def test_it_leaves_the_rest_to_a_referee(table):
    await table.play(DUEL, *REFEREE, "as ada", "/game approve", "/game start")
    assert (await table.play("/unit damage Enforcer amount:5")).public.pings == ["ref"]
    assert table.posts == []
    assert (await table.play("as ref", "/game approve")).data == {"approved": True}


async def test_one_undo_goes_back_to_before_a_solo_players_action(table, store):
    await table.play(*SOLO)
    boards = []
    while (await table.turn())["turn"] < 3:
        boards.append(await board(store))
        await table.play("/turn ready")
    assert any(entry["player"] == BLUE for entry in await table.history())
    for before in reversed(boards):
        await table.play("/undo")
        assert table.posts == []
        assert [row for row in await board(store) if row.kind == "unit"] == [
            row for row in before if row.kind == "unit"
        ]
        assert (await table.turn())["waiting"] == ["red"]
    assert "has started" in await table.refusal("/undo")


async def test_it_declares_again_when_its_attacks_are_undone(table):
    await table.play("/game join red", "/game computer blue", "/map size columns:9 rows:9")
    await table.play("/unit add Hunchback name:Red hex:0505 facing:north")
    await table.play("/unit add Hunchback name:Blue team:blue hex:0502 facing:south", "/game start")
    await table.play("/turn ready")
    await table.session.enter("/attack attacker:Red target:Blue weapons:all")
    await table.play("/turn ready", "/undo")
    assert "Blue fires at Red" in "\n".join((await table.play("/turn ready")).public.every_line)


async def test_with_two_players_it_denies_an_undo(table):
    await table.play(*SOLO, *WITH_A_FRIEND, "/turn ready")
    assert (await table.data("/undo"))["waiting"] == ["blue"]
    assert "no other person" in said(table.posts[0])
    assert not any(entry["undone"] for entry in await table.history())


async def test_it_makes_its_rolls(table):
    await table.play(DUEL, "/group roll dice:2d6 who:ada, computer")
    assert (await table.data("/group answer"))["closed"]
    assert (await table.data("/initiative team:red"))["owed"] == ["blue"]
    assert len(table.posts[0].rolls) >= 1
    assert "wins" in said(table.posts[0])

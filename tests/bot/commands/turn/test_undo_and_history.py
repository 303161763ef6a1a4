import random

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from tests.support.lines import ATLAS, RAVEN, armor_lost, sheet
from tests.support.table import said, seeded_draw
from tests.support.teams import START, TEAMS, random_line, state

SCRATCH = "/unit damage Atlas amount:1 location:CT"
NAMES = [f"Unit{n}" for n in range(4)]
OTHER_GAMES = [
    "/squad add name:Line profile:Guard",
    "/shoot squad:10 Guard target:Line range:8",
    "/game set entered-dice value:off",
    "/macro save name:volley dice:2d6 channel:true",
    "/initiative teams:A, B",
]


@pytest.mark.parametrize("seed", range(4))
async def test_any_run_of_commands_undone_passes_back_through_every_state(store, seed):
    chance = random.Random(seed)
    session = Session(
        CommandRunner(store, all_commands(), seeded_draw(seed)), Caller("table", "ada")
    )
    states = [await state(store, "table")]
    for _ in range(80):
        battletech = chance.random() < 0.85
        await session.enter(
            random_line(chance, NAMES, NAMES) if battletech else chance.choice(OTHER_GAMES)
        )
        states.append(await state(store, "table"))
    passed_through = [states[-1]]
    while (await session.enter("/undo")).ok:
        passed_through.append(await state(store, "table"))
    distinct = [
        [s for n, s in enumerate(run) if run[n - 1 : n] != [s]]
        for run in (states[::-1], passed_through)
    ]
    assert len(distinct[0]) > 15
    assert distinct[0] == distinct[1]


async def test_undone_dice_stay_in_the_history(table):
    await table.play(ATLAS, "/artillery fire Sniper ammo:apfs target:Atlas rolled:to-hit=11")
    undone = await table.play("/undo")
    assert undone.public.headline.startswith("Undone: Sniper APFS hits Atlas")
    assert await armor_lost(table) == {}
    _, shot, _ = (await table.data("/history"))["entries"]
    assert (shot["undone"], shot["rolls"][0]) == (True, {"label": "to-hit", "total": 11})


async def test_a_shot_on_paper_is_an_action_and_a_plain_roll_is_not(table):
    await table.play(ATLAS, "/artillery fire Sniper", "/roll 2d6", "/unit list")
    assert [(await table.data("/undo"))["undone"] for _ in range(2)] == [
        "artillery fire",
        "unit add",
    ]
    assert "nothing to undo" in await table.refusal("/undo")


async def test_a_button_undoes_its_own_action_or_nothing(table):
    session = table.session
    first = (await table.play(ATLAS, SCRATCH)).buttons[-1]
    await table.play(SCRATCH)
    assert "not the last" in said(await session.runner.tap(session.caller, "early", first.id))
    await table.play("press Undo")
    assert "undone already" in await table.refusal("press Undo")
    assert (await session.runner.tap(session.caller, "now", first.id)).ok
    assert await armor_lost(table) == {}


async def test_the_other_teams_action_needs_their_word(table):
    await table.play(*TEAMS, ATLAS, SCRATCH, SCRATCH, "/undo", "as bob", "/undo")
    assert await armor_lost(table) == {"CT": 1}
    await table.play("as ada", "press Approve")
    assert await armor_lost(table) == {}


async def test_an_approval_is_for_the_action_that_was_asked_about(table):
    await table.play(*TEAMS, RAVEN, *START, "/unit edit Raven hex:0806", "as bob", "press Approve")
    await table.play("as ada", "/undo")
    await table.play("/unit move Raven path:F", "as bob")
    assert "has moved on" in await table.refusal("press Approve")
    assert (await sheet(table, "Raven"))["hex"] == "0807"


async def test_a_secret_is_undone_in_secret_and_only_by_its_side(table):
    await table.play(*TEAMS, "/mines lay 0707 strength:5 secret:true", "as bob")
    assert "nothing to undo" in await table.refusal("/undo")
    assert (await table.play("as ada", "/undo")).public is None
    assert (await table.data("/mines list"))["minefields"] == {}


async def test_what_the_end_has_revealed_cannot_be_hidden_again(table):
    await table.play(f"{ATLAS} hidden:true", "/unit edit Atlas heat:1")
    await table.play("/game end")
    assert "depends on that action" in await table.refusal("/undo")


async def test_pages_and_filters(table):
    await table.play(
        ATLAS, RAVEN, *[SCRATCH] * 10, "/turn end", "as bob", "/unit move Raven path:F"
    )

    async def commands(line):
        return [entry["command"] for entry in (await table.data(line))["entries"]]

    assert (await commands("/history"))[-3:] == ["unit damage", "turn end", "unit move"]
    assert await commands("press Older") == ["unit add"] * 2 + ["unit damage"] * 2
    assert len(await commands("press Newer")) == 10
    assert await commands("/history unit:rav") == ["unit add", "unit move"]
    assert await commands("/history turn:2") == ["unit move"]
    assert await commands("/history recap:true") == ["unit move"]
    await table.play("as ada", "/roll 2d6", "/turn ping")
    assert await commands("/history recap:true") == ["turn end", "unit move", "roll"]


async def test_a_players_own_macros_are_no_part_of_the_history(table):
    await table.play("/macro save name:mine dice:2d6")
    assert (await table.data("/history"))["entries"] == []

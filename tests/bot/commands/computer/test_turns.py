"""The computer's turn: what is posted, how it shares the bot, and what becomes of a fault."""

import asyncio

import pytest

from bot.base import worker
from bot.base.worker import Finished
from bot.core import computer
from rules.battletech.movement.orders import Move
from rules.system import Decision
from tests.support.opponent import BLUE, DUEL
from tests.support.table import said
from tests.support.teams import REFEREE
from tests.support.twins import open_twins

LANCES = "/game new forces:Light lances opponent:computer"


async def until_it_is_awaited(table):
    """Red's units stand still, and the computer is not woken."""
    while "blue" not in (await table.turn())["waiting"]:
        assert (await table.session.enter("/turn ready")).ok


@pytest.fixture
async def awaiting(table):
    await table.play(LANCES)
    await table.session.enter("/game start")
    await table.session.enter("/turn ready")
    await until_it_is_awaited(table)
    return table


def deciding(monkeypatch, decide):
    async def finish(job):
        return Finished(job, await decide(job))

    monkeypatch.setattr("bot.core.runner.finish", finish)


async def test_its_moves_are_one_message_with_one_ping(awaiting):
    (post,) = await awaiting.session.computer_turn()
    moves = [entry["text"] for entry in await awaiting.history() if entry["player"] == BLUE]
    assert len(moves) >= 4
    assert all(move in said(post) for move in moves[:4])
    assert post.public.pings == ["ada"]
    assert [button.label for button in post.buttons].count("Play") == 1
    assert (post.private, post.data["waiting"]) == (None, ["red"])
    assert await awaiting.session.computer_turn() == []
    assert "Computer (blue)" in await awaiting.text("/history")


async def test_being_ready_is_not_posted_and_is_said_again_when_it_lapses(table):
    await table.play("/game new forces:Fire support opponent:computer", "/game start")
    assert (await table.turn())["waiting"] == ["red"]
    await table.play("/game set time-limit value:1h")
    assert [entry["command"] for entry in await table.history()][-2:] == [
        "game set",
        "turn computer",
    ]
    assert (await table.turn())["waiting"] == ["red"]
    assert "ready" not in said(table.posts[0])


async def test_a_command_is_answered_while_it_thinks_and_it_then_decides_again(
    awaiting, monkeypatch
):
    jobs = []

    async def decide(job):
        jobs.append(job)
        if len(jobs) == 1:
            order = awaiting.session.enter("/turn orders order:physical value:none")
            assert (await asyncio.wait_for(order, 60)).ok
        return (await worker.finish(job)).outcome

    deciding(monkeypatch, decide)
    await awaiting.session.computer_turn()
    (view, seed), (later_view, same_seed), (_, next_seed) = (job.arguments for job in jobs[:3])
    assert view != later_view
    assert seed == same_seed != next_seed
    assert (await awaiting.turn())["waiting"] == ["red"]


@pytest.mark.parametrize(
    "outcome",
    [RuntimeError("fault"), Decision([Move("nobody")]), Decision([], done=False)],
    ids=["failed worker", "bad order", "going round"],
)
async def test_a_fault_ends_its_part_and_play_goes_on(awaiting, monkeypatch, outcome):
    async def decide(_):
        return outcome

    deciding(monkeypatch, decide)
    monkeypatch.setattr(computer, "MOST_REPEATS", 3)
    posts = await awaiting.session.computer_turn()
    assert "could not work out its orders" in said(posts[-1])
    assert (await awaiting.turn())["waiting"] == ["red"]


async def test_a_turn_that_was_cut_short_is_told_whole(awaiting, monkeypatch):
    jobs = []

    async def decide(job):
        jobs.append(job)
        if len(jobs) == 3:
            raise asyncio.CancelledError
        return (await worker.finish(job)).outcome

    deciding(monkeypatch, decide)
    with pytest.raises(asyncio.CancelledError):
        await awaiting.session.computer_turn()
    made = [entry["text"] for entry in await awaiting.history() if entry["player"] == BLUE]
    (post,) = await awaiting.session.computer_turn()
    assert [said(post).count(move) for move in made] == [1, 1]


async def test_against_itself_it_plays_a_turn_at_a_time(table):
    await table.play(*REFEREE, DUEL, "/game computer red", "/game start")
    assert len(table.posts) == 1
    assert (await table.turn())["turn"] == 2
    assert await table.session.computer_turn() == []
    await table.play("press Next turn")
    assert (await table.turn())["turn"] == 3


async def test_it_rests_when_its_opponent_has_no_choice_left(table):
    await table.play("/game new forces:Bring your own opponent:computer")
    await table.play("/unit add Locust team:blue hex:0101", "/game start")
    assert (await table.turn())["turn"] == 3
    assert table.posts[-1].public.pings == ["ada"]


async def test_the_other_sides_secrets_change_nothing_that_it_does(tmp_path, undrawn, monkeypatch):
    views = []

    async def decide(job):
        views.append(job.arguments)
        return (await worker.finish(job)).outcome

    async with open_twins(tmp_path) as twins:
        await twins.set_up(*REFEREE, "as ada", "/game join red", "as ref")
        await twins.set_up("/game new forces:Fire support opponent:computer")
        await twins.in_secret(
            ["/unit load Red Marksman ammo:cbu"],
            [
                "/unit load Red Marksman ammo:apfs",
                "/mines lay 0806 strength:20 secret:true",
                "/unit add Atlas AS7-D name:Lurker hex:0116 hidden:true",
            ],
        )
        await twins.set_up("as ref", "/game start", "as ada")
        seen = []
        deciding(monkeypatch, decide)
        for _ in range(3):
            one, other = await twins.computer_turn()
            assert one == other
            assert views[: len(views) // 2] == views[len(views) // 2 :]
            views.clear()
            seen += one
            await twins.set_up("/turn ready")
        assert seen

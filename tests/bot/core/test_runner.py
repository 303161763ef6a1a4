"""A command is all or nothing, happens once, and is on the disk before it is answered."""

import asyncio
import logging

import pytest

from bot.base.caller import Caller
from bot.base.worker import finish
from bot.commands import all_commands
from bot.core.options import Upload
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.store.errors import StoreError
from bot.store.schema import migrations
from rules.battletech.mines import minefields
from tests.support.database import query
from tests.support.table import said

ADA = Caller("table", "ada")
ATLAS = {"design": "Atlas AS7-D", "name": "Atlas"}
MUL = b'<unit version="0.49.0"><entity chassis="Jenner" model="JR7-D"/></unit>'
SCRATCH = {"unit": "Atlas", "amount": 1, "location": "CT"}


@pytest.fixture
def runner(store):
    return CommandRunner(store, all_commands())


async def center_armor(runner, caller=ADA):
    return (await runner.run(caller, "look", "unit show", {"unit": "Atlas"})).data["armor"]["CT"]


async def test_a_repeated_interaction_gets_the_stored_response(runner):
    await runner.run(ADA, "1", "unit add", ATLAS)
    shot = {"gun": "Long Tom", "target": "Atlas", "to-hit": 2}
    first, second = await asyncio.gather(
        *(runner.run(ADA, "2", "artillery fire", shot) for _ in "ab")
    )
    assert first.rolls
    assert first.model_dump(mode="json") == second.model_dump(mode="json")


async def test_a_refusal_halfway_leaves_nothing_behind(runner, path):
    await runner.run(ADA, "1", "unit add", ATLAS)
    late = {"unit": "Atlas", "amount": 10, "groups": 5, "rolled": "location=7,1"}
    assert not (await runner.run(ADA, "2", "unit damage", late)).ok
    assert await center_armor(runner) == 47
    assert query(path, "SELECT interaction FROM journal") == [("1",)]


async def test_no_update_is_lost_among_many_channels_at_once(runner):
    callers = [Caller(f"channel {n}", "ada") for n in range(5)]
    for caller in callers:
        await runner.run(caller, caller.channel, "unit add", ATLAS)
    work = [
        runner.run(caller, f"{caller.channel} {n}", "unit damage", SCRATCH | {"amount": n % 2})
        for n in range(20)
        for caller in callers
    ]
    assert sum(response.ok for response in await asyncio.gather(*work)) == 50
    assert [await center_armor(runner, caller) for caller in callers] == [37] * 5


async def test_no_update_is_lost_between_two_programs(runner, path):
    await runner.run(ADA, "add", "unit add", ATLAS)
    async with open_store(path) as other_store:
        referees = [runner, CommandRunner(other_store, all_commands())]
        work = [referees[n % 2].run(ADA, str(n), "unit damage", SCRATCH) for n in range(6)]
        assert all(response.ok for response in await asyncio.gather(*work))
    assert await center_armor(runner) == 41


async def test_the_journal_keeps_each_records_earlier_form_and_its_audience(runner, path):
    for interaction in "12":
        await runner.run(
            ADA, interaction, "mines lay", {"hex": "0707", "strength": 5, "secret": True}
        )
    earlier = query(path, "SELECT version, audience, body ->> 'strength' FROM journal_records")
    assert earlier == [(1, None, None), (2, "player:ada", 5)]
    assert query(path, "SELECT audience, body ->> 'strength' FROM records") == [("player:ada", 10)]


async def test_a_design_is_stored_once_and_only_changed_units_are_written(runner, path):
    await runner.run(ADA, "1", "unit add", ATLAS)
    await runner.run(ADA, "2", "unit add", ATLAS | {"name": "Twin"})
    await runner.run(Caller("other", "bob"), "3", "unit add", ATLAS)
    await runner.run(ADA, "4", "unit damage", SCRATCH)
    assert query(path, "SELECT count(*) FROM documents") == [(1,)]
    assert query(path, "SELECT key FROM journal_records WHERE version = 3") == [("000001",)]


async def test_a_button_works_in_its_own_channel_only(runner):
    button = (await runner.run(ADA, "1", "unit add", ATLAS)).buttons[0]
    assert (await runner.tap(ADA, "2", button.id)).ok
    assert not (await runner.tap(Caller("other", "ada"), "3", button.id)).ok


async def test_a_fault_gives_a_reference_that_the_log_explains(runner, monkeypatch, caplog):
    monkeypatch.setattr(minefields, "lay", lambda *_: 1 / 0)
    with caplog.at_level(logging.ERROR):
        response = await runner.run(ADA, "1", "mines lay", {"hex": "0707", "strength": 5})
    assert not response.ok
    assert said(response).split()[-1].rstrip(".") in caplog.text
    assert "ZeroDivisionError" in caplog.text


async def test_the_database_is_made_on_first_use_in_wal_mode(tmp_path):
    path = tmp_path / "new" / "folder" / "games.sqlite3"
    async with open_store(path):
        assert query(path, "PRAGMA journal_mode") == [("wal",)]
        assert query(path, "PRAGMA user_version") == [(len(migrations()),)]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: query(path, "PRAGMA user_version = 999"), "newer Fire Mission"),
        (lambda path: query(path, "PRAGMA application_id = 1"), "another program"),
        (lambda path: path.write_bytes(b"a shopping list" * 100), "is no database"),
    ],
)
async def test_a_database_that_is_not_ours_is_left_alone(path, spoil, reason):
    async with open_store(path):
        pass
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        async with open_store(path):
            pass
    assert path.read_bytes() == before


async def test_no_lock_is_held_while_a_command_waits_for_a_worker(runner, monkeypatch):
    queued, free = asyncio.Event(), asyncio.Event()

    async def when_free(job):
        queued.set()
        await free.wait()
        return await finish(job)

    force = Upload(name="force.mul", content=MUL)
    monkeypatch.setattr("bot.core.runner.finish", when_free)
    importing = asyncio.create_task(runner.run(ADA, "1", "unit import", {"file": force}))
    await asyncio.wait_for(queued.wait(), 60)
    assert (await asyncio.wait_for(runner.run(ADA, "2", "unit add", ATLAS), 60)).ok
    free.set()
    imported = await importing
    assert imported.data.get("units") == ["Jenner JR7-D"], said(imported)
    listed = await runner.run(ADA, "3", "unit list", {})
    assert listed.data["units"] == ["Atlas", "Jenner JR7-D"]


async def test_a_command_that_is_cancelled_at_the_writer_keeps_no_other_waiting(
    runner, store, monkeypatch
):
    commit = store.commit

    async def cancelling(saved):
        if saved.caller.channel == "one":
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
        await commit(saved)

    monkeypatch.setattr(store, "commit", cancelling)
    rolls = (runner.run(Caller(at, "ada"), at, "roll", {"dice": "d6"}) for at in ("one", "two"))
    one, two = await asyncio.wait_for(asyncio.gather(*rolls, return_exceptions=True), 5)
    assert (type(one), two.ok) == (asyncio.CancelledError, True)
    assert [(await store.game(at)).version for at in ("one", "two")] == [1, 1]


async def test_attacks_that_give_way_to_each_other_keep_to_their_own_games(runner):
    async def hit_for(points):
        caller = Caller(f"table {points}", "ada")
        await runner.run(caller, f"add {points}", "unit add", ATLAS)
        attack = {"target": "Atlas", "weapons": str(points), "rolled": "to-hit=12 location=7"}
        assert (await runner.run(caller, f"attack {points}", "attack", attack)).ok
        return 47 - await center_armor(runner, caller)

    assert await asyncio.gather(*map(hit_for, range(1, 9))) == [*range(1, 9)]

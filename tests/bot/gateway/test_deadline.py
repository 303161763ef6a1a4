"""A command that is fresh on arrival, and is then held up in the bot."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.base.caller import Caller
from bot.core.runner import CommandRunner
from bot.gateway import deadline
from bot.gateway.deadline import Deadline, still_in_time


async def succeeds(**_):
    pass


async def fails(**_):
    raise OSError


async def hangs(**_):
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("held_up", "defer", "saved"),
    [(0, hangs, True), (2, succeeds, True), (2, fails, False), (2, hangs, False)],
)
async def test_only_a_deferral_lets_it_be_saved(
    store, commands, monkeypatch, held_up, defer, saved
):
    monkeypatch.setattr(deadline, "PROOF_SECONDS", 0.05)
    clock = SimpleNamespace(age=lambda _: 0)
    typed = SimpleNamespace(created_at=None, message=None, response=SimpleNamespace(defer=defer))
    limit, runner = Deadline(typed, clock), CommandRunner(store, commands, may_save=still_in_time)

    async def work():
        clock.age = lambda _: held_up
        return await runner.run(Caller("table", "ada"), "1", "roll", {"dice": "d6"})

    response = await limit.watch(work())
    stored = await store.game("table")
    assert (response.ok, stored.version) == (saved, int(saved))
    limit.defer().cancel()

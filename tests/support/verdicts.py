"""A game in which each line that draws a die is also tried on copies, under other dice."""

import random
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import count

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.line import split_command
from bot.terminal.session import Session
from tests.support.battle import threes
from tests.support.table import said, seeded_draw

REFUSED, PENDING, DONE = "refused", "pending", "done"


class Verdicts:
    def __init__(self, store, path, draw):
        self.commands = all_commands()
        self.played = set()  # the commands that were tried, by a button or not
        self.compared = 0  # lines that drew dice
        self._path, self._draw, self._drawn = path, draw, 0
        self._seeds = count()
        runner = CommandRunner(store, self.commands, self._counted_draw)
        self._session = Session(runner, Caller("table", "ada"))

    async def play(self, *lines):
        """Enter lines that must not be refused."""
        for line in lines:
            assert await self.verdict(line) != REFUSED, f"{line}: {said(self.response)}"

    async def verdict(self, line):
        """Enter a line, and require the same verdict of it whatever the dice show."""
        if line.startswith(("as ", "in ")):
            return await self._session.enter(line)
        self.played.add(await self._command_of(line))
        with closing(sqlite3.connect(":memory:")) as before:
            with closing(sqlite3.connect(self._path)) as database:
                database.backup(before)
            self._drawn = 0
            self.response = await self._session.enter(line)
            verdict = _verdict(line, self.response)
            # A command that drew no die would have drawn none under any other dice.
            if self._drawn:
                assert verdict != REFUSED, f"{line} is refused after a roll: {said(self.response)}"
                self.compared += 1
                for draw in _other_draws(next(self._seeds)):
                    other = await self._on_a_copy(before, line, draw)
                    assert _verdict(line, other) == verdict, f"{line}: {said(other)}"
        return verdict

    def _counted_draw(self, sides):
        self._drawn += 1
        return self._draw(sides)

    async def _on_a_copy(self, before, line, draw):
        path = self._path.with_name("copy.sqlite3")
        with closing(sqlite3.connect(path)) as copy:
            before.backup(copy)
        async with open_store(path) as store:
            runner = CommandRunner(store, self.commands, draw)
            return await Session(runner, self._session.caller).enter(line)

    async def _command_of(self, line):
        tap, _, label = line.partition(" ")
        if tap not in ("press", "choose"):
            return split_command(line, self.commands)[0].name
        session, is_menu = self._session, tap == "choose"
        label = label.partition(":")[0] if is_menu else label
        control = await session.runner.newest(session.caller, label, menu=is_menu)
        return control and control.command


@asynccontextmanager
async def open_verdicts(path, draw=threes):
    async with open_store(path) as store:
        yield Verdicts(store, path, draw)


def _verdict(line, response):
    assert "The bot failed" not in said(response), line
    if not response.ok:
        return REFUSED
    return PENDING if response.data.get("pending") else DONE


def _other_draws(seed):
    """Mostly low, mostly high, and fair. None is constant, or a tie would never be broken."""
    chance, fair = random.Random(seed), seeded_draw(seed)
    return (
        lambda sides: 1 if chance.random() < 0.9 else fair(sides),
        lambda sides: sides if chance.random() < 0.9 else fair(sides),
        fair,
    )

"""The computer's turn, for every front end: it gives commands until the game needs a person."""

import asyncio
import logging
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from bot.base.caller import Caller
from bot.base.controls import Call
from bot.base.reply import Response
from bot.base.worker import working_for
from bot.core.command import Chore, Commands
from bot.core.execution import Invocation, Overtaken
from bot.store.database import Store
from bot.store.errors import StoreError
from rules.audience import BYSTANDER
from rules.dice.source import Dice, Draw
from rules.game import Game

log = logging.getLogger(__name__)

MOST_REPEATS = 200  # of one chore, which no force needs unless the computer is going round
_SEED_BYTES = 16
_THE_COMPUTER = "computer"  # as one player in all channels, who occupies one worker at most


class Computer:
    def __init__(
        self,
        store: Store,
        commands: Commands,
        draw: Draw,
        act: Callable[[Invocation], Awaitable[Response]],
    ) -> None:
        """`act` runs and saves a command, and holds no lock while a worker is busy for it."""
        self._store, self._commands, self._draw, self._act = store, commands, draw, act
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def play(self, table: Caller) -> list[Response]:
        """Do all that the game waits for from it, and return what each command answered.

        No player's command waits for this lock. It keeps two turns from being told out of order.
        """
        done: list[Response] = []
        async with self._turns.setdefault(table.channel, asyncio.Lock()):
            try:
                with working_for(_THE_COMPUTER):
                    await self._do_chores(table, done)
            except Overtaken:
                log.info("The computer was overtaken in channel %s", table.channel)
            except StoreError as error:
                log.error("%s", error)
            except Exception:
                log.exception("The computer could not play in channel %s", table.channel)
        return done

    async def _do_chores(self, table: Caller, done: list[Response]) -> None:
        tries, given_up = Counter[str](), set[str]()
        while chore := await self._next(table, given_up):
            if not tries:  # A turn that was cut short has not been told.
                done += await self._store.journal(table.channel).computers_latest()
            tries[chore.occasion] += 1
            repeats = tries[chore.occasion] - MOST_REPEATS
            response = await self._give(table, chore, chore.call) if repeats <= 0 else None
            if response is None and chore.otherwise and repeats <= 1:
                response = await self._give(table, chore, chore.otherwise)
            if response:
                done.append(response)
            else:
                given_up.add(chore.occasion)

    async def _next(self, table: Caller, given_up: set[str]) -> Chore | None:
        game = Game(await self._store.records(table.channel), Dice(), BYSTANDER)
        chores = self._commands.chores(game)
        return next((chore for chore in chores if chore.occasion not in given_up), None)

    async def _give(self, table: Caller, chore: Chore, call: Call) -> Response | None:
        """Each decision has a seed of its own, which is drawn as dice are and is never stored."""
        caller = Caller(table.channel, chore.player, table.guild, parent=table.parent)
        command = self._commands.pressable[call.command]
        seed = int.from_bytes(self._draw(256) - 1 for _ in range(_SEED_BYTES))
        invocation = Invocation(caller, uuid.uuid4().hex, command, call.options, seed=seed)
        try:
            return (await self._act(invocation)).for_player(chore.player)
        except (Overtaken, StoreError):
            raise
        except Exception:
            log.exception("The computer could not /%s in channel %s", call.command, table.channel)
            return None

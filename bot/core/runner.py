"""Runs commands: each is all or nothing, and is saved before anyone hears of it."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any
from weakref import WeakValueDictionary

from bot.base.caller import Caller
from bot.base.markdown import escape
from bot.base.reply import Button, Message, Response
from bot.base.worker import Finished, WorkNeeded, finish, without_waiting, working_for
from bot.core.command import Commands
from bot.core.execution import Executor, Invocation
from bot.store.database import Store, StoredGame
from bot.store.errors import StaleGame, StoreError
from bot.store.writer import Commit
from rules.dice.source import Dice, Draw, fair_draw
from rules.names import unknown
from rules.refusal import Refusal
from rules.seats import REFEREE_TEAM, SEATS, same_team
from rules.teams.links import LINK

log = logging.getLogger(__name__)

MAX_SUGGESTIONS = 25
_ATTEMPTS = 8
_KEEPING_TIME = "turn time"


def refused(reason: Exception | str) -> Response:
    return Response(ok=False, private=Message(lines=[escape(str(reason))]))


class CommandRunner:
    """What both front ends talk to. It answers every request with a response, and never raises.

    An interaction is the id of one request. A repeated one gets the stored response.
    """

    def __init__(
        self,
        store: Store,
        commands: Commands,
        draw: Draw = fair_draw,
        may_save: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`may_save` is a front end's last chance to refuse a command."""
        self._may_save = may_save
        self.commands = commands
        self._store = store
        self._executor = Executor(store, commands, draw)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(
        self, caller: Caller, interaction: str, name: str, typed: Mapping[str, Any]
    ) -> Response:
        return await _answer(self._type(caller, interaction, name, typed))

    async def press(self, caller: Caller, interaction: str, button_id: str) -> Response:
        return await _answer(self._press(caller, interaction, button_id))

    async def keep_time(self, caller: Caller, interaction: str) -> Response:
        """The bot's own look at a game in which a time limit is running out."""
        command = self.commands.pressable[_KEEPING_TIME]
        return await _answer(self._run(Invocation(caller, interaction, command, {})))

    async def newest_button(self, caller: Caller, label: str) -> Button | None:
        caller = await self._at_the_table(caller)
        return await self._store.newest_button(caller.channel, caller.player, label)

    async def suggest(
        self, caller: Caller, name: str, option: str, start: str, typed: Mapping[str, Any]
    ) -> list[str]:
        """Values for one option, from the caller's view of the game."""
        command = self.commands[name]
        suggest = command.options.parameters()[option].option.suggest
        if suggest is None:
            return []
        try:
            caller = await self._at_the_table(caller)
            records = await self._store.records(caller.channel)
            game = await self._executor.game(caller, command, records, Dice())
            return list(islice(suggest(game, start, typed), MAX_SUGGESTIONS))
        except (Refusal, StoreError):
            return []

    async def _type(
        self, caller: Caller, interaction: str, name: str, typed: Mapping[str, Any]
    ) -> Response:
        if name not in self.commands:
            raise unknown(name, self.commands, "command", "/help lists them")
        command = self.commands[name]
        caller = caller if command.local else await self._at_the_table(caller)
        return await self._run(Invocation(caller, interaction, command, typed))

    async def _press(self, caller: Caller, interaction: str, button_id: str) -> Response:
        caller = await self._at_the_table(caller)
        button = await self._store.button(caller.channel, button_id)
        if button is None or button.command not in self.commands.pressable:
            raise Refusal("That button belongs to a game that is gone", "type the command instead")
        command = self.commands.pressable[button.command]
        spends = button.id if button.once else None
        return await self._run(Invocation(caller, interaction, command, button.options, spends))

    async def _at_the_table(self, caller: Caller) -> Caller:
        """In a team's linked thread, the game is the parent channel's."""
        if caller.parent is None:
            return caller
        records = await self._store.link_and_seats(caller.channel, caller.parent)
        link = records.only(LINK)
        if link is None:
            return caller
        insiders = tuple(
            player
            for player, seat in records.table(SEATS).items()
            if seat.team == REFEREE_TEAM or same_team(seat.team, link.team)
        )
        if caller.player not in insiders:
            raise Refusal(f"This thread is team {link.team}'s", "play in the game's own channel")
        return replace(caller, channel=caller.parent, parent=None, insiders=insiders)

    async def _run(self, invocation: Invocation) -> Response:
        caller = invocation.caller
        if invocation.command.lookup_if:
            invocation = replace(invocation, command=invocation.command.as_typed(invocation.typed))
        with working_for(caller.player):
            response = await (
                self._look_up(invocation) if invocation.command.lookup else self._act(invocation)
            )
        response = response.for_player(caller.player)
        return response.in_thread(caller.channel, caller.insiders) if caller.insiders else response

    async def _look_up(self, invocation: Invocation) -> Response:
        stored = await self._store.game(invocation.caller.channel)
        response = (await self._executor.execute(invocation, stored)).response()
        if response.buttons:
            await self._save(Commit(invocation.caller, response))
        return response

    async def _act(self, invocation: Invocation) -> Response:
        channel = invocation.caller.channel
        lock = self._locks.setdefault(channel, asyncio.Lock())
        finished: list[Finished[Any]] = []
        for _ in range(_ATTEMPTS):
            try:
                async with lock:
                    with without_waiting(finished):
                        return await self._transact(invocation)
            except WorkNeeded as needed:
                finished.append(await finish(needed.job))
            except StaleGame:
                log.info("Another process changed channel %s; trying again", channel)
        raise Refusal("This game keeps changing under that command", "try again in a moment")

    async def _transact(self, invocation: Invocation) -> Response:
        stored = await self._store.game(
            invocation.caller.channel, invocation.interaction, invocation.spends
        )
        if stored.response:
            return stored.response
        if stored.spent:
            raise Refusal("That button has been used", "press the one on the newest reply")
        commit = await self._play(replace(invocation, version=stored.version + 1), stored)
        await self._save(commit)
        return commit.response

    async def _play(self, invocation: Invocation, stored: StoredGame) -> Commit:
        """The working copy ends here, and takes no memory while the command waits for the disk."""
        execution = await self._executor.execute(invocation, stored)
        return Commit(execution.invocation.caller, *execution.transaction(stored))

    async def _save(self, commit: Commit) -> None:
        if self._may_save:
            await self._may_save()
        await self._store.commit(commit)


async def _answer(work: Awaitable[Response]) -> Response:
    try:
        return await work
    except Refusal as refusal:
        return refused(refusal)
    except StoreError as error:
        log.error("%s", error)
        return refused(f"{error.cause}, so nothing was changed; tell whoever hosts the bot.")
    except Exception:
        reference = secrets.token_hex(3)
        log.exception("Unexpected error, reference %s", reference)
        return refused(
            f"The bot failed, and nothing was changed; give its host the code {reference}."
        )

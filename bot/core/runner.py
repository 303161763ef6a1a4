"""Runs commands: each is all or nothing, and is saved before anyone hears of it."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any
from weakref import WeakValueDictionary

from bot.base.caller import Caller
from bot.base.controls import PANEL_PREFIX, Button, Call, Menu
from bot.base.markdown import escape
from bot.base.names import Names
from bot.base.pacing import give_way
from bot.base.reply import Message, Response
from bot.base.worker import Finished, WorkNeeded, finish, without_waiting, working_for
from bot.core import panels
from bot.core.command import Commands
from bot.core.computer import Computer
from bot.core.execution import Executor, Invocation, Overtaken
from bot.core.telling import told
from bot.render.pictures import picture
from bot.store.database import Store, StoredGame
from bot.store.errors import StaleGame, StoreError
from bot.store.saving.commits import Commit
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
        self._computer = Computer(store, commands, draw, self._act)

    async def run(
        self, caller: Caller, interaction: str, name: str, typed: Mapping[str, Any]
    ) -> Response:
        return await _answer(self._type(caller, interaction, name, typed))

    async def tap(
        self,
        caller: Caller,
        interaction: str,
        control_id: str,
        chosen: Sequence[int] = (),
        filled: Mapping[str, Any] = {},
    ) -> Response:
        """Press a button with its form `filled`, or take the `chosen` places of a menu."""
        return await _answer(self._tap(caller, interaction, control_id, chosen, filled))

    async def keep_time(self, caller: Caller, interaction: str) -> Response:
        """The bot's own look at a game in which a time limit is running out."""
        command = self.commands.pressable[_KEEPING_TIME]
        return await _answer(self._run(Invocation(caller, interaction, command, {})))

    async def computer_turn(self, caller: Caller) -> tuple[Caller, list[Response]]:
        """Once a command is answered: play for the computer, if the caller's game waits for it.

        Returns the caller in the game's own channel, and what is to be posted there.
        """
        try:
            caller = await self._at_the_table(caller)
        except (Refusal, StoreError):
            return caller, []
        posts = told(await self._computer.play(caller))
        for message in (message for post in posts for message in post.messages):
            await _draw_sketches(message)
        return caller, posts

    async def tables_of_computer(self) -> list[Caller]:
        """Those that may have been waiting for it when the bot stopped."""
        found = await self._store.awaiting_computer()
        return [Caller(channel, "", guild, parent=parent) for channel, guild, parent in found]

    async def control(self, caller: Caller, control_id: str) -> Button | Menu | None:
        return await self._store.control(await self._at_the_table(caller), control_id)

    async def newest(
        self, caller: Caller, label: str, *, menu: bool = False
    ) -> Button | Menu | None:
        """The newest button or menu with that label."""
        return await self._store.newest_control(await self._at_the_table(caller), label, menu=menu)

    async def names(self, caller: Caller, response: Response) -> Names:
        """Of the players of its game. It can do without them, and is saved by now."""
        try:
            if not response.public:  # which would tell of a team's thread by its relay
                caller = await self._at_the_table(caller)
            return await self._store.names((response.relay or caller).channel)
        except (Refusal, StoreError):
            return Names()

    async def suggest(
        self, caller: Caller, name: str, option: str, start: str, typed: Mapping[str, Any]
    ) -> list[str]:
        """Values for one option, from the caller's view of the game."""
        command = self.commands[name]
        asked = command.options.parameters()[option].option
        if (suggest := asked.suggest) is None:
            return []
        try:
            caller = await self._at_the_table(caller)
            records = await self._store.records(caller.channel)
            campaign = await self._store.campaign(caller) if asked.of_campaign else None
            executor = replace(self._executor, campaign=campaign)
            game = await executor.game(caller, command, records, Dice())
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

    async def _tap(
        self,
        caller: Caller,
        interaction: str,
        control_id: str,
        chosen: Sequence[int],
        filled: Mapping[str, Any],
    ) -> Response:
        caller = await self._at_the_table(caller)
        control = await self._store.control(caller, control_id)
        if control is None and control_id.startswith(PANEL_PREFIX):
            return await self._redraw(caller, refused(Refusal(panels.OUT_OF_DATE)), panels.HOME)
        if control is None:
            raise _gone()
        called = control.call(chosen) if isinstance(control, Menu) else control.call(filled)
        if (command := self.commands.pressable.get(called.command)) is None:
            raise _gone()
        spends = control.id if isinstance(control, Button) and control.once else None
        invocation = Invocation(caller, interaction, command, called.options, spends)
        if control.panel is None:
            return await self._run(invocation)
        gives_order = not command.as_typed(called.options).lookup
        seen = control.panel.seen if gives_order else None
        answer = await _answer(self._run(invocation._replace(seen=seen)))
        if panels.needs_an_answer(answer) or (answer.ok and not gives_order):
            return answer
        return await self._redraw(caller, answer, control.panel.back)

    async def _redraw(self, caller: Caller, answer: Response, screen: Call) -> Response:
        """That screen of the caller's panel or, if it no longer applies, the first."""
        for each in (screen, panels.HOME):
            command = self.commands.pressable[each.command]
            panel = await _answer(self._run(Invocation(caller, "", command, each.options)))
            if panel.ok:
                return panels.redrawn(answer, panel)
        return answer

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
            invocation = invocation._replace(command=invocation.command.as_typed(invocation.typed))
        with working_for(caller.player):
            response = await (
                self._look_up(invocation) if invocation.command.lookup else self._act(invocation)
            )
            response = response.for_player(caller.player)
            for message in response.messages:
                await _draw_sketches(message)
        return response.in_thread(caller.channel, caller.insiders) if caller.insiders else response

    async def _look_up(self, invocation: Invocation) -> Response:
        stored = await self._store.game(invocation.caller.channel)
        response = (await self._executor.execute(invocation, stored)).response()
        if response.buttons or response.menus:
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
        raise Overtaken("This game keeps changing under that command", "try again in a moment")

    async def _transact(self, invocation: Invocation) -> Response:
        await give_way()
        stored = await self._store.game(
            invocation.caller.channel, invocation.interaction, invocation.spends
        )
        if stored.response:
            return stored.response
        if stored.spent:
            raise Refusal("That button has been used", "press the one on the newest reply")
        commit = await self._play(invocation._replace(version=stored.version + 1), stored)
        await give_way()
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


async def _draw_sketches(message: Message) -> None:
    """The command is saved by now, so its reply goes out even if a picture cannot."""
    for sketch in message.sketches:
        try:
            message.files.append(await picture(*sketch))
        except Exception:
            log.exception("Could not draw %s", sketch.name)
    message.sketches.clear()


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


def _gone() -> Refusal:
    return Refusal("That button belongs to a game that is gone", "type the command instead")

"""Runs commands: each is all or nothing, and is saved before anyone hears of it."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any
from weakref import WeakValueDictionary

from bot.core.command import Caller, Command, Commands, Context
from bot.core.options import Rolling
from bot.core.reply import Button, Message, Reply, Response
from bot.render.text import escape
from bot.store.database import Store
from bot.store.errors import StaleGame, StoreError
from bot.store.writer import Action, Commit
from rules.audience import Viewer
from rules.dice.entered import parse_entered
from rules.dice.source import Dice, Draw, fair_draw
from rules.game import Game
from rules.names import listed, unknown
from rules.records import Records
from rules.refusal import Refusal

log = logging.getLogger(__name__)

MAX_SUGGESTIONS = 25
_ATTEMPTS = 5
_ALL_SEEING = Viewer(player="", sees_all=True)


def refused(reason: Exception | str) -> Response:
    return Response(ok=False, private=Message(lines=[escape(str(reason))]))


@dataclass(frozen=True)
class _Order:
    """One request to run a command."""

    caller: Caller
    interaction: str
    command: Command
    typed: Mapping[str, Any]
    spends: str | None = None  # the id of a button that works once


class Referee:
    """What both front ends talk to. It answers every request with a response, and never raises.

    An interaction is the id of one request. A repeated one gets the stored response.
    """

    def __init__(self, store: Store, commands: Commands, draw: Draw = fair_draw) -> None:
        self.commands = commands
        self._store = store
        self._draw = draw
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(
        self, caller: Caller, interaction: str, name: str, typed: Mapping[str, Any]
    ) -> Response:
        return await _answer(self._type(caller, interaction, name, typed))

    async def press(self, caller: Caller, interaction: str, button_id: str) -> Response:
        return await _answer(self._press(caller, interaction, button_id))

    async def newest_button(self, caller: Caller, label: str) -> Button | None:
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
            game = await self._game(caller, command, Dice())
            return list(islice(suggest(game, start, typed), MAX_SUGGESTIONS))
        except (Refusal, StoreError):
            return []

    async def _type(
        self, caller: Caller, interaction: str, name: str, typed: Mapping[str, Any]
    ) -> Response:
        if name not in self.commands:
            raise unknown(name, self.commands, "command", "/help lists them")
        return await self._run(_Order(caller, interaction, self.commands[name], typed))

    async def _press(self, caller: Caller, interaction: str, button_id: str) -> Response:
        button = await self._store.button(caller.channel, button_id)
        if button is None or button.command not in self.commands.pressable:
            raise Refusal("That button belongs to a game that is gone; type the command instead.")
        command = self.commands.pressable[button.command]
        spends = button.id if button.once else None
        return await self._run(_Order(caller, interaction, command, button.options, spends))

    async def _run(self, order: _Order) -> Response:
        channel = order.caller.channel
        if order.command.lookup:
            _, response = await self._play(order, version=0)
            if response.buttons:
                await self._store.commit(Commit(order.caller, response))
            return response
        async with self._locks.setdefault(channel, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                try:
                    return await self._transact(order)
                except StaleGame:
                    log.info("Another process changed channel %s; trying again", channel)
        raise Refusal("Another program keeps changing this game; try again in a moment.")

    async def _transact(self, order: _Order) -> Response:
        standing = await self._store.standing(order.caller.channel, order.interaction, order.spends)
        if standing.response:
            return standing.response
        if standing.spent:
            raise Refusal("That button has been used; press the one on the newest reply.")
        version = standing.version + 1
        game, response = await self._play(order, version)
        action = Action(
            interaction=order.interaction,
            version=version,
            turn=game.turn,
            command=order.command.name,
            options=order.typed,
            audience=game.actor.secrets,
            rolls=game.dice.seen_by(_ALL_SEEING),
            changes=game.records.changes(),
            personal_changes=game.personal.changes(),
            documents=game.records.documents,
            spends=order.spends,
        )
        await self._store.commit(Commit(order.caller, response, action))
        return response

    async def _play(self, order: _Order, version: int) -> tuple[Game, Response]:
        """Run the handler on a working copy, which a refusal discards unseen."""
        caller, command = order.caller, order.command
        options = command.options.parse(order.typed)
        rolled = options.rolled if isinstance(options, Rolling) else None
        game = await self._game(caller, command, Dice(parse_entered(rolled or ""), self._draw))
        journal = self._store.journal(caller.channel)
        context = Context(game, caller, order.typed, self.commands, order.interaction, journal)
        return game, _with_dice(await command.handler(context, options), game, version)

    async def _game(self, caller: Caller, command: Command, dice: Dice) -> Game:
        records = await self._store.records(caller.channel)
        personal = await self._store.personal(caller.player) if command.personal else Records()
        return Game(records, dice, Viewer(caller.player), personal=personal)


def _with_dice(reply: Reply, game: Game, version: int) -> Response:
    response = Response(
        public=reply.public,
        private=reply.private,
        rolls=game.dice.seen_by(game.actor),
        unused=game.dice.unused(game.actor),
        data=reply.data,
        edit=version if reply.in_place else None,
    )
    if response.unused:
        response.messages[-1].lines.append(f"*Entered but not needed: {listed(response.unused)}*")
    return response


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

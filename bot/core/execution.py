"""One command, played on a working copy of its game. A refusal discards the copy unseen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.base.reply import Button, Reply, Response
from bot.core import approvals
from bot.core.command import Caller, Command, Commands, Context
from bot.core.options import Rolling
from bot.core.permissions import admit
from bot.store.database import Store
from bot.store.writer import Action
from rules.dice.entered import parse_entered
from rules.dice.source import Dice, Draw
from rules.game import Game
from rules.names import listed
from rules.records import KINDS, Change, Records
from rules.refusal import Refusal
from rules.seats import viewer_of
from rules.teams.requests import Request


@dataclass(frozen=True)
class Order:
    """One request to run a command."""

    caller: Caller
    interaction: str
    command: Command
    typed: Mapping[str, Any]
    spends: str | None = None  # the id of a button that works once
    version: int = 0  # that the game will have afterwards


@dataclass(frozen=True)
class Outcome:
    order: Order  # the one that was carried out, which after an approval is another player's
    game: Game
    reply: Reply

    def response(self) -> Response:
        game, reply = self.game, self.reply
        response = Response(
            public=reply.public,
            private=reply.private,
            rolls=game.dice.seen_by(game.actor),
            unused=game.dice.unused(game.actor),
            data=reply.data,
            edit=self.order.version if reply.in_place else None,
            player=game.actor.player,
            # Always, or else the way of answering would itself tell of a secret.
            discreet=self.order.command.in_game and bool(game.teams),
        )
        if response.unused:
            note = f"*Entered but not used: {listed(response.unused)}*"
            response.messages[-1].lines.append(note)
        return response

    def transaction(self) -> tuple[Response, Action]:
        """The response, with an Undo button where one fits, and all that there is to save."""
        order, game, response = self.order, self.game, self.response()
        changes, rolls = game.records.changes(), game.dice.rolls
        filing = self.reply.filing
        undoable = filing.undoes is None and not filing.final
        undoable &= _changes_play(changes) or (order.command.in_game and bool(rolls))
        if undoable and order.command.in_game:
            undo = Button(label="Undo", command="undo this", options={"action": order.interaction})
            response.messages[0].buttons.append(undo)
        return response, Action(
            interaction=order.interaction,
            version=order.version,
            turn=filing.turn or game.turn,
            command=order.command.name,
            options=order.typed,
            audience=game.actor.secrets,
            rolls=rolls,
            changes=changes,
            personal_changes=game.personal.changes(),
            documents=game.records.documents,
            spends=order.spends,
            undoable=undoable,
            filing=filing,
        )


def _changes_play(changes: Sequence[Change]) -> bool:
    return any(KINDS[change.kind].undoable for change in changes)


@dataclass(frozen=True)
class Hearing:
    store: Store
    commands: Commands
    draw: Draw

    async def hear(self, order: Order) -> Outcome:
        """Carry a command out, turn it into a request, or carry out the request that it grants."""
        outcome = await self._play(order, await self.store.records(order.caller.channel))
        if outcome.game.petitions and not order.command.lookup:
            return await self._hold(outcome)
        if request := outcome.reply.grants:
            return await self._resume(order, outcome.game.records, request)
        return outcome

    async def game(self, caller: Caller, command: Command, records: Records, dice: Dice) -> Game:
        personal = await self.store.personal(caller.player) if command.personal else Records()
        return Game(records, dice, viewer_of(records, caller.player), personal=personal)

    async def _play(self, order: Order, records: Records) -> Outcome:
        caller, command = order.caller, order.command
        options = command.options.parse(order.typed)
        rolled = options.rolled if isinstance(options, Rolling) else None
        game = await self.game(
            caller, command, records, Dice(parse_entered(rolled or ""), self.draw)
        )
        admit(game, command, order.typed)
        context = Context(
            game=game,
            caller=caller,
            typed=order.typed,
            commands=self.commands,
            interaction=order.interaction,
            version=order.version,
            journal=self.store.journal(caller.channel),
            records_of=self.store.records,
        )
        return Outcome(order, game, await command.handler(context, options))

    async def _hold(self, trial: Outcome) -> Outcome:
        order, petitions = trial.order, trial.game.petitions
        records = await self.store.records(order.caller.channel)
        game = Game(records, Dice(), trial.game.actor)
        reply = approvals.ask_for_consent(
            game,
            order.caller,
            order.interaction,
            order.command,
            order.typed,
            petitions,
            trial.reply,
        )
        return Outcome(order, game, reply)

    async def _resume(self, approval: Order, records: Records, request: Request) -> Outcome:
        """What was approved is what is done, and whoever approved learns no secret from it."""
        own = request.player == approval.caller.player
        caller = (
            approval.caller
            if own
            else replace(approval.caller, player=request.player, manages=request.manages)
        )
        command = self.commands.pressable[request.errand.command]
        typed = approvals.typed_options(request.errand)
        outdated = Refusal("The game has moved on since that was asked; decline it, and ask again.")
        try:
            outcome = await self._play(
                replace(approval, caller=caller, command=command, typed=typed), records
            )
        except Refusal:
            if own:
                raise
            raise outdated from None
        covered = all(
            any(approved.covers(needed) for approved in request.petitions)
            for needed in outcome.game.petitions
        )
        if outcome.game.actor.team != request.team or not covered:
            raise outdated
        return outcome

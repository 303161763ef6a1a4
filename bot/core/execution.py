"""One command, played on a working copy of its game. A refusal discards the copy unseen."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.base.caller import Caller
from bot.base.controls import Button
from bot.base.pacing import give_way
from bot.base.reply import JournalOptions, Reply, Response
from bot.core import approvals
from bot.core.command import Command, Commands, Context
from bot.core.mentioning import mentions_of, mentions_of_request
from bot.core.options import Rolling
from bot.core.panels import OUT_OF_DATE
from bot.core.permissions import check_permitted
from bot.render.report import lines_of
from bot.store.cache import Stamp
from bot.store.database import Store, StoredGame
from bot.store.saving.commits import CampaignChanges, SavedCommand
from rules.audience import Audience, team_only
from rules.dice.entered import parse_entered
from rules.dice.source import Dice, Draw
from rules.frozen import immutable
from rules.game import CampaignNeeded, CampaignRecords, Game
from rules.names import listed
from rules.records import KINDS, Change, Records
from rules.refusal import Refusal
from rules.seats import is_computer, viewer_of
from rules.teams.readiness import board_digest
from rules.teams.requests import Request


class Overtaken(Refusal):
    """Other commands have changed the game since this one was given."""


class Invocation(NamedTuple):
    """One request to run a command."""

    caller: Caller
    interaction: str
    command: Command
    typed: Mapping[str, Any]
    spends: str | None = None  # the id of a button that works once
    seen: str | None = None  # the board that a panel offered it for
    version: int = 0  # that the game will have afterwards
    seed: int = 0  # of the computer's decision


@immutable
class Execution:
    invocation: Invocation  # as carried out, which after an approval is another player's
    game: Game
    reply: Reply
    approved: bool = False  # by another player
    campaign_read: Stamp = None

    def response(self) -> Response:
        game, reply, teams = self.game, self.reply, self.game.teams
        response = Response(
            public=reply.public,
            private=reply.private,
            rolls=game.dice.seen_by(game.actor),
            unused=game.dice.unused(game.actor),
            data=reply.data,
            edit=self.invocation.version if reply.in_place and reply.public else None,
            redraw=time.monotonic_ns() if reply.in_place and not reply.public else None,
            player=game.actor.player,
            # Always, or else the way of answering would itself tell of a secret.
            discreet=self.invocation.command.in_game and bool(teams),
            approved=self.approved,
            asides=self._asides(teams) if teams else {},
            is_no_news=reply.is_no_news,
            wakes_computer=bool(game.computer_teams),
        )
        if response.unused:
            note = f"*Entered but not used: {listed(response.unused)}*"
            response.messages[-1].lines.append(note)
        return response

    def _asides(self, teams: Sequence[str]) -> dict[Audience, list[str]]:
        game = self.game
        others = (team_only(team) for team in teams if team != game.actor.team)
        told = {audience: game.report.secrets_of(audience) for audience in others}
        return {audience: lines for audience, steps in told.items() if (lines := lines_of(steps))}

    def transaction(self, stored: StoredGame) -> tuple[Response, SavedCommand]:
        """The response, with Undo and Every die where they fit, and all that there is to save."""
        invocation, game, response = self.invocation, self.game, self.response()
        changes, rolls = game.records.changes(), game.dice.rolls
        journaling = self.reply.journaling
        undoable = not (journaling.undoes or journaling.final)
        undoable &= _changes_play(changes) or (invocation.command.in_game and bool(rolls))
        if response.public and response.public.working:
            _offer_every_die(response.public.buttons, invocation.interaction)
        if undoable and invocation.command.in_game and not is_computer(game.actor.player):
            undo = Button(
                label="Undo", command="undo this", options={"action": invocation.interaction}
            )
            response.messages[0].buttons.append(undo)
        return response, SavedCommand(
            interaction=invocation.interaction,
            version=invocation.version,
            read=stored.stamped,
            turn=journaling.turn or game.turn,
            command=invocation.command.name,
            options=invocation.typed,
            audience=game.actor.secrets,
            rolls=rolls,
            mentions=mentions_of(game, self.reply, changes),
            changes=changes,
            personal_changes=game.personal.changes(),
            documents=game.records.documents,
            spends=invocation.spends,
            undoable=undoable,
            journaling=journaling,
            campaign=self._campaign_changes(),
        )

    def _campaign_changes(self) -> CampaignChanges | None:
        if (campaign := self.game.campaign_at_hand) is None:
            return None
        records = campaign.records
        return CampaignChanges(self.campaign_read, records.changes(), records.documents)


def _offer_every_die(buttons: list[Button], interaction: str) -> None:
    """It follows the next thing to do, since the last of many buttons may find no room."""
    every_die = Button(label="Every die", command="play dice", options={"action": interaction})
    buttons.insert(sum(button.primary for button in buttons), every_die)


def _changes_play(changes: Sequence[Change]) -> bool:
    return any(KINDS[change.kind].undoable for change in changes)


class _KeptDraws:
    """Or a roll that ends a battle would be made again, and one that does not would stand."""

    def __init__(self, draw: Draw) -> None:
        self._draw = draw
        self._kept: list[tuple[int, int]] = []

    def first(self, sides: int) -> int:
        face = self._draw(sides)
        self._kept.append((sides, face))
        return face

    def again(self) -> Draw:
        kept = iter(self._kept)

        def draw(sides: int) -> int:
            earlier_sides, face = next(kept, (None, 0))
            return face if earlier_sides == sides else self._draw(sides)

        return draw


@immutable
class Executor:
    store: Store
    commands: Commands
    draw: Draw
    campaign: StoredGame | None = None

    async def execute(self, invocation: Invocation, stored: StoredGame) -> Execution:
        """Play a command and, if it turns out to need its campaign, play it again with that."""
        draws = _KeptDraws(self.draw)
        try:
            first = Executor(self.store, self.commands, draws.first, self.campaign)
            return await first.carry_out(invocation, stored)
        except CampaignNeeded:
            campaign = await self.store.campaign(invocation.caller)
        again = replace(self, draw=draws.again(), campaign=campaign)
        execution = await again.carry_out(invocation, stored)
        return replace(execution, campaign_read=campaign.stamped.stamp)

    async def carry_out(self, invocation: Invocation, stored: StoredGame) -> Execution:
        """Carry a command out, turn it into a request, or carry out the request that it grants."""
        execution = await self._play(invocation, stored.working_copy())
        if execution.game.consents_needed and not invocation.command.lookup:
            return self._hold(execution, stored.working_copy())
        if request := execution.reply.grants:
            execution = await self._resume(invocation, execution.game.records, request)
        command = execution.invocation.command
        if command.lookup:
            return execution
        reply = self.commands.follow_up(execution.game, command, execution.reply)
        return execution if reply is execution.reply else replace(execution, reply=reply)

    async def game(
        self, caller: Caller, command: Command, records: Records, dice: Dice, version: int = 0
    ) -> Game:
        personal = await self.store.personal(caller.player) if command.personal else Records()
        stored = self.campaign
        campaign = CampaignRecords(stored.working_copy(), caller.channel) if stored else None
        actor = viewer_of(records, caller.player)
        return Game(
            records, dice, actor, personal=personal, version=version, campaign_at_hand=campaign
        )

    async def _play(self, invocation: Invocation, records: Records) -> Execution:
        caller, command = invocation.caller, invocation.command
        options = command.options.parse(invocation.typed)
        rolled = options.rolled if isinstance(options, Rolling) else None
        dice = Dice(parse_entered(rolled) if rolled else {}, self.draw)
        game = await self.game(caller, command, records, dice, invocation.version)
        if invocation.seen and invocation.seen != board_digest(game, game.actor):
            raise Refusal(OUT_OF_DATE)
        check_permitted(game, command, invocation.typed)
        context = Context(
            game=game,
            caller=caller,
            typed=invocation.typed,
            commands=self.commands,
            interaction=invocation.interaction,
            journal=self.store.journal(caller.channel),
            records_of=self.store.records,
            tables_of=self.store.tables_of,
            seed=invocation.seed,
        )
        await give_way()
        reply = await command.handler(context, options)
        await give_way()
        return Execution(invocation, game, reply)

    def _hold(self, trial: Execution, records: Records) -> Execution:
        invocation, consents_needed = trial.invocation, trial.game.consents_needed
        game = Game(records, Dice(), trial.game.actor)
        reply = approvals.ask_for_consent(
            game,
            invocation.caller,
            invocation.interaction,
            invocation.command,
            invocation.typed,
            consents_needed,
            trial.reply,
        )
        about = mentions_of_request(game, trial.game, trial.reply)
        return Execution(invocation, game, replace(reply, journaling=JournalOptions(about=about)))

    async def _resume(self, approval: Invocation, records: Records, request: Request) -> Execution:
        """What was approved is what is done, and whoever approved learns no secret from it."""
        own = request.player == approval.caller.player
        caller = (
            approval.caller
            if own
            else replace(approval.caller, player=request.player, manages=request.manages)
        )
        command = self.commands.pressable[request.stored.command]
        typed = approvals.typed_options(request.stored)
        outdated = Refusal(
            "The game has moved on since that was asked", "decline it, and ask again"
        )
        try:
            execution = await self._play(
                approval._replace(caller=caller, command=command, typed=typed, seen=None), records
            )
        except Refusal:
            if own:
                raise
            raise outdated from None
        covered = all(
            any(approved.covers(needed) for approved in request.consents_needed)
            for needed in execution.game.consents_needed
        )
        about = {needed.about for needed in execution.game.consents_needed}
        is_the_same = all(each.about in about for each in request.consents_needed if each.about)
        if execution.game.actor.team != request.team or not (covered and is_the_same):
            raise outdated
        return replace(execution, approved=not own)

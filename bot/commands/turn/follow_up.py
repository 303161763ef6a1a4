"""What any command sets in motion: readiness lapses, play goes on, and the next team is told."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.base.controls import Button
from bot.base.reply import Message, Reply
from bot.commands.shared.advancing import news_reply, ready_button, turn_reply
from bot.commands.shared.battle_report import with_battle_report
from bot.commands.shared.games import GAMES
from bot.commands.shared.replies import fitted
from bot.core.command import Command
from bot.render.teams.turns import next_line
from rules.audience import EVERYONE
from rules.game import Game
from rules.records import KINDS, Change
from rules.report import Report
from rules.seats import is_computer
from rules.settings import is_in_sequence
from rules.system import Awaited
from rules.teams import readiness
from rules.teams.pings import to_ping
from rules.teams.waits import WAITS
from rules.turn import computer, computer_seat, order, time_limits
from rules.turn.waiting import awaited


def follow_up(game: Game, command: Command, reply: Reply) -> Reply:
    return with_battle_report(game, _played_on(game, command, reply))


def _played_on(game: Game, command: Command, reply: Reply) -> Reply:
    is_under_way = game.started or game.records.has(readiness.READY) or game.records.has(WAITS)
    if not is_under_way or reply.journaling.erases:
        return reply
    later = replace(game, report=Report())
    if command.in_game:
        time_limits.break_silence(game)
    if command.in_game or reply.journaling.undoes:
        computer_seat.give_back(later)
    if game.records.has(readiness.READY) and _changes_the_board(game, command, reply):
        readiness.lapse(later)
    result = order.proceed(later)
    news = None
    if result or later.report.seen_by(game.actor):
        news = turn_reply(later, result) if result else news_reply(later, "")
    game.report.extend(later.report)
    reply = joined(game, reply, news) if news else reply
    computer.note_attendance(game)
    return _with_hand_off(game, reply, time_limits.note_waits(game))


def _changes_the_board(game: Game, command: Command, reply: Reply) -> bool:
    """A secret order does not, or the lapse would tell of it. Nor does the phase's own business."""
    if reply.journaling.moves_on or (command.routine and is_in_sequence(game)):
        return False
    changes = [c for c in game.records.changes() if readiness.is_on_the_board(KINDS[c.kind])]
    return bool(changes and (reply.public or game.consents_needed)) or _any_in_view(changes)


def _any_in_view(changes: Sequence[Change]) -> bool:
    return any(row and row.audience == EVERYONE for c in changes for row in (c.before, c.after))


def joined(game: Game, reply: Reply, news: Reply) -> Reply:
    journaling = replace(
        reply.journaling,
        turn=reply.journaling.turn or news.journaling.turn,
        final=reply.journaling.final or news.journaling.final,
        moves_on=reply.journaling.moves_on or news.journaling.moves_on,
    )
    public = _one_message(reply.public, news.public)
    return replace(
        reply,
        public=public and fitted(game, public),
        private=_one_message(reply.private, news.private),
        data=news.data | reply.data,
        journaling=journaling,
    )


def _one_message(first: Message | None, then: Message | None) -> Message | None:
    if then is None or not then.text:
        return first
    if first is None:
        return then
    headline = ". ".join(filter(None, [first.headline, then.headline]))
    is_summed_up = first.working or then.working
    return first.model_copy(
        update={
            "headline": headline,
            "lines": [*first.lines, *then.lines],
            "working": [*first.every_line, *then.every_line] if is_summed_up else [],
            "sketches": then.sketches or first.sketches,
            "buttons": [*first.buttons, *then.buttons],
            "pings": [*first.pings, *then.pings],
        }
    )


def _play_button() -> Button:
    return Button(label="Play", command="play", primary=True)


def _with_hand_off(game: Game, reply: Reply, hand_off: time_limits.HandOff) -> Reply:
    """A team is pinged when it has something new to do, or when the actor's has done its part."""
    now = awaited(game)
    passes_on = hand_off.begun or hand_off.ended or reply.journaling.moves_on
    if not (reply.public and passes_on and now.duties):
        return reply
    unpinged = (game.actor.team, *game.computer_teams)
    called = [team for team in _called(game, now, hand_off) if team not in unpinged]
    pings = [*reply.public.pings, *to_ping(game, called)]
    update = {
        "footer": next_line(now),
        "pings": list(dict.fromkeys(pings)),
        "buttons": _next_buttons(game, now, reply.public.buttons),
    }
    return replace(reply, public=reply.public.model_copy(update=update))


def _called(game: Game, now: Awaited, hand_off: time_limits.HandOff) -> Iterable[str]:
    """The computer does its part at once, which is no reason for a second ping."""
    if computer.is_resting(game):
        return game.teams
    has_finished = game.actor.team in hand_off.ended and not is_computer(game.actor.player)
    return now.duties if has_finished else hand_off.begun


def _next_buttons(game: Game, now: Awaited, own: Sequence[Button]) -> list[Button]:
    """While only the computer is awaited, its own message will have them."""
    if computer.is_resting(game):
        return [Button(label="Next turn", command="game watch", primary=True), *own, _play_button()]
    if {*now.duties} <= {*game.computer_teams}:
        return list(own)
    games = GAMES if is_in_sequence(game) else []
    choices = [button for each in games for button in each.choice_buttons(game)]
    return [_play_button(), *choices, *own, ready_button(game, now.done)]

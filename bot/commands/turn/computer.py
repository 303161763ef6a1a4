"""The commands that the computer gives, and which of them a game is waiting for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from bot.base.controls import Call
from bot.base.markdown import sentence_case
from bot.base.reply import Message, Reply
from bot.base.worker import offload, time_allowed
from bot.commands.shared.advancing import clock, news_reply, turn_reply
from bot.commands.shared.games import GAMES
from bot.commands.shared.panel import call
from bot.commands.shared.replies import summed_up
from bot.commands.turn.clock import group
from bot.commands.turn.follow_up import joined
from bot.core.command import Chore, Context
from bot.core.execution import Overtaken
from bot.core.options import Option, Options
from bot.render.summary import SHORTENED
from bot.render.teams.requests import team_name
from rules.audience import BYSTANDER
from rules.game import Game
from rules.refusal import Refusal
from rules.report import Report, Step
from rules.rolls import initiative
from rules.rolls.group_rolls import GROUP_ROLLS
from rules.seats import computer_of, side_of
from rules.snapshot import Snapshot
from rules.system import Decision, Style
from rules.teams import requests
from rules.turn import computer
from rules.turn.computer_answers import Answer, answer
from rules.turn.order import MovedOn
from rules.turn.waiting import awaited, moment

THINKING_SECONDS = 60  # of the processor, for one decision
_FEW_DEEDS = 2  # which fit a headline
_FEW_LINES = 3  # of working, which are shown as they are


def chores(game: Game) -> Iterator[Chore]:
    """Its answers come before its orders, which could make a request lapse."""
    for team in game.computer_teams:
        for subject, does, otherwise in _answers(game, team):
            yield Chore(computer_of(team), f"{team} {subject}", does, otherwise)
    for team in computer.due(game):
        orders, passing = call("turn computer"), call("turn computer", passes=True)
        yield Chore(computer_of(team), f"{team} {moment(game)}", orders, passing)


def _answers(game: Game, team: str) -> Iterator[tuple[str, Call, Call | None]]:
    for request in (each for each in requests.pending(game) if team in each.waiting_teams):
        deny = call("game deny", request=request.id)
        match answer(game, request, team):
            case Answer.GRANT:
                yield request.id, call("game grant", request=request.id), deny
            case Answer.DENY:
                yield request.id, deny, None
    for roll in game.records.table(GROUP_ROLLS).values():
        if computer_of(team) in roll.owed:
            yield roll.id, call("group answer"), None
    rolling = initiative.this_turn(game)
    if rolling and not rolling.closed and (seat := side_of(team, rolling.owed)) and rolling.by_team:
        yield rolling.id, call("initiative", team=seat), None
    elif rolling and not rolling.closed and computer_of(team) in rolling.owed:
        yield rolling.id, Call(command="initiative press", options={"call": rolling.id}), None


class TurnOptions(Options):
    passes: Annotated[bool, Option("It could give no orders, and ends its part")] = False


@group.button("computer", routine=True)
async def take_turn(context: Context, options: TurnOptions) -> Reply:
    """No message has a button for it. It decides again if its view has changed meanwhile."""
    game = context.game
    if game.actor.team not in computer.due(game):
        raise Overtaken("The game no longer waits for the computer")
    others = _duties_of_others(game)
    decision = Decision()
    if not options.passes:
        decision = await offload(_decide, Snapshot.of(game), context.seed)
    system = computer.give_orders(game, decision)
    if game.consents_needed:
        raise Refusal("The computer asks for no approval")
    reply, later = _orders_reply(game, decision), replace(game, report=Report())
    result = computer.finish(later, decision, system)
    news = _news(later, result)
    if result and reply.public and not game.report.seen_by(BYSTANDER):
        # That it was ready goes without saying.
        reply = replace(reply, public=reply.public.model_copy(update={"headline": ""}))
    game.report.extend(later.report)
    reply = joined(game, reply, news) if news else reply
    assert reply.public
    if options.passes:
        reply.public.lines.insert(0, "⚠ The computer could not work out its orders.")
    shows = options.passes or result or game.report.seen_by(BYSTANDER)
    is_no_news = decision.done and not shows and others == _duties_of_others(game)
    return replace(reply, data=reply.data | clock(game), is_no_news=is_no_news)


def _decide(snapshot: Snapshot, seed: int) -> Decision:
    """A worker imports this module for it, and so every game."""
    with time_allowed(THINKING_SECONDS):
        return computer.decide(snapshot, Style.BEST, seed)


def _duties_of_others(game: Game) -> dict[str, str]:
    return {team: duty for team, duty in awaited(game).duties.items() if team != game.actor.team}


def _orders_reply(game: Game, decision: Decision) -> Reply:
    """Its public part rests on public steps alone, and not on how many orders there were."""
    team, steps = team_name(game.actor.team or ""), game.report.steps(Step, BYSTANDER)
    deeds = list(dict.fromkeys(deed for each in GAMES for deed in each.deeds(steps)))
    usual = f"{team} is ready" if decision.done and not steps else f"{team} gives its orders"
    lead = ". ".join(deeds) if 0 < len(deeds) <= _FEW_DEEDS else sentence_case(usual)
    reply = news_reply(game, lead)
    assert reply.public
    if len(deeds) <= 1 and len(reply.public.lines) <= _FEW_LINES:
        return reply
    return replace(reply, public=_in_brief(game, reply.public, deeds))


def _in_brief(game: Game, message: Message, deeds: list[str]) -> Message:
    """The deeds and the news. The working goes under Every die."""
    summary = message if message.working else summed_up(game, message)
    news = [line for line in summary.lines if line not in (*deeds, SHORTENED)]
    lines = [*(deeds if len(deeds) > _FEW_DEEDS else ()), *news]
    return summary.model_copy(update={"lines": lines, "working": [*deeds, *summary.working]})


def _news(later: Game, result: MovedOn | None) -> Reply | None:
    if result:
        return turn_reply(later, result)
    return news_reply(later, "") if later.report.seen_by(later.actor) else None

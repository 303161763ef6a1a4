"""`/initiative`: a group roll whose order is kept for the turn."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.reply import Message, Reply
from bot.commands.dice.options import Who, players_in, teams_in
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.dice.group_rolls import initiative_answer_lines, initiative_text
from rules.game import Game
from rules.names import find, matching
from rules.refusal import Refusal
from rules.rolls import initiative
from rules.rolls.initiative import Initiative
from rules.seats import side_of
from rules.settings import is_in_sequence
from rules.teams.pings import to_ping
from rules.turn.order import check_initiative_is_open

group = Group(
    "initiative",
    "Roll initiative for players or teams, and keep the order for the turn",
    in_game=False,
)

MAX_TEAMS = 20  # each has a button, and a message holds 25


def _suggest_teams(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    last = initiative.latest(game)
    return matching(start, last.seats) if last and last.by_team else []


class InitiativeOptions(Rolling):
    teams: Annotated[
        str | None, Option("The teams that roll, like Davion, Kurita", max_length=1500)
    ] = None
    who: Who = None
    team: Annotated[str | None, Option("Roll now, for this team", suggest=_suggest_teams)] = None
    rolled: Annotated[str | None, Option("Your own dice, like initiative=9")] = None


@group.command()
async def roll_initiative(context: Context, options: InitiativeOptions) -> Reply:
    game = context.game
    if is_in_sequence(game):
        check_initiative_is_open(game)
    call = _call(context, options)
    earlier = {*call.rolls}
    if options.team:
        if not call.by_team:
            raise Refusal("This initiative is not rolled by teams", "name them all with teams")
        initiative.answer(game, call, find(options.team, list(call.seats), "team"))
    elif call.by_team:
        while call.owed and game.dice.has_entered(initiative.LABEL):
            initiative.answer(game, call, call.owed[0])
    elif game.dice.has_entered(initiative.LABEL):
        initiative.answer(game, call)
    if is_in_sequence(game) and call.by_team:
        initiative.roll_the_rest(game, call)
    reply = _table(call)
    answered = [seat for seat in call.rolls if seat not in earlier]
    if answered and not call.closed and call.id != context.interaction:  # it has a table already
        reply = replace(reply, public=Message(lines=initiative_answer_lines(call, answered)))
    assert reply.public
    awaited = () if call.closed else call.owed
    teams = (team for team in awaited if side_of(team, game.teams))
    reply.public.pings.extend(to_ping(game, teams) if call.by_team else to_ping(game, (), awaited))
    return reply


def _call(context: Context, options: InitiativeOptions) -> Initiative:
    """With nobody named: the roll that is open, or else a new one among the same as last time."""
    game, last = context.game, initiative.latest(context.game)
    if options.teams and options.who:
        raise Refusal("Initiative is rolled by teams or by players", "give teams or who, not both")
    if options.teams:
        seats, by_team = teams_in(options.teams), True
        if not 2 <= len(seats) <= MAX_TEAMS:
            raise Refusal(
                f"Initiative takes 2 to {MAX_TEAMS} teams", "part their names with commas"
            )
    elif options.who:
        seats, by_team = players_in(options.who, context.caller, game), False
    elif last and last.turn == game.turn and not last.closed:
        return last
    elif not last and len(game.teams) > 1:
        seats, by_team = game.teams, True
    else:
        seats, by_team = (last.seats, last.by_team) if last else ([], False)
    return initiative.call_for(game, context.interaction, seats, by_team=by_team)


class PressOptions(Options):
    call: Annotated[str, Option("The id of the initiative roll")]
    team: Annotated[str | None, Option("The team to roll for")] = None


@group.button("press")
async def press(context: Context, options: PressOptions) -> Reply:
    call = initiative.still_open(context.game, options.call)
    initiative.answer(context.game, call, options.team)
    return _table(call, in_place=True)


@group.button("close")
async def close(context: Context, options: PressOptions) -> Reply:
    call = initiative.still_open(context.game, options.call)
    initiative.close(context.game, call)
    return _table(call, in_place=True)


def _table(call: Initiative, *, in_place: bool = False) -> Reply:
    headline, lines = initiative_text(call)
    return Reply(
        public=Message(headline=headline, lines=lines, buttons=_buttons(call)),
        data={"order": call.order, "owed": call.owed, "closed": call.closed},
        in_place=in_place,
    )


def _buttons(call: Initiative) -> list[Button]:
    if call.closed:
        return []
    presses: list[tuple[str, str, dict[str, str]]] = [("Roll", "press", {})]
    if call.by_team:
        presses = [(f"Roll for {team}", "press", {"team": team}) for team in call.seats]
    return [
        Button(
            label=label,
            command=f"initiative {act}",
            options={"call": call.id, **options},
            id=f"{call.id}-{place}",
        )
        for place, (label, act, options) in enumerate([*presses, ("Close", "close", {})])
    ]

"""`/group`: one message, on which each player rolls once."""

from dataclasses import replace
from typing import Annotated

from bot.base.controls import Button
from bot.base.reply import Message, Reply
from bot.commands.dice.options import ANYONE, EnteredDice, Notation, Who, players_in
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.dice.group_rolls import answer_lines, group_roll_text
from rules.rolls import group_rolls
from rules.rolls.group_rolls import Standings
from rules.rolls.macros import expand
from rules.teams.pings import to_ping

group = Group("group", "Have several players roll the same dice, on one message", in_game=False)


class CallOptions(Options):
    dice: Notation
    label: Annotated[str | None, Option("What the roll is for")] = None
    who: Who = None
    secret: Annotated[bool, Option("Seal the results until all are in, or you close it")] = False


@group.command("roll", personal=True)
async def call_for_roll(context: Context, options: CallOptions) -> Reply:
    """Post a roll that each player makes by pressing a button."""
    game = context.game
    standings = group_rolls.call_for(
        game,
        context.interaction,
        expand(game, options.dice),
        options.label and " ".join(options.label.split()),
        players_in(options.who or ANYONE, context.caller, game),
        secret=options.secret,
    )
    reply = _table(standings)
    assert reply.public
    reply.public.pings.extend(to_ping(game, players=standings.roll.owed))
    return reply


class AnswerOptions(Rolling):
    rolled: EnteredDice = None


@group.command("answer")
async def answer(context: Context, options: AnswerOptions) -> Reply:  # noqa: ARG001
    """Make the newest group roll that you owe, with your own dice if you like."""
    game = context.game
    standings = group_rolls.answer(game, group_rolls.newest_awaiting(game))
    table = _table(standings)
    if standings.roll.closed:
        return table
    return replace(table, public=Message(lines=answer_lines(standings, game.actor.player)))


class PressOptions(Options):
    roll: Annotated[str, Option("The id of the group roll")]


@group.button("press")
async def press(context: Context, options: PressOptions) -> Reply:
    roll = group_rolls.open_roll(context.game, options.roll)
    return _table(group_rolls.answer(context.game, roll), in_place=True)


@group.button("close")
async def close(context: Context, options: PressOptions) -> Reply:
    roll = group_rolls.open_roll(context.game, options.roll)
    return _table(group_rolls.close(context.game, roll), in_place=True)


def _table(standings: Standings, *, in_place: bool = False) -> Reply:
    roll = standings.roll
    headline, lines = group_roll_text(standings)
    buttons = [
        Button(
            label=label, command=f"group {act}", options={"roll": roll.id}, id=f"{roll.id}-{act}"
        )
        for label, act in (("Roll", "press"), ("Close", "close"))
        if not roll.closed
    ]
    results = [
        {"rank": rank, "player": seat, "total": outcome.total, "success": outcome.success}
        for rank, seat, outcome in standings.places
    ]
    return Reply(
        public=Message(headline=headline, lines=lines, buttons=buttons),
        data={"results": results, "owed": roll.owed, "closed": roll.closed},
        in_place=in_place,
    )

"""`/luck`: settles whether the dice have been unkind."""

from typing import Annotated

from bot.base.caller import Caller
from bot.base.reply import Message, Reply
from bot.commands.dice.options import players_in
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.dice.luck import luck_chart, luck_headline, luck_lines
from bot.render.pictures import picture
from bot.store.past.history import History
from rules.dice.notation.limits import MAX_SIDES
from rules.game import Game
from rules.names import fold
from rules.refusal import Refusal
from rules.rolls.luck import pooled

group = Group("luck", "Set this channel's rolls, or one player's, beside what fair dice give")


class LuckOptions(Options):
    player: Annotated[str | None, Option("An @mention, or me; default, the whole channel")] = None
    sides: Annotated[int | None, Option("Which dice; default, the most rolled", 2, MAX_SIDES)] = (
        None
    )


@group.command(lookup=True)
async def show_luck(context: Context, options: LuckOptions) -> Reply:
    player = _player(options.player, context.caller, context.game)
    tallies = await context.journal.study(History.tallies)
    if player:
        tallies = {name: tally for name, tally in tallies.items() if fold(name) == fold(player)}
    whole = pooled(tallies.values())
    sizes = whole.sizes()
    sides = options.sides or max(sizes, key=sizes.__getitem__, default=0)
    if not sizes[sides]:
        dice = f"d{sides}" if sides else "dice"
        whom = " for that player" if player else ""
        raise Refusal(
            f"The bot has rolled no {dice} in the open here{whom}", "make some rolls first"
        )
    luck = whole.luck(sides)
    by_player = {name: t.luck(sides) for name, t in tallies.items() if t.sizes()[sides]}
    message = Message(
        headline=luck_headline(luck, player),
        lines=luck_lines(luck, whole.pairs, by_player),
        files=[await picture(luck_chart(luck), "luck.png")],
    )
    data = {"sides": sides, "dice": luck.dice, "mean": luck.mean, "percentile": luck.percentile}
    return Reply(public=message, data=data)


def _player(typed: str | None, caller: Caller, game: Game) -> str | None:
    if typed is None:
        return None
    players = [caller.player] if fold(typed) == "me" else players_in(f"{typed},", caller, game)
    if len(players) != 1:
        raise Refusal("/luck takes one player", "leave player out to compare them all")
    return players[0]

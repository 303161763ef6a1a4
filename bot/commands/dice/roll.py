"""`/roll`: any dice, in the open or in secret."""

from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import mention
from bot.base.reply import Message, Reply
from bot.commands.dice.options import EnteredDice, Notation
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.dice.rolls import roll_text
from rules.audience import EVERYONE
from rules.dice.notation.reading import read, title
from rules.dice.rolling import roll
from rules.refusal import Refusal
from rules.rolls.macros import expand

group = Group(
    "roll",
    "Roll any dice, as you would type them for other dice bots",
    anywhere=True,
    in_game=False,
)


class RollOptions(Rolling):
    dice: Notation
    secret: Annotated[bool, Option("Only you see it, until you reveal it")] = False
    rolled: EnteredDice = None


@group.command(personal=True)
async def roll_dice(context: Context, options: RollOptions) -> Reply:
    game = context.game
    if options.secret and options.rolled and game.started:
        raise Refusal("The bot rolls a secret roll's dice in a started game", "leave out rolled")
    notation = expand(game, options.dice)
    request = read(notation)
    with game.dice.known_to(game.actor.secrets if options.secret else EVERYONE):
        outcomes = [roll(throw, game.dice) for throw in request.throws]
    headline, lines = roll_text(request, outcomes)
    # Whoever presses gets these dice, whatever macros they have.
    again = Button(
        label="Roll again", command="roll", options={"dice": notation, "secret": options.secret}
    )
    message = Message(headline=headline, lines=lines, buttons=[again])
    every = [outcome for repeats in outcomes for outcome in repeats]
    data: dict[str, Any] = {"totals": [o.total for o in every], "comment": title(request)}
    if successes := [outcome.success for outcome in every if outcome.success is not None]:
        data |= {"success": all(successes), "successes": successes}
    if not options.secret:
        return Reply(public=message, data=data)
    # On the notice, because Discord soon forgets a private message.
    reveal = Button(
        label="Reveal", command="roll reveal", options={"roll": context.interaction}, once=True
    )
    notice = Message(lines=[f"{mention(game.actor.player)} rolled in secret."], buttons=[reveal])
    return Reply(public=notice, private=message, data=data)


class RevealOptions(Options):
    roll: Annotated[str, Option("The interaction that made the roll")]


@group.button("reveal")
async def reveal(context: Context, options: RevealOptions) -> Reply:
    secret = await context.journal.response(options.roll, context.game.actor)
    if secret is None or secret.private is None:
        raise Refusal("That roll is another player's secret", "ask them to reveal it")
    note = f"*Rolled in secret, and now revealed by {mention(context.game.actor.player)}.*"
    shown = Message(headline=secret.private.headline, lines=[*secret.private.lines, note])
    return Reply(public=shown, data=secret.data)

"""`/privacy`: what the bot keeps about a player, and the way to be rid of it."""

from bot.base.reply import JournalOptions, Message, Reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Options
from bot.store.erasing.departures import GRACE_DAYS
from rules.teams import ending

group = Group("privacy", "What the bot keeps about you", anywhere=True, in_game=False)


@group.command("show", lookup=True, local=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Say what the bot keeps, and for how long."""
    return private_reply(
        "The bot keeps your Discord id and name, your macros, and your commands with their results",
        "A campaign keeps your company too, until its channel's game is erased or deleted.",
        "It keeps no more of your profile, and cannot read the channel's messages.",
        f"A game is deleted {GRACE_DAYS} days after its channel is, or the bot leaves its server.",
        "`/privacy erase` erases you from every game. `/game erase` erases this channel's game.",
    )


@group.command("erase")
async def erase(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Delete your macros, and take your id out of every game, for good."""
    ending.confirm(
        context.game, "delete your macros, and give up your seat and secrets in every game for good"
    )
    lines = ["The games that you played go on, with a number that is nobody's in your place."]
    return Reply(
        private=Message(headline="The bot has forgotten you", lines=lines),
        journaling=JournalOptions(forgets=True),
    )

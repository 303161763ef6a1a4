"""A command that turns out to need its campaign."""

from bot.base.caller import Caller
from bot.base.reply import Message, Reply
from bot.core.command import Commands, Context, Group
from bot.core.options import Options
from bot.core.runner import CommandRunner
from rules.teams.masters import masters
from tests.support.loaded_dice import LoadedDice


async def test_it_keeps_the_dice_that_it_had_rolled(store):
    group = Group("both", "Rolls before and after it looks at the campaign")

    @group.command()
    async def both(context: Context, options: Options):
        context.game.dice.roll("before")
        masters(context.game)
        context.game.dice.roll("after")
        return Reply(Message(headline="Done"))

    runner = CommandRunner(store, Commands([group]), LoadedDice([1, 2, 5, 6]))
    response = await runner.run(Caller("table", "ada"), "1", "both", {})
    assert [roll.faces for roll in response.rolls] == [(1, 2), (5, 6)]

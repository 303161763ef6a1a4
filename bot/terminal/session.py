"""One person at a keyboard, who can be any player in any channel."""

import uuid
from dataclasses import dataclass, replace

from bot.base.caller import Caller
from bot.base.reply import Response
from bot.core.runner import CommandRunner, refused
from bot.terminal.line import read_options, split_command
from rules.names import check_name
from rules.refusal import Refusal, quote

DEFAULT_CHANNEL = "table"
DEFAULT_PLAYER = "player"


def seated(channel: str, player: str) -> Caller:
    """A channel named like `table/red` stands for a private thread of `table`."""
    parent = channel.rpartition("/")[0] or None
    return Caller(channel, player, parent=parent, private=parent is not None)


@dataclass
class Session:
    runner: CommandRunner
    caller: Caller

    async def enter(self, line: str) -> Response | None:
        """Act on one line. A blank, a comment, `as` and `in` have no response."""
        word, _, rest = line.strip().lstrip("\ufeff").partition(" ")
        try:
            if not word or word.startswith("#"):
                return None
            if word.lower() == "as":
                self.caller = replace(self.caller, player=check_name(rest))
                return None
            if word.lower() == "in":
                self.caller = seated(check_name(rest), self.caller.player)
                return None
            if word.lower() == "press":
                return await self._press(rest)
            command, options = split_command(f"{word} {rest}", self.runner.commands)
            typed = read_options(options, command)
        except Refusal as refusal:
            return refused(refusal)
        return await self.runner.run(self.caller, uuid.uuid4().hex, command.name, typed)

    async def _press(self, label: str) -> Response:
        button = await self.runner.newest_button(self.caller, label)
        if button is None:
            raise Refusal(
                f"There is no button {quote(label)}", "type the label of one under a reply"
            )
        return await self.runner.press(self.caller, uuid.uuid4().hex, button.id)

"""One person at a keyboard, who can be any player in any channel."""

import uuid
from dataclasses import dataclass, replace

from bot.base.caller import Caller
from bot.base.controls import Button, Menu
from bot.base.reply import Response
from bot.core.runner import CommandRunner, refused
from bot.terminal.line import read_options, split_command
from rules.names import check_name, exact, find, listed, split_list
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
            if tap := {"press": self._press, "choose": self._choose, "fill": self._fill}.get(
                word.lower()
            ):
                return await tap(rest)
            command, options = split_command(f"{word} {rest}", self.runner.commands)
            typed = read_options(options, command)
        except Refusal as refusal:
            return refused(refusal)
        return await self.runner.run(self.caller, uuid.uuid4().hex, command.name, typed)

    async def computer_turn(self) -> list[Response]:
        """Let the computer do whatever this channel's game waits for from it."""
        _, posts = await self.runner.computer_turn(self.caller)
        return posts

    async def _press(self, label: str) -> Response:
        button = await self._button(label)
        if button.form:
            blanks = " ".join(f"{blank.option}:…" for blank in button.form)
            raise Refusal(f"{button.label} opens a form", f"write fill {button.label}: {blanks}")
        return await self.runner.tap(self.caller, uuid.uuid4().hex, button.id)

    async def _fill(self, line: str) -> Response:
        label, _, options = line.partition(":")
        button = await self._button(label)
        filled = read_options(options, self.runner.commands.pressable[button.command])
        if strays := sorted(filled.keys() - {blank.option for blank in button.form}):
            raise Refusal(f"{button.label} has no field {listed(strays)}", "leave that out")
        return await self.runner.tap(self.caller, uuid.uuid4().hex, button.id, filled=filled)

    async def _choose(self, line: str) -> Response:
        label, _, typed = line.partition(":")
        menu = await self.runner.newest(self.caller, label, menu=True)
        if not isinstance(menu, Menu):
            raise Refusal(f"There is no menu {quote(label)}", "write choose LABEL: A, B")
        places = {choice.label: [place] for place, choice in enumerate(menu.choices)}
        names = [typed] if exact(typed, places) else split_list(typed)
        chosen = [place for name in names for place in find(name.strip(), places, "choice")]
        return await self.runner.tap(self.caller, uuid.uuid4().hex, menu.id, chosen)

    async def _button(self, label: str) -> Button:
        button = await self.runner.newest(self.caller, label)
        if not isinstance(button, Button):
            raise Refusal(
                f"There is no button {quote(label)}", "type the label of one under a reply"
            )
        return button

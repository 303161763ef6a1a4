"""Two games that differ only in team red's secrets, and are played in step."""

import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from unittest.mock import patch

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.store.database import open_store
from bot.terminal.line import split_command
from bot.terminal.session import Session
from tests.support.table import Table, said

# All is far from where blue plays, or on the path of dice that set off no mine.
SECRETS = [
    [
        "/unit load Battery ammo:cbu, mines",
        "/artillery fire Battery ammo:mines hex:6060 range:14 maps",
        "/roll 2d6 secret:true",
    ],
    [
        "/mines lay 0303 strength:20 secret:true",
        "/mines lay 0302 strength:5 secret:true",
        "/artillery register 0303",
        "/unit add Helepolis name:Blue0 hex:5050 hidden:true",
        "/unit add Atlas AS7-K name:Lurker hex:5151 hidden:true",
        "/unit edit Lurker heat:25",
        "/unit load Battery ammo:homing, apfs",
        "/artillery fire Battery ammo:homing hex:4040 range:13 maps spotter:Lurker",
        "/macro save name:ambush dice:5d20",
        "/roll ambush secret:true",
    ],
]
_FINAL = ("Concede", "End the game", "New game", "Start")
_USUAL_FACE, _SECRET_FACES = 3, (1, 6)


class Twins:
    """Each has a database of its own, so that both can give a command the same id."""

    def __init__(self, stores):
        self.commands = all_commands()
        self.played = set()  # the commands that blue has run, by a button or not
        self._face = _USUAL_FACE
        self._ids = count()
        self._sessions = [
            Session(CommandRunner(store, self.commands, self._draw), Caller("table", "ada"))
            for store in stores
        ]

    async def set_up(self, *lines):
        for line in lines:
            for response in await self._enter(line):
                assert response is None or response.ok, f"{line}: {said(response)}"

    async def in_secret(self, *scripts):
        """Red plays a script in each game, on different dice. The last lines share an id."""
        last = next(self._ids)
        for session, script, face in zip(self._sessions, scripts, _SECRET_FACES, strict=True):
            self._face = face
            await Table(session).play("as ada", *script[:-1])
            with _with_id(last):
                await Table(session).play(script[-1], "as bob")
        self._face = _USUAL_FACE

    async def as_blue(self, line):
        """Enter a line in both, and compare all that blue is shown. Red approves what it asks."""
        name = await self._command_of(line)
        one, other = await self._enter(line)
        assert _seen(one) == _seen(other), line
        if one.ok:
            self.played.add(name)
        if one.data.get("pending") and one.data["waiting"] == ["red"]:
            await self.as_red("/game approve")
        return one

    async def tap_as_blue(self, chance, taps):
        """Open the panel in both, and tap the same at random."""
        panel = (await self.as_blue("/play")).private
        for _ in range(taps):
            lines = [f"press {b.label}" for b in panel.buttons if not (b.form or b.label in _FINAL)]
            lines += [
                f"choose {m.label}: {chance.choice(m.choices).label}" for m in panel.menus
            ] * 2
            response = await self.as_blue(chance.choice(lines))
            if any(control.panel for control in (*response.buttons, *response.menus)):
                panel = response.private

    async def as_red(self, line):
        """The same, for what the channel is shown."""
        await self._enter("as ada")
        one, other = await self._enter(line)
        await self._enter("as bob")
        assert one.ok, f"{line}: {said(one)}"
        assert _shown(one.public) == _shown(other.public), line

    async def computer_turn(self):
        """What the channel is shown of it, in each game."""
        turns = [await session.computer_turn() for session in self._sessions]
        return [[_seen(post) for post in posts] for posts in turns]

    async def suggestions(self):
        typed = {"unit": "Battery", "squad": "Line"}
        return [
            {
                (name, option): await each.runner.suggest(each.caller, name, option, "", typed)
                for name, command in self.commands.items()
                for option, parameter in command.options.parameters().items()
                if parameter.option.suggest
            }
            for each in self._sessions
        ]

    def _draw(self, sides):
        return min(self._face, sides)

    async def _enter(self, line):
        with _with_id(next(self._ids)):
            return [await session.enter(line) for session in self._sessions]

    async def _command_of(self, line):
        word, _, rest = line.partition(" ")
        if word not in ("press", "choose"):
            return split_command(line, self.commands)[0].name
        session, is_menu = self._sessions[0], word == "choose"
        label = rest.partition(":")[0] if is_menu else rest
        control = await session.runner.newest(session.caller, label, menu=is_menu)
        return control and control.command


@asynccontextmanager
async def open_twins(folder):
    async with AsyncExitStack() as stack:
        paths = (folder / "one.sqlite3", folder / "other.sqlite3")
        yield Twins([await stack.enter_async_context(open_store(path)) for path in paths])


def _with_id(number):
    return patch("uuid.uuid4", return_value=uuid.UUID(int=number))


def _seen(response):
    shape = (response.ok, response.discreet)
    messages = (_shown(response.public), _shown(response.private))
    return shape, messages, response.rolls, response.unused, response.data


def _shown(message):
    """All of a message but the random ids of its controls."""
    return message and (
        message.text,
        message.pings,
        [button.label for button in message.buttons],
        [
            (menu.label, [(each.label, each.description, each.chosen) for each in menu.choices])
            for menu in message.menus
        ],
        [(file.name, file.content, file.description) for file in message.files],
    )

"""Types and taps on the stage what the terminal's lines say."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import discord
import simcord
from pydantic import TypeAdapter, ValidationError

from bot.base.caller import Caller
from bot.base.controls import Button, Menu
from bot.base.reply import Response
from bot.commands import all_commands
from bot.core.options import Upload
from bot.core.runner import CommandRunner
from bot.preview.stage import Stage
from rules.names import find
from rules.refusal import Refusal, quote


class Hands(CommandRunner):
    """A runner that goes by way of Discord. Its responses are empty: the channel has them."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.store, all_commands())
        self._stage = stage

    def player(self, caller: Caller) -> simcord.MemberActor:
        return find(caller.player, self._stage.players, "player")

    async def run(self, caller: Caller, _: str, name: str, typed: Mapping[str, Any]) -> Response:
        parameters = self.commands[name].options.parameters()
        options = {key: _given(value, parameters[key].kind) for key, value in typed.items()}
        await self.player(caller).slash(self._stage.channel, name, **options)
        return Response()

    async def tap(
        self,
        caller: Caller,
        _: str,
        control_id: str,
        chosen: Sequence[int] = (),
        filled: Mapping[str, Any] = {},
    ) -> Response:
        player = self.player(caller)
        message, control = self._showing(control_id, player)
        if isinstance(control, discord.SelectMenu):
            await player.select(message, list(map(str, chosen)), custom_id=control.custom_id)
        elif (pressed := await player.click(message, custom_id=control.custom_id)).modal:
            await player.submit_modal(pressed, {key: _given(v) for key, v in filled.items()})
        return Response()

    async def newest(
        self, caller: Caller, label: str, *, menu: bool = False
    ) -> Button | Menu | None:
        seated = replace(
            caller, channel=str(self._stage.channel.id), player=str(self.player(caller).id)
        )
        return await super().newest(seated, label, menu=menu)

    def _showing(
        self, control_id: str, player: simcord.MemberActor
    ) -> tuple[discord.Message, discord.Button | discord.SelectMenu | discord.TextInput]:
        for message in reversed(self._stage.channel.history(viewer=player)):
            for row in message.components:
                for control in row.children if isinstance(row, discord.ActionRow) else ():
                    if str(control.custom_id).endswith(f":{control_id}"):
                        return message, control
        raise Refusal("That is no longer on the screen")


def _given(value: Any, kind: type = str) -> Any:
    """Discord sends numbers and switches as such, where the terminal has only text."""
    if isinstance(value, Upload):
        return value.name, value.content
    try:
        return TypeAdapter(kind).validate_python(value) if kind in (int, float, bool) else value
    except ValidationError:
        raise Refusal(f"Discord would not send {quote(value)} for that option") from None

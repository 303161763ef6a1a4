"""Buttons that outlive a restart: the id of a stored command is all that they hold."""

import re
from typing import Any, Protocol, Self, cast

import discord


class ButtonHost(Protocol):
    async def press(self, interaction: discord.Interaction, button_id: str) -> None: ...


def discord_button(button_id: str, label: str = "") -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(label=label, custom_id=f"fm1:{button_id}")


class StoredButton(
    discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]], template=r"fm1:(?P<id>[\w-]+)"
):
    """Receives the press of any `discord_button`."""

    def __init__(self, button_id: str) -> None:
        super().__init__(discord_button(button_id))
        self._button_id = button_id

    @classmethod
    async def from_custom_id(
        cls,
        interaction: discord.Interaction,  # noqa: ARG003
        item: discord.ui.Item[Any],  # noqa: ARG003
        match: re.Match[str],
    ) -> Self:
        return cls(match["id"])

    async def callback(self, interaction: discord.Interaction) -> None:
        await cast("ButtonHost", interaction.client).press(interaction, self._button_id)

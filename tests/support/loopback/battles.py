"""A player who fights the computer by tapping, and says ready whenever play comes back."""

import time
from collections.abc import AsyncIterator

from tests.support.loopback.discord import Discord, Exchange
from tests.support.loopback.payloads import Json, click, slash

_NEW_GAME = slash("game new", {"forces": "Light lances", "opponent": "computer"})
_READY = ("Ready", "Rest stand still", "Deploy the rest")
_MOST_PHASES = 12  # which keeps the player under the bot's limit of speed


async def fight_the_computer(discord: Discord) -> AsyncIterator[float]:
    """In a new channel. Yields the seconds from each tap until play has come back."""
    channel, player = discord.new_id(), discord.new_id()
    message = await _handed_back(await discord.send(channel, _NEW_GAME, player=player))
    label: str | None = "Start"
    for _ in range(_MOST_PHASES):
        if label is None:  # the battle is over
            return
        exchange = await discord.send(channel, click(message, label), player=player)
        message = await _handed_back(exchange)
        yield time.perf_counter() - exchange.sent_at
        if label := next((each for each in _labels(message) if each in _READY), None):
            await (await discord.send(channel, click(message, "Play"), player=player)).answer()


async def _handed_back(exchange: Exchange) -> Json:
    def found() -> list[Json]:
        return [each for each in exchange.public if {"Play", "New game"} & {*_labels(each)}]

    await exchange.until(found)
    return found()[-1]


def _labels(message: Json) -> list[str]:
    return [each.get("label", "") for row in message["components"] for each in row["components"]]

"""Saves nothing for an interaction that Discord shows as failed: its player will type it again."""

import asyncio
from collections.abc import Awaitable
from contextvars import ContextVar
from typing import TypeVar

import discord

from bot.gateway.clock import DiscordClock
from rules.refusal import Refusal

T = TypeVar("T")

PATIENCE_SECONDS = 1.5  # of Discord's three
PROOF_SECONDS = 5  # a channel's lock is held meanwhile

_current: ContextVar["Deadline"] = ContextVar("deadline")


class Deadline:
    """One interaction's three seconds. Past our patience, only a deferral proves it alive."""

    def __init__(self, interaction: discord.Interaction, clock: DiscordClock) -> None:
        self._interaction = interaction
        self._created = interaction.created_at
        self._clock = clock
        self._deferral: asyncio.Task[object] | None = None
        self._cleared = False

    @property
    def seconds_left(self) -> float:
        """Until it must be deferred."""
        return max(PATIENCE_SECONDS - self._clock.age(self._created), 0)

    @property
    def pressing(self) -> bool:
        """Whether it is too late for the reply itself to be the first response."""
        return self._deferral is not None or not self.seconds_left

    @property
    def missed(self) -> bool:
        """Whether the deferral failed before anything was saved."""
        deferral = self._deferral
        return bool(deferral and deferral.done() and deferral.exception() and not self._cleared)

    async def watch(self, work: Awaitable[T], *, slow: bool = False) -> T:
        """Do work in which `still_in_time` answers to this deadline, and defer if it is late."""
        alarm = asyncio.get_running_loop().call_later(self.seconds_left, self.defer)
        token = _current.set(self)
        if slow:
            self.defer()
        try:
            return await work
        finally:
            _current.reset(token)
            alarm.cancel()

    def defer(self) -> asyncio.Task[object]:
        """Once, and never publicly: what is about to be said may be a secret or a refusal.

        A press is acknowledged without a word, which leaves its message open to an edit.
        """
        if self._deferral is None:
            typed = self._interaction.message is None
            request = self._interaction.response.defer(ephemeral=True, thinking=typed)
            self._deferral = asyncio.create_task(request)
        return self._deferral

    async def clear(self) -> None:
        """Return if the interaction can still be answered, and refuse otherwise."""
        if self.pressing:
            deferral = self.defer()
            await asyncio.wait([deferral], timeout=PROOF_SECONDS)
            if not deferral.done() or deferral.exception():
                raise Refusal("Discord was too slow, so nothing was changed", "try again")
        self._cleared = True


async def still_in_time() -> None:
    """For just before a save: a command can be held up anywhere until then."""
    if deadline := _current.get(None):  # the bot's own commands have none
        await deadline.clear()

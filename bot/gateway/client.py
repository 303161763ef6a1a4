"""The Discord client: it hands interactions to the command runner, and holds no game logic."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import discord
from cachetools import FIFOCache
from discord import app_commands

from bot.base.caller import Caller
from bot.base.controls import Button
from bot.base.markdown import counted, is_discord_id, mention
from bot.base.names import Name
from bot.base.reply import Response
from bot.core.options import Upload, check_upload_size
from bot.core.runner import CommandRunner, refused
from bot.gateway.clock import DiscordClock
from bot.gateway.controls import StoredControl, discord_form, filled_form
from bot.gateway.logins import wait_for_logins
from bot.gateway.naming import Naming, may_mention
from bot.gateway.notices import Notices
from bot.gateway.respond import AUTHOR, NETWORK_ERRORS, apologize, logging_failure, respond
from bot.gateway.shards import Shards
from bot.gateway.slash import slash_group
from bot.gateway.throttle import COMMANDS, SUGGESTIONS, Throttle
from bot.store.errors import StoreError
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_REMEMBERED_INTERACTIONS = 10_000
_Work = Callable[[Caller, str], Awaitable[Response]]  # given the interaction's id


class FireMission(discord.AutoShardedClient):
    def __init__(self, runner: CommandRunner, shards: Shards, synced: Path | None = None) -> None:
        """`synced` is a file in which to remember what commands Discord has been given."""
        self._clock = DiscordClock()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=self._clock.trace,
            max_messages=None,
            shard_count=shards.count,
        )
        self.shard_ids = shards.ids
        self._commands, self._suggestions = Throttle(COMMANDS), Throttle(SUGGESTIONS)
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED_INTERACTIONS)
        self._under_way: set[asyncio.Task[None]] = set()
        self._runner = runner
        self._notices = Notices(self, runner)
        self._synced = synced
        # Each sees every interaction, for less than the task that an event would cost.
        self.watchers: list[Callable[[discord.Interaction], None]] = []
        self.tree = app_commands.CommandTree(self)
        self.tree.error(apologize)
        for group in runner.commands.groups:
            self.tree.add_command(slash_group(group, self))

    async def setup_hook(self) -> None:
        self.add_dynamic_items(StoredControl)
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = sha256(json.dumps([self.application_id, payload]).encode()).digest()
        if self._synced and self._synced.exists() and self._synced.read_bytes() == digest:
            return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            raise Refusal(f"Discord did not take the bot's commands: {error}") from error
        if self._synced:
            with suppress(OSError):  # then the next start merely sends them again
                self._synced.write_bytes(digest)

    async def connect(self, *, reconnect: bool = True) -> None:
        await wait_for_logins(self)
        await super().connect(reconnect=reconnect)

    async def finish(self, seconds: float) -> None:
        """Take no more interactions, and answer those that are under way."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        log.info("Stopping, with %s under way", counted(len(self._under_way), "command"))
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)
        if late := list(self._under_way):
            log.warning("Stopped with %s unanswered", counted(len(late), "command"))
            for task in late:
                task.cancel()
            await asyncio.wait(late)

    async def run_command(
        self, interaction: discord.Interaction, name: str, typed: dict[str, Any]
    ) -> None:
        work = partial(self._run, name=name, typed=typed)
        await self._answer(interaction, work, slow=_has_files(typed))

    async def tap(
        self,
        interaction: discord.Interaction,
        control_id: str,
        chosen: Sequence[int] = (),
        filled: Mapping[str, Any] = {},
    ) -> None:
        async def work(caller: Caller, number: str) -> Response:
            given = {option: await _downloaded(value) for option, value in filled.items()}
            return await self._runner.tap(caller, number, control_id, chosen, given)

        try:
            await self._answer(interaction, work, slow=_has_files(filled))
        except Exception as error:  # noqa: BLE001 - the tree's handler hears only of commands
            await apologize(interaction, error)

    async def open_form(self, interaction: discord.Interaction, button_id: str) -> None:
        """A form must be the first response. A button that is gone is answered as any tap is."""
        with suppress(Refusal, StoreError):
            button = await self._runner.control(_caller(interaction), button_id)
            if isinstance(button, Button):
                with logging_failure(interaction):
                    await interaction.response.send_modal(discord_form(button))
                return
        await self.tap(interaction, button_id)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        super().dispatch(event, *args, **kwargs)
        if event == "interaction":
            for watch in self.watchers:
                watch(*args)
            if args[0].type is discord.InteractionType.modal_submit:
                super().dispatch("form", *args)  # discord.py has none for a form that it forgot
        elif event == "ready":  # whose one handler is the housekeeper's
            super().dispatch("start")

    async def on_start(self) -> None:
        """Take up the computer's turns that a stop has cut short, in this process's servers."""
        try:
            tables = await self._runner.tables_of_computer()
        except StoreError as error:
            log.error("%s", error)
            return
        with self._being_under_way():
            for table in filter(self._serves, tables):
                await self._notices.computer_turn(table)

    def _serves(self, table: Caller) -> bool:
        """The first shard has the DMs."""
        if table.guild:
            return self.get_guild(int(table.guild)) is not None
        return is_discord_id(table.channel) and 0 in self.shards

    async def on_form(self, interaction: discord.Interaction) -> None:
        if form := filled_form(interaction):
            await self.tap(interaction, form[0], filled=form[1])

    async def suggest(
        self, interaction: discord.Interaction, name: str, option: str, start: str
    ) -> list[str]:
        typed = dict(iter(interaction.namespace))
        try:
            work = partial(self._runner.suggest, _caller(interaction), name, option, start, typed)
            return await self._suggestions.run(interaction.user.id, work)
        except Refusal:
            return []

    async def _answer(
        self, interaction: discord.Interaction, work: _Work, *, slow: bool = False
    ) -> None:
        if self._is_repeat(interaction):
            return
        with self._being_under_way():
            admitted = self._admit(interaction, work)
            response = await respond(interaction, admitted, self._clock, slow=slow)
            interaction.extras.clear()  # an interaction lingers until the garbage is collected
            if response.wakes_computer:
                await self._notices.computer_turn(_caller(interaction), interaction)

    @contextmanager
    def _being_under_way(self) -> Iterator[None]:
        task = asyncio.current_task()  # discord.py gives each event its own
        assert task
        self._under_way.add(task)
        try:
            yield
        finally:
            self._under_way.discard(task)

    def _is_repeat(self, interaction: discord.Interaction) -> bool:
        """The journal keeps a repeat from acting twice. This keeps it from being posted twice."""
        repeat = interaction.id in self._seen
        self._seen[interaction.id] = None
        return repeat

    async def _admit(self, interaction: discord.Interaction, work: _Work) -> Response:
        try:
            caller = _caller(interaction)
            start = partial(work, caller, str(interaction.id))
            response = await self._commands.run(interaction.user.id, start)
        except Refusal as refusal:
            return refused(refusal)
        interaction.extras[AUTHOR] = partial(self._author, caller, response)
        if not may_mention(response):
            return response
        return Naming(await self._runner.names(caller, response)).response(response)

    async def _author(self, caller: Caller, response: Response) -> str:
        return Naming(await self._runner.names(caller, response)).markdown(mention(caller.player))

    async def _run(
        self, caller: Caller, interaction: str, name: str, typed: dict[str, Any]
    ) -> Response:
        typed = {option: await _downloaded(value) for option, value in typed.items()}
        return await self._runner.run(caller, interaction, name, typed)


def _caller(interaction: discord.Interaction) -> Caller:
    """A thread and a DM have channel ids of their own, and so games of their own."""
    channel, guild, user = interaction.channel, interaction.guild_id, interaction.user
    if channel is None:  # discord.py drops the id of a kind that it does not know
        raise Refusal(
            "The bot does not know this kind of channel", "use a text channel or a thread"
        )
    thread = channel if isinstance(channel, discord.Thread) else None
    return Caller(
        channel=str(channel.id),
        player=str(user.id),
        guild=str(guild) if guild else None,
        manages=guild is None or interaction.permissions.manage_channels,
        parent=str(thread.parent_id) if thread else None,
        private=bool(thread and thread.is_private()),
        name=Name(str(user.id), user.display_name, str(user)),
    )


def _has_files(options: Mapping[str, Any]) -> bool:
    return any(isinstance(value, discord.Attachment) for value in options.values())


async def _downloaded(value: Any) -> Any:
    if not isinstance(value, discord.Attachment):
        return value
    check_upload_size(value.filename, value.size)
    try:
        return Upload(name=value.filename, content=await value.read())
    except NETWORK_ERRORS as error:
        raise Refusal("Discord did not hand over the file", "attach it again") from error

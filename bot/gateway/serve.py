"""`firemission serve`: connects to Discord, and plays until it is told to stop."""

import asyncio
import gc
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import discord
from pydantic import SecretStr

from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.gateway.client import FireMission
from bot.gateway.deadline import still_in_time
from bot.gateway.housekeeping import Housekeeper
from bot.gateway.respond import NETWORK_ERRORS
from bot.gateway.shards import Shards
from bot.gateway.timekeeper import Timekeeper
from bot.settings import HostSettings
from bot.store.database import open_store
from rules.refusal import Refusal

FINISHING_SECONDS = 20

_WHERE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
_WRONG_TOKEN = ("Discord does not accept DISCORD_TOKEN", f"get a new one from {_WHERE}")
_CLOSINGS = {
    4004: _WRONG_TOKEN,
    4010: ("Discord does not accept FIREMISSION_SHARDS", "correct or unset it"),
    4011: (
        "Discord asks for more shards",
        "start again, and raise FIREMISSION_SHARDS if it is set",
    ),
}
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=_PERMISSIONS)


def user_install_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def checked_token(token: SecretStr | None) -> str:
    if token is None:
        raise Refusal("DISCORD_TOKEN is not set", f"put it in .env, with a token from {_WHERE}")
    text = token.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise Refusal(*_WRONG_TOKEN)
    return text


async def serve(settings: HostSettings, database: Path) -> None:
    token, shards = checked_token(settings.discord_token), Shards.parse(settings.firemission_shards)
    synced = database.with_suffix(".commands")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice
    async with (
        open_store(database) as store,
        FireMission(
            runner := CommandRunner(store, all_commands(), may_save=still_in_time), shards, synced
        ) as client,
    ):
        housekeeper, timekeeper = Housekeeper(client, store), Timekeeper(client, store, runner)
        with _explained():
            await client.login(token)
            assert client.application_id
            print(f"Invite the bot: {invite_link(client.application_id)}")
            print(f"Take its dice anywhere: {user_install_link(client.application_id)}")
            print(f"Games are kept in {database}", flush=True)
            _calm_the_collector()
            try:
                await _until_one_ends(
                    _stop_signal(),
                    client.connect(),
                    housekeeper.purge_regularly(),
                    timekeeper.keep_time(),
                )
            finally:
                await client.finish(FINISHING_SECONDS)


def _calm_the_collector() -> None:
    """By default it spends a seventh of a busy bot's time on objects that are still in use."""
    gc.freeze()
    gc.set_threshold(50_000)


async def _until_one_ends(*work: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _stop_signal() -> None:
    """Ctrl+C needs no handler: asyncio cancels the program, which then finishes the same way."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        loop.add_signal_handler(signal.SIGTERM, stop.set)
    await stop.wait()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(*_WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        other = (f"Discord closed the connection for good, with code {error.code}", "")
        raise Refusal(*_CLOSINGS.get(error.code, other)) from None
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        answer = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
        raise Refusal(f"Discord did not let the bot in: {answer}") from None
    except NETWORK_ERRORS as error:
        raise Refusal(f"Discord cannot be reached ({error})", "check the network") from None

"""`firemission serve`: connects to Discord, and prints the invite link."""

from pathlib import Path

import aiohttp
import discord
from pydantic import SecretStr

from bot.commands import all_commands
from bot.core.referee import Referee
from bot.gateway.client import FireMission
from bot.store.database import open_store
from rules.refusal import Refusal

_WHERE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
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


async def serve(token: SecretStr | None, database: Path) -> None:
    if token is None:
        raise Refusal(f"DISCORD_TOKEN is not set; put it in .env, with a token from {_WHERE}.")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice
    async with open_store(database) as store, FireMission(Referee(store, all_commands())) as client:
        await _log_in(client, token.get_secret_value().strip())
        assert client.application_id
        print(f"Invite the bot: {invite_link(client.application_id)}", flush=True)
        print(f"Take its dice anywhere: {user_install_link(client.application_id)}", flush=True)
        print(f"Games are kept in {database}", flush=True)
        await client.connect()


async def _log_in(client: discord.Client, token: str) -> None:
    wrong = Refusal(f"Discord does not accept DISCORD_TOKEN; get a new one from {_WHERE}.")
    if not (token.isascii() and token.isprintable()):
        raise wrong
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise wrong from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
        raise Refusal(f"Discord cannot be reached ({error}); check the network.") from None

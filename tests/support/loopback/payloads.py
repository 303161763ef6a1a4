"""The least that discord.py accepts of each thing that Discord sends."""

from typing import Any

from discord import Permissions

Json = dict[str, Any]

APPLICATION = 900_000_000_000_000_001
GUILD = 800 << 50  # on shard 0, of any even number
INVITED = Permissions(embed_links=True, attach_files=True)
_WHEN = "2026-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": "pilot", "discriminator": "0", "avatar": None}


def application() -> Json:
    words = {"name": "Fire Mission", "description": "", "icon": None, "verify_key": ""}
    flags = {"bot_public": True, "bot_require_code_grant": False}
    return {"id": str(APPLICATION), "owner": user(1), **words, **flags}


def channel(channel_id: int, guild_id: int = GUILD) -> Json:
    place = {"id": str(channel_id), "guild_id": str(guild_id)}
    return {**place, "type": 0, "name": "table", "position": 0}


def private_thread(thread_id: int, parent_id: int) -> Json:
    counts = {"message_count": 0, "member_count": 1}
    state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _WHEN}
    place = {"type": 12, "parent_id": str(parent_id), "owner_id": "1", "thread_metadata": state}
    return channel(thread_id) | place | counts


def guild(guild_id: int) -> Json:
    return {"id": str(guild_id), "name": "club", "unavailable": False}


def message(message_id: int, channel_id: int, sent: Json) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(APPLICATION),
        "type": 0,
        "timestamp": _WHEN,
        "content": sent.get("content") or "",
        "embeds": sent.get("embeds") or [],
        "components": sent.get("components") or [],
    }


def interaction(interaction_id: int, channel_id: int, user_id: int, guild_id: int) -> Json:
    member = {"user": user(user_id), "roles": [], "flags": 0, "permissions": "0"}
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "token": f"token-{interaction_id}",
        "version": 1,
        "attachment_size_limit": 10 << 20,
        "guild_id": str(guild_id),
        "channel": channel(channel_id, guild_id),
        "member": member,
    }


def slash(name: str, options: Json) -> Json:
    """An option whose value is a dict is an attachment."""
    files = {value["id"]: value for value in options.values() if isinstance(value, dict)}
    given = [
        {"name": option, "type": 11, "value": value["id"]}
        if isinstance(value, dict)
        else {"name": option, "type": _OPTION_TYPES[type(value)], "value": value}
        for option, value in options.items()
    ]
    top, _, sub = name.partition(" ")
    nested = [{"name": sub, "type": 1, "options": given}] if sub else given
    resolved = {"attachments": files}
    return {"type": 2, "data": {"name": top, "type": 1, "options": nested, "resolved": resolved}}


def click(posted: Json, label: str) -> Json:
    buttons = (button for row in posted["components"] for button in row["components"])
    custom_id = next(button["custom_id"] for button in buttons if button["label"] == label)
    return {"type": 3, "message": posted, "data": {"component_type": 2, "custom_id": custom_id}}

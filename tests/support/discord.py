"""The real client and command tree, on simcord's stand-in for Discord."""

import re

import discord

from bot.base.markdown import plain
from bot.gateway.messages import MAX_CONTENT, MAX_DESCRIPTION, compose

DEFERRED = 5  # the type of Discord's "thinking" response
_ADDRESS = re.compile(r"-# By .*|(<@\d+> ?)+")


class Server:
    """One server with one channel and two members."""

    def __init__(self, env, start_bot):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.ada = self.member("ada")
        self.bob = self.member("bob")
        self._start_bot = start_bot

    def member(self, name, nick=None):
        return self.guild.add_member(self.env.create_user(name), nick=nick)

    def manager(self, name):
        role = self.guild.create_role(name, permissions=discord.Permissions(manage_channels=True))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    async def slash(self, command, /, by=None, **options):
        typed = {name.replace("_", "-"): value for name, value in options.items()}
        return await (by or self.ada).slash(self.channel, command, **typed)

    async def restart(self):
        await self.env.restart_bot(await self._start_bot())

    @property
    def last_pinged(self):
        sent = next(r.json for r in reversed(self.env.http_requests) if r.method == "POST")
        return sent.get("data", sent)["allowed_mentions"].get("users", [])

    @property
    def first_responses(self):
        return [r.json for r in self.env.http_requests if r.path.endswith("/callback")]


def words(message):
    """All that a reader sees, from the headline to whose move it is."""
    return plain(in_order(message.content, [embed.description for embed in message.embeds]))


def in_order(content, descriptions):
    """Who acted and who is pinged are left out."""
    lines = [line for line in content.split("\n") if not _ADDRESS.fullmatch(line)]
    return "\n".join(filter(None, [*lines[:1], *descriptions, *lines[1:]]))


def fits(message):
    """Whether a reply's message says something, within Discord's limits."""
    post = compose(message)
    parts = post.content(), (post.embed and post.embed.description) or ""
    content, description = (len(part.encode("utf-16-le")) // 2 for part in parts)
    return any(parts) and content <= MAX_CONTENT and description <= MAX_DESCRIPTION

"""Fits a message into Discord's limits. What does not fit goes into an attached file."""

import io
from dataclasses import dataclass

import discord

from bot.core.reply import File, Message
from bot.gateway.buttons import StoredButton
from bot.render.text import counted, is_discord_id, plain

MAX_DESCRIPTION = 4096
MAX_BUTTONS = 25
MAX_LABEL = 80
MAX_PINGS = 50
MAX_ALT_TEXT = 1024
_SUMMARY_LENGTH = 1500
_OUTCOME = discord.Color(0xC8742B)
_REFUSAL = discord.Color(0xB03A3A)


@dataclass(frozen=True)
class Post:
    embed: discord.Embed
    files: list[discord.File]
    view: discord.ui.View  # MISSING when there is no button
    pings: list[int]

    @property
    def mentions(self) -> discord.AllowedMentions:
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(player) for player in self.pings] or False
        return allowed

    def content(self, author: int | None) -> str:
        """Who acted, where Discord does not say, and who asked to hear of it."""
        named = dict.fromkeys(filter(None, [author, *self.pings]))
        return " ".join(f"<@{player}>" for player in named)


def compose(message: Message, *, ok: bool = True) -> Post:
    """Build a post. Its files can be sent once only."""
    text, files = message.text, list(message.files)
    if _length(text) > MAX_DESCRIPTION:
        files.append(File(name="full-reply.txt", content=plain(text).encode()))
        text = _summary(text)
    embed = discord.Embed(description=text, color=_OUTCOME if ok else _REFUSAL)
    if picture := next((file for file in files if file.name.endswith(".png")), None):
        embed.set_image(url=f"attachment://{picture.name}")
    uploads = [
        discord.File(
            io.BytesIO(f.content), f.name, description=f.description[:MAX_ALT_TEXT] or None
        )
        for f in files
    ]
    pings = [int(player) for player in message.pings if is_discord_id(player)]
    return Post(embed, uploads, _view(message), pings[:MAX_PINGS])


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None) if message.buttons else discord.utils.MISSING
    for button in message.buttons[:MAX_BUTTONS]:
        view.add_item(StoredButton(button.id, button.label[:MAX_LABEL]))
    if view:
        # Presses are routed by their ids. A running view would be kept for each message sent.
        view.stop()
    return view


def _length(text: str) -> int:
    """The larger way to count: Discord's clients count an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def _summary(text: str) -> str:
    kept = text[:_SUMMARY_LENGTH].rpartition("\n")[0] or f"{text[:_SUMMARY_LENGTH]}…"
    left_out = text.count("\n") - kept.count("\n")
    closing = "\n```" if kept.count("```") % 2 else ""
    rest = counted(left_out, "more line") if left_out else "The rest"
    return f"{kept}{closing}\n*{rest} in the attached file.*"

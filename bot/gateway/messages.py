"""Fits a message into Discord's limits. What does not fit goes into an attached file."""

import io
import re
from dataclasses import dataclass, replace

import discord

from bot.base.markdown import counted, is_discord_id, plain
from bot.base.reply import File, Message
from bot.gateway.controls import discord_view

MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096
MAX_PINGS = 50
MAX_ALT_TEXT = 1024
MAX_FOOTER = 300
_MENTION_LENGTH = len(f"<@{2**64}> ")
_MENTION = re.compile(r"\\?<@[!&]?[0-9]+>")
_NO_FILES = "*A file is left out, since the bot lacks Attach Files here.*"
_ANYTHING = discord.Permissions.all()  # an answer to an interaction needs no permission
_OUTCOME = discord.Color(0xC8742B)
_REFUSAL = discord.Color(0xB03A3A)


@dataclass(frozen=True)
class Post:
    embed: discord.Embed  # MISSING where the bot may not embed
    files: list[discord.File]
    view: discord.ui.View  # MISSING when there is no control
    pings: list[int]
    text: str = ""  # in place of the embed

    @property
    def mentions(self) -> discord.AllowedMentions:
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(player) for player in self.pings] or False
        return allowed

    def content(self, author: int | None) -> str:
        """Who acted, where Discord does not say, and who asked to hear of it."""
        named = dict.fromkeys(filter(None, [author, *self.pings]))
        mentions = " ".join(f"<@{player}>" for player in named)
        return "\n".join(filter(None, [mentions, self.text]))

    async def send(
        self, client: discord.Client, channel_id: int, author: int | None = None
    ) -> None:
        """As the bot itself, which needs no interaction's token but does need permissions."""
        await client.get_partial_messageable(channel_id).send(
            self.content(author),
            embed=self.embed,
            files=self.files,
            view=self.view,
            allowed_mentions=self.mentions,
        )

    def for_private_thread(self) -> "Post":
        """Outside an embed, a mention could add its player to the thread."""
        return replace(self, text=_MENTION.sub("someone", self.text))


def compose(message: Message, *, ok: bool = True, may: discord.Permissions = _ANYTHING) -> Post:
    """Build a post from what the bot `may` use. Its files can be sent once only."""
    pings = [int(player) for player in message.pings if is_discord_id(player)][:MAX_PINGS]
    room = MAX_DESCRIPTION if may.embed_links else MAX_CONTENT - _MENTION_LENGTH * (len(pings) + 1)
    text, files = _fitted(message, room, attaching=may.attach_files)
    uploads = [
        discord.File(
            io.BytesIO(f.content), f.name, description=f.description[:MAX_ALT_TEXT] or None
        )
        for f in files
    ]
    view = discord_view(message.buttons, message.menus)
    if not may.embed_links:
        return Post(discord.utils.MISSING, uploads, view, pings, text)
    embed = discord.Embed(description=text, color=_OUTCOME if ok else _REFUSAL)
    if picture := next((file for file in files if file.name.endswith(".png")), None):
        embed.set_image(url=f"attachment://{picture.name}")
    return Post(embed, uploads, view, pings)


def _fitted(message: Message, room: int, *, attaching: bool) -> tuple[str, list[File]]:
    if not message.footer:
        return _cut_to_fit(message, room, attaching=attaching)
    footer = f"\n{message.footer[:MAX_FOOTER]}"
    body = message.model_copy(update={"footer": ""})
    text, files = _cut_to_fit(body, room - _length(footer), attaching=attaching)
    return text + footer, files


def _cut_to_fit(message: Message, room: int, *, attaching: bool) -> tuple[str, list[File]]:
    text = message.text
    if not attaching:
        text = f"{text}\n{_NO_FILES}" if message.files else text
        return (text if _length(text) <= room else _summary(text, room, "`/history`")), []
    if _length(text) <= room:
        return text, message.files
    whole = File(name="full-reply.txt", content=plain(text).encode())
    return _summary(text, room, "the attached file"), [*message.files, whole]


def _length(text: str) -> int:
    """The larger way to count: Discord's clients count an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def _summary(text: str, room: int, whole: str) -> str:
    start = text[: room * 3 // 8]  # so it fits, even if each counts as two
    kept = start.rpartition("\n")[0] or f"{start}…"
    left_out = text.count("\n") - kept.count("\n")
    closing = "\n```" if kept.count("```") % 2 else ""
    rest = counted(left_out, "more line") if left_out else "The rest"
    return f"{kept}{closing}\n*{rest} in {whole}.*"

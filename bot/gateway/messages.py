"""Fits a message into Discord's limits. What does not fit goes into an attached file."""

import io
import re
from dataclasses import replace

import discord

from bot.base.markdown import counted, is_discord_id, length, plain
from bot.base.reply import File, Message
from bot.gateway.controls import discord_view
from rules.frozen import immutable

MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096
MAX_PINGS = 50
MAX_ALT_TEXT = 1024
MAX_FOOTER = 300
_MENTION_LENGTH = len(f"<@{2**64}> ")
_BY = "-# By "
_AUTHOR_LENGTH = 200  # with a name and a handle of 32 characters each, all of them escaped
_MENTION = re.compile(r"\\?<@[!&]?[0-9]+>")
_NO_FILES = "*A file is left out, since the bot lacks Attach Files here.*"
_ANYTHING = discord.Permissions.all()  # an answer to an interaction needs no permission
_OUTCOME = discord.Color(0xC8742B)
_REFUSAL = discord.Color(0xB03A3A)


@immutable
class Post:
    text: str  # outside the embed, where a reader who has turned embeds off sees it too
    embed: discord.Embed  # MISSING where the text says it all
    files: list[discord.File]
    view: discord.ui.View  # MISSING when there is no control
    pings: list[int]

    @property
    def mentions(self) -> discord.AllowedMentions:
        allowed = discord.AllowedMentions.none()
        allowed.users = [*map(discord.Object, self.pings)] or False
        return allowed

    def content(self, author: str = "") -> str:
        """The text, after who acted if Discord does not say, and before who asked to hear of it."""
        pings = " ".join(f"<@{player}>" for player in self.pings)
        return "\n".join(filter(None, [author and _BY + author, self.text, pings]))

    async def send(self, client: discord.Client, channel_id: int, author: str = "") -> None:
        """As the bot itself, which needs no interaction's token but does need permissions."""
        await client.get_partial_messageable(channel_id).send(
            self.content(author),
            embed=self.embed,
            files=self.files,
            view=self.view,
            allowed_mentions=self.mentions,
        )

    def safe_in(self, channel: object) -> "Post":
        """Outside an embed, a mention could add its player to a private thread."""
        if isinstance(channel, discord.Thread) and channel.is_private():
            return replace(self, text=_MENTION.sub("someone", self.text))
        return self


def author_of(posted: discord.Message) -> str:
    """As `Post.content` was given it."""
    first = posted.content.partition("\n")[0]
    return first.removeprefix(_BY) if first.startswith(_BY) else ""


def compose(message: Message, *, ok: bool = True, may: discord.Permissions = _ANYTHING) -> Post:
    """Build a post from what the bot `may` use. Its files can be sent once only.

    The first line and whose move it is are its text, and the embed has the rest.
    """
    pings = [int(player) for player in message.pings if is_discord_id(player)][:MAX_PINGS]
    footer, embeds = message.footer[:MAX_FOOTER], may.embed_links
    in_the_open = MAX_CONTENT - _AUTHOR_LENGTH - _MENTION_LENGTH * len(pings) - length(footer) - 1
    body, files = _cut_to_fit(
        message.model_copy(update={"footer": ""}) if footer else message,
        MAX_DESCRIPTION if embeds else in_the_open,
        attaching=may.attach_files,
    )
    lead, rest = _parted(body, in_the_open) if embeds else (body, "")
    uploads = [
        discord.File(
            io.BytesIO(f.content), f.name, description=f.description[:MAX_ALT_TEXT] or None
        )
        for f in files
    ]
    picture = next((file for file in files if file.name.endswith(".png")), None)
    embed = discord.utils.MISSING
    if embeds and (rest or picture):
        embed = discord.Embed(description=rest or None, color=_OUTCOME if ok else _REFUSAL)
        if picture:
            embed.set_image(url=f"attachment://{picture.name}")
    text = "\n".join(filter(None, [lead, footer]))
    return Post(text, embed, uploads, discord_view(message.buttons, message.menus), pings)


def _parted(text: str, room: int) -> tuple[str, str]:
    """The first line and the rest, if that line can stand alone in so much room."""
    lead, _, rest = text.partition("\n")
    return (lead, rest.strip("\n")) if length(lead) <= room and "```" not in lead else ("", text)


def _cut_to_fit(message: Message, room: int, *, attaching: bool) -> tuple[str, list[File]]:
    text = message.text
    if not attaching:
        text = f"{text}\n{_NO_FILES}" if message.files else text
        return (text if length(text) <= room else _summary(text, room, "`/history`")), []
    if length(text) <= room:
        return text, message.files
    whole = File(name="full-reply.txt", content=plain(text).encode())
    return _summary(text, room, "the attached file"), [*message.files, whole]


def _summary(text: str, room: int, whole: str) -> str:
    start = text[: room * 3 // 8]  # so it fits, even if each counts as two
    kept = start.rpartition("\n")[0] or f"{start}…"
    left_out = text.count("\n") - kept.count("\n")
    closing = "\n```" if kept.count("```") % 2 else ""
    rest = counted(left_out, "more line") if left_out else "The rest"
    return f"{kept}{closing}\n*{rest} in {whole}.*"

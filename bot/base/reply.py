"""What a handler answers, and what a front end is given to post."""

from collections.abc import Collection, Sequence
from dataclasses import field
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bot.base.controls import Button, Menu
from bot.base.markdown import mention
from rules.audience import EVERYONE, Audience
from rules.dice.source import Roll
from rules.frozen import Frozen, immutable
from rules.mentions import Mention
from rules.teams.archive import MAX_NUMBER
from rules.teams.requests import Request

# Of an embed's 4,096 characters. The rest is for the footer, and for notes that are added later.
ROOM = 3500


class File(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    content: bytes
    description: str = ""  # a picture's alt text


class Sketch(NamedTuple):
    """A picture that is drawn once its command is saved, without the lock, and is not stored."""

    view: Any
    name: str


class Message(Frozen):
    """Discord markdown: the outcome first, then the working, a step a line."""

    headline: str = ""
    lines: list[str] = Field(default_factory=list)
    working: list[str] = Field(default_factory=list)  # every step, where `lines` only sum them up
    buttons: list[Button] = Field(default_factory=list)
    menus: list[Menu] = Field(default_factory=list)
    files: list[File] = Field(default_factory=list)
    sketches: list[Sketch] = Field(default_factory=list, exclude=True)
    pings: list[str] = Field(default_factory=list)  # the only players whom it may notify
    footer: str = ""  # whose move it is, which is shown however much else is cut

    @property
    def text(self) -> str:
        lines = [f"**{self.headline}**", *self.lines] if self.headline else self.lines
        return "\n".join([*lines, self.footer] if self.footer else lines)

    @property
    def every_line(self) -> list[str]:
        return self.working or self.lines


class HistoryEntry(Frozen):
    """One command in a game's history, as far as one viewer may know it."""

    day: str
    player: str
    turn: int = Field(ge=0, le=MAX_NUMBER)
    command: str
    options: dict[str, Any] | None
    audience: Audience  # of the options and the private part
    public: Message | None
    private: Message | None
    rolls: list[Roll]
    mentions: list[Mention]
    undone: bool
    imported: bool = Field(default=False, exclude=True)  # it came from a file, and may be forged

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.public or self.private):
            raise ValueError("it has no message")
        return self


class ImportedEntry(NamedTuple):
    """A command from a game file, ready for the journal's columns."""

    day: str
    player: str
    turn: int
    command: str
    options: str
    audience: Audience
    response: str
    rolls: str
    public: bool
    undone: bool
    mentions: str


@immutable
class JournalOptions:
    """For the few commands that act on the journal, or are filed in their own way."""

    final: bool = False  # it cannot be undone
    undoes: Sequence[int] = ()  # the versions that are taken back
    turn: int | None = None  # to be filed under, if not the one that the game is left in
    earlier_history: Sequence[ImportedEntry] = ()  # it takes the versions before this
    replaces: bool = False  # it puts the pieces of another game in place of these
    moves_on: bool = False  # it resets every piece, and is about those in its steps alone
    about: Sequence[Mention] = ()  # beside what its steps, options and changes show
    erases: bool = False  # the channel's game
    forgets: bool = False  # the caller, in every game


AS_USUAL = JournalOptions()


@immutable
class Reply:
    public: Message | None = None
    private: Message | None = None  # for the caller alone
    data: dict[str, Any] = field(default_factory=dict)
    # It replaces the message that was tapped: by its public part or, if it has none, its private.
    in_place: bool = False
    attachments: Sequence[File] = ()  # for whoever must approve the command to read first
    terms: Sequence[str] = ()  # the same, as lines that hold no secret
    grants: Request | None = None  # to be carried out in place of this command
    is_no_news: bool = False  # for the history alone, as when the computer is merely ready
    journaling: JournalOptions = AS_USUAL


class Relay(Frozen):
    """What the game's channel is told of a command that was given in a team's thread."""

    channel: str
    message: Message


class Response(BaseModel):
    """A reply with its dice, as far as the caller may see them."""

    ok: bool = True
    public: Message | None = None
    private: Message | None = None
    rolls: list[Roll] = Field(default_factory=list)
    unused: list[str] = Field(default_factory=list)
    data: dict[str, Any] = Field(default_factory=dict)
    edit: int | None = None  # set for a public reply in place: the higher, the later
    redraw: int | None = None  # the same for a private one, if the tapped message was private
    player: str = ""  # whose command it was
    discreet: bool = False  # its options stay hidden even if it has no private part
    relay: Relay | None = None  # for a command from a team's thread
    approved: bool = False  # another player's approval carried it out, in its own player's absence
    is_no_news: bool = False
    wakes_computer: bool = Field(default=False, exclude=True)  # its game has a seat for it
    # What it did that only another team may know, by audience. They read it in the history.
    asides: dict[Audience, list[str]] = Field(default_factory=dict)

    def in_thread(self, channel: str, insiders: Collection[str]) -> "Response":
        """A mention adds its player to a private thread, so outsiders are pinged in the channel."""
        if self.public is None:
            return self
        pings = [player for player in self.public.pings if player in insiders]
        public = self.public.model_copy(update={"pings": pings})
        relay = Relay(channel=channel, message=self.public)
        return self.model_copy(update={"public": public, "relay": relay})

    def for_player(self, player: str) -> "Response":
        """Whoever approves another player's command gets its public part. Nobody gets an aside."""
        if player == self.player:
            return self.model_copy(update={"asides": {}}) if self.asides else self
        notice = Message(
            headline=f"Approved by {mention(player)}", lines=["It is done, in secret."]
        )
        public = self.public or notice
        lines = [*public.lines, f"*Approved by {mention(player)}*"] if self.public else notice.lines
        return Response(
            public=public.model_copy(
                update={"lines": lines, "pings": [*dict.fromkeys([*public.pings, self.player])]}
            ),
            rolls=[roll for roll in self.rolls if roll.audience == EVERYONE],
            data={"approved": True},
            player=self.player,
            wakes_computer=self.wakes_computer,
        )

    @property
    def messages(self) -> list[Message]:
        return [message for message in (self.public, self.private) if message]

    @property
    def buttons(self) -> list[Button]:
        return [button for message in self.messages for button in message.buttons]

    @property
    def menus(self) -> list[Menu]:
        return [menu for message in self.messages for menu in message.menus]

"""What a handler answers, and what a front end is given to post."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from rules.dice.source import Roll
from rules.frozen import Frozen


class Button(Frozen):
    """A stored command. Whoever presses the button runs it."""

    label: str
    command: str
    options: dict[str, Any] = Field(default_factory=dict)
    once: bool = False  # so that a double click acts once
    # A message that is edited repeats its buttons' ids, or a click during the edit would be lost.
    id: str = Field(default_factory=lambda: secrets.token_urlsafe(12))


class File(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    content: bytes
    description: str = ""  # a picture's alt text


class Message(Frozen):
    """Discord markdown: the outcome first, then the working, a step a line."""

    headline: str = ""
    lines: list[str] = Field(default_factory=list)
    buttons: list[Button] = Field(default_factory=list)
    files: list[File] = Field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join([f"**{self.headline}**", *self.lines] if self.headline else self.lines)


@dataclass(frozen=True)
class Reply:
    public: Message | None = None
    private: Message | None = None  # for the caller alone
    data: dict[str, Any] = field(default_factory=dict)
    in_place: bool = False  # the public part replaces the message whose button was pressed


class Response(BaseModel):
    """A reply with its dice, as far as the caller may see them."""

    ok: bool = True
    public: Message | None = None
    private: Message | None = None
    rolls: list[Roll] = Field(default_factory=list)
    unused: list[str] = Field(default_factory=list)
    data: dict[str, Any] = Field(default_factory=dict)
    edit: int | None = None  # set for a reply in place: the higher, the later

    @property
    def messages(self) -> list[Message]:
        return [message for message in (self.public, self.private) if message]

    @property
    def buttons(self) -> list[Button]:
        return [button for message in self.messages for button in message.buttons]

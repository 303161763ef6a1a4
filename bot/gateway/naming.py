"""Puts names in place of mentions on the way out, since a phone may show a mention as a number."""

import re

from bot.base.markdown import code, escape, isolate
from bot.base.names import Names
from bot.base.reply import File, Message, Response
from bot.store.erasing.erasure import is_alias
from rules.frozen import immutable

_MENTION = re.compile(r"<@!?(?P<player>[0-9]{1,20})>")
# What is escaped is taken whole, so that an escaped backtick opens no code.
_IN_MARKDOWN = re.compile(rf"\\?{_MENTION.pattern}|\\.|(?P<code>`[^`]+`)")


@immutable
class Naming:
    """Someone who has never acted in the game has no name in it, and stays a mention."""

    names: Names

    def response(self, response: Response) -> Response:
        public, private, relay = response.public, response.private, response.relay
        named = {
            "public": public and self.message(public),
            "private": private and self.message(private),
            "relay": relay and relay.model_copy(update={"message": self.message(relay.message)}),
        }
        return response.model_copy(update=named)

    def message(self, message: Message) -> Message:
        if not _may_mention(message):
            return message
        named = {
            "headline": self.markdown(message.headline),
            "lines": [self.markdown(line) for line in message.lines],
            "footer": self.markdown(message.footer),
            "files": [self._file(file) for file in message.files],
        }
        return message.model_copy(update=named)

    def markdown(self, text: str) -> str:
        return _IN_MARKDOWN.sub(self._marked_up, text)

    def _marked_up(self, found: re.Match[str]) -> str:
        if found["code"]:
            return _MENTION.sub(lambda each: code(self._plain(each))[1:-1], found["code"])
        name = found["player"] and self._name(found["player"])
        return escape(name) if name else found[0]

    def _file(self, file: File) -> File:
        """Only one that is for reading: a game file must keep its ids."""
        if not file.name.endswith(".txt") or b"<@" not in file.content:
            return file
        text = _MENTION.sub(self._plain, file.content.decode(errors="replace"))
        return file.model_copy(update={"content": text.encode()})

    def _plain(self, found: re.Match[str]) -> str:
        return isolate(self._name(found["player"]) or found[0])

    def _name(self, player: str) -> str | None:
        return f"Former player {player[-4:]}" if is_alias(player) else self.names.of(player)


def may_mention(response: Response) -> bool:
    """Few do, and the rest need no names."""
    return bool(response.relay) or any(map(_may_mention, response.messages))


def _may_mention(message: Message) -> bool:
    return "<@" in message.text or bool(message.files)

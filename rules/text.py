"""From the bytes of a player's file to its text."""

import re
import unicodedata

import chardet

from rules.refusal import JOINERS, Refusal

_JOINABLE = rf"[^\0-\x7f{JOINERS}]"
_STRAY_JOINER = re.compile(f"(?<!{_JOINABLE})[{JOINERS}]|[{JOINERS}](?!{_JOINABLE})")
_LINE_END = re.compile(r"\r\n?")
_CHAT_FENCE = re.compile(r"^```.*\n?", re.MULTILINE)


def decode(content: bytes, remedy: str) -> str:
    encoding = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,  # older ones would claim Western files
        max_bytes=len(content) + 1,  # the only accent may come after an embedded picture
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        raise Refusal("That file is not plain text", remedy)
    return content.decode(encoding, errors="replace")


def as_typed(text: str) -> str:
    """Without what a text picks up from an editor, a web page or a message that it was in."""
    text = _LINE_END.sub("\n", visible(text)).replace("\xa0", " ").replace("\x1a", "")
    return _CHAT_FENCE.sub("", text)


def visible(text: str) -> str:
    """With accents composed, and without the marks that only steer its layout."""
    if text.isascii():
        return text
    text = _STRAY_JOINER.sub("", unicodedata.normalize("NFC", text))
    return "".join(c for c in text if c in JOINERS or unicodedata.category(c) != "Cf")

"""From the bytes of a file, however an editor saved it, to clean lines."""

import codecs
import unicodedata

from rules.refusal import Refusal

_MOST_LINES = 10_000
_LONGEST_LINE = 200  # only prose and pictures are longer, and neither is read

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_lines(content: bytes) -> list[str]:
    """The lines that say something: trimmed, and without blank ones or comments."""
    lines = decode(content).splitlines()
    if len(lines) > _MOST_LINES:
        raise Refusal("That file has too many lines for a unit file; send one unit's .mtf or .blk.")
    return [line for line in map(tidy, lines) if line and not line.startswith("#")]


def decode(content: bytes) -> str:
    if encoding := _wide_encoding(content):
        return content.decode(encoding, errors="replace")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte of each plain letter.
    if b"\0" in content[:2]:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return None


def tidy(line: str) -> str:
    line = " ".join(line.split())[:_LONGEST_LINE]
    return "".join(filter(str.isprintable, unicodedata.normalize("NFC", line))).strip()

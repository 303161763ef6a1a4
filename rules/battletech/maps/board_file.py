"""The reader of MegaMek's .board files."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.board_terrain import BoardHex, read_hex
from rules.battletech.maps.places import dimensions
from rules.battletech.maps.sheets import Sheet
from rules.refusal import Refusal
from rules.text import as_typed, decode

BOARD_SUFFIX = ".board"
MAX_BOARD_BYTES = 2_000_000  # twice what a city of the largest size takes

_HEAD_BYTES = 10_000  # which hold the size, after any license
_MOST_UNMODELED = 40  # kinds, which is more than MegaMek has
_MOST_LINES = 50_000
_SEND = "send a .board file from MegaMek"
_MEND = "mend it in MegaMek's board editor"
_ZIP = b"PK\x03\x04"
_WORD = re.compile(r'"[^"]*"?|#.*|[^\s"#]+')
_CURLY_QUOTE = re.compile("[“”„]")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")


class _Statement(NamedTuple):
    line: int
    keyword: str
    words: Sequence[str]  # with their quotation marks


def board_name(path: str) -> str:
    """A board has no name but that of its file."""
    name = PureWindowsPath(path).name  # which takes either kind of slash
    stem = name[: -len(BOARD_SUFFIX)] if name.lower().endswith(BOARD_SUFFIX) else name
    return " ".join(stem.split()) or name


def read_size(content: bytes) -> Hex:
    """For an index. A board that is empty or too large is refused here too."""
    return _size(_statements(content[:_HEAD_BYTES]))


def read_board(content: bytes) -> Sheet:
    """The sheet in a file, or a `Refusal` that says why there is none."""
    statements = list(_statements(content))
    size = _size(iter(statements))
    written = [statement for statement in statements if statement.keyword == "hex"]
    _check_count(len(written), size, ended=statements[-1].keyword == "end")
    hexes = dict(_hexes(written, size))
    unmodeled = Counter(what for each in hexes.values() for what in each.unmodeled)
    if len(unmodeled) > _MOST_UNMODELED:
        raise Refusal(f"That board has over {_MOST_UNMODELED} kinds of unknown terrain", _SEND)
    options = [" ".join(s.words).lower() for s in statements if s.keyword == "option"]
    return Sheet(
        size=size,
        hexes={hex_: each.ground for hex_, each in hexes.items()},
        roads_join_pavement="exit_roads_to_pavement false" not in options,
        fires=tuple(hex_ for hex_, each in hexes.items() if each.burning),
        smoke={hex_: each.smoke > 1 for hex_, each in hexes.items() if each.smoke},
        unmodeled=unmodeled,
        mislabeled=sum(
            s.words[0].zfill(4) != str(at) for s, at in zip(written, hexes, strict=True)
        ),
    )


def _statements(content: bytes) -> Iterator[_Statement]:
    if content.startswith(_ZIP):
        raise Refusal("That is a .zip archive", "unpack it and send one .board file")
    if len(content) > MAX_BOARD_BYTES:
        raise Refusal(
            f"That file is too large for a board, at over {MAX_BOARD_BYTES // 1_000_000} MB", _SEND
        )
    if not content.strip():
        raise Refusal("That file is empty", _SEND)
    lines = _CURLY_QUOTE.sub('"', as_typed(decode(content, _SEND))).split("\n")
    if len(lines) > _MOST_LINES:
        raise Refusal("That file has too many lines for a board", _SEND)
    for number, line in enumerate(lines, 1):
        if words := [word for word in _WORD.findall(line) if not word.startswith("#")]:
            keyword = words[0].lower()
            yield _Statement(number, keyword, words[1:])
            if keyword == "end":
                return


def _size(statements: Iterator[_Statement]) -> Hex:
    first = next((each for each in statements if each.keyword in ("size", "hex")), None)
    if first is None or first.keyword != "size":
        raise Refusal("That is not a board, which begins with a line like size 16 17", _SEND)
    if len(first.words) != 2 or not all(map(_NUMBER.fullmatch, first.words)):
        raise Refusal(f"Line {first.line} does not give the size as columns and rows", _SEND)
    size = Hex(*map(int, first.words))
    if min(size) < 1:
        raise Refusal(f"That board has no hexes: its size is {dimensions(size)}", "choose another")
    if max(size) > LAST:
        raise Refusal(
            f"That board is {dimensions(size)}, and a map is {LAST} × {LAST} at most",
            "choose a smaller one",
        )
    return size


def _check_count(count: int, size: Hex, *, ended: bool) -> None:
    """Hexes may be left out, but only by a file that reaches its `end`."""
    in_all = size.column * size.row
    if count < in_all and not ended:
        raise Refusal(
            f"That board is cut short: it stops after {count:,} of its {in_all:,} hexes",
            "send the whole file",
        )
    if count > in_all:
        raise Refusal(
            f"That board has {count:,} hexes, too many for its size of {dimensions(size)}", _MEND
        )


def _hexes(written: Sequence[_Statement], size: Hex) -> Iterator[tuple[Hex, BoardHex]]:
    """Their order places them, whatever their labels say."""
    read = cache(_hex)  # most hexes are like many others
    for index, (line, _, words) in enumerate(written):
        hex_ = Hex(index % size.column + 1, index // size.column + 1)
        try:
            yield hex_, read(*words[1:3])
        except Refusal as refusal:
            raise Refusal(f"In hex {hex_}, on line {line:,}, {refusal.cause}", _MEND) from None


def _hex(level: str = "", terrain: str = "") -> BoardHex:
    if not terrain or terrain.count('"') == 1:
        raise Refusal("the line is cut short")
    if not _NUMBER.fullmatch(level):
        raise Refusal("the level is not a whole number")
    return read_hex(int(level), terrain.strip('"'))
